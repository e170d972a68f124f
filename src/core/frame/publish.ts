// What Koota sees of a frame: the output traits, and change events.
import type { Entity, Trait } from 'koota';
import { Vector3 } from 'three';
import {
  CameraOutput,
  IsBlending,
  IsLive,
  type CameraOutputState,
} from '../../contract/output-traits';
import type { Pose } from '../../contract/shot-pose';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';

/** World units ahead of a shot that looks at nothing and follows nothing. */
const AIMLESS_DISTANCE = 10;

const ahead = new Vector3();

/** Has one change event sent for an entity's trait when the frame is whole. */
export function markChanged(view: View, entity: Entity, changed: Trait): void {
  const { changedEntities, changedTraits } = view;
  for (let i = 0; i < changedTraits.length; i++) {
    if (changedEntities[i] === entity && changedTraits[i] === changed) return;
  }
  changedEntities.push(entity);
  changedTraits.push(changed);
}

export function sendChangeEvents(view: View): void {
  const { changedEntities, changedTraits, world } = view;
  // What a listener itself marks waits for the next call.
  for (let left = changedTraits.length; left > 0 && changedTraits.length > 0; left--) {
    const entity = changedEntities.shift()!;
    const changed = changedTraits.shift()!;
    try {
      if (view.shot.isAlive && world.has(entity)) entity.changed(changed);
    } catch (error) {
      view.shot.ctx.warn("A listener for a trait's changes threw.", error);
    }
  }
}

/** Fills `output` from `pose`, with the focus of `shot`. True if that changed it. */
export function fillOutput(output: CameraOutputState, pose: Pose, { pose: own }: Shot): boolean {
  const focus =
    own.lookAt ??
    own.pivot ??
    ahead.set(0, 0, -AIMLESS_DISTANCE).applyQuaternion(own.rotation).add(own.position);
  const isSame =
    output.position.equals(pose.position) &&
    output.rotation.equals(pose.rotation) &&
    output.focus.equals(focus) &&
    output.fovY === pose.fovY &&
    output.zoom === pose.zoom &&
    output.near === pose.near &&
    output.far === pose.far;
  if (isSame) return false;
  output.position.copy(pose.position);
  output.rotation.copy(pose.rotation);
  output.focusDistance = output.focus.copy(focus).distanceTo(pose.position);
  output.fovY = pose.fovY;
  output.zoom = pose.zoom;
  output.near = pose.near;
  output.far = pose.far;
  return true;
}

/** Gives an entity a trait or takes it away. An `output` is the value to give. */
export function setTrait(
  { world, shot }: View,
  entity: Entity,
  kind: Trait,
  isOn: boolean,
  output?: CameraOutputState
): void {
  try {
    if (!world.has(entity)) return;
    if (!isOn) entity.remove(kind);
    else if (output && entity.has(kind)) entity.set(kind, output, false);
    else entity.add(kind(output));
  } catch (error) {
    shot.ctx.warn("A listener for the camera's traits threw.", error);
  }
}

/** Keeps the view's `CameraOutput`, `IsLive` and `IsBlending`, and its shots' too. */
export function publishOutput(view: View): void {
  const { entity, live, tagged } = view;
  if (!view.shot.isAlive) return;
  if (view.hasPose && fillOutput(view.output, view.pose, live)) {
    markChanged(view, entity, CameraOutput);
  }
  view.director?.publish(view);
  if (live !== tagged.live) {
    if (tagged.live?.isAlive) setTrait(view, tagged.live.entity, IsLive, false);
    tagged.live = live;
    setTrait(view, live.entity, IsLive, live.isAlive);
  }
  const isBlending = view.stack.layers.length > 1;
  if (isBlending !== tagged.isBlending) {
    setTrait(view, entity, IsBlending, (tagged.isBlending = isBlending));
  }
}
