import { Pose, type ShotPose } from '../../contract/shot-pose';
import type { BlendEvent } from '../../contract/view-options';
import { blendTimeLeft } from '../state/blend';
import type { BoundShot } from '../state/runtime';
import type { View } from '../state/view';
import { nameOf } from '../state/view-queries';

/** A blend under way. */
export interface BlendState extends BlendEvent {
  /** The share of its time that has passed, from 0 to 1. */
  progress: number;
}

/** A copy of where the pipeline stands, for debugging and tests. */
export interface CameraState {
  /** The live shot's name. */
  liveShot: string;
  /** The `id` of the rig, or null for none. On a view's handle, the live shot's. */
  perspectiveId: string | null;
  /** The pose after behaviors. On a view's handle, the live shot's. */
  desiredPose: ShotPose;
  /** The shot's finished pose. On a view's handle, what the camera was set to. */
  finalPose: ShotPose;
  /** The keys of this handle's behaviors, in running order. */
  behaviors: string[];
  /** How many of this handle's actions are running. */
  actionCount: number;
  /** The blend under way, or null. */
  blend: BlendState | null;
}

export function blendStateOf({ stack }: View): BlendState | null {
  if (stack.layers.length < 2) return null;
  return { ...stack.event, progress: 1 - blendTimeLeft(stack) / stack.duration };
}

export function stateOf({ view, shot }: BoundShot): CameraState {
  const isView = shot === view.shot;
  const subject = isView ? view.live : shot;
  return {
    liveShot: nameOf(view, view.live),
    perspectiveId: subject.rig?.definition.id ?? null,
    desiredPose: new Pose().copy(subject.desired),
    finalPose: new Pose().copy(isView ? view.pose : shot.pose),
    behaviors: shot.behaviors.map((entry) => entry.key),
    actionCount: shot.actions.filter((entry) => entry.action).length,
    blend: blendStateOf(view),
  };
}
