import { Pose, type ShotPose } from '../../contract/shot-pose';
import type { BlendEvent } from '../../contract/view-options';
import type { Shot } from '../pipeline/shot';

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

export function stateOf(shot: Shot): CameraState {
  const { view } = shot;
  const isView = shot === view.shot;
  const subject = isView ? view.live : shot;
  return {
    liveShot: view.live.name,
    perspectiveId: subject.rig?.definition.id ?? null,
    desiredPose: new Pose().copy(subject.desired),
    finalPose: new Pose().copy(isView ? view.pose : shot.pose),
    behaviors: shot.behaviors.entries.map((entry) => entry.key),
    actionCount: shot.actions.count,
    blend: view.director?.describeBlend() ?? null,
  };
}
