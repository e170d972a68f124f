// Carries every record of a view through a warp.
import { Quaternion, Vector3 } from 'three';
import type { Pose } from '../../contract/shot-pose';
import type { Warp } from '../../contract/warp';
import type { CameraPose } from '../../math/pose';
import type { Layer } from '../state/blend';
import { reportPart } from '../state/part';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { alignCameraUp } from './write-camera';

/** Turns the view by `rotation` about `center`, and then moves it by `offset`. */
export function warpView(view: View, center: Vector3, offset: Vector3, rotation: Quaternion): void {
  const warp: Warp = {
    rotation,
    yaw: turnFrame(view, rotation),
    movePoint: (point) => point.sub(center).applyQuaternion(rotation).add(center).add(offset),
  };
  const { layers, running, mixed } = view.stack;
  for (const pose of [view.pose, view.resume, mixed, running?.from, running?.to])
    warpPose(pose, warp);
  view.unshaken.premultiply(rotation);
  view.upFrom.warp(warp);
  for (const layer of layers) warpLayer(layer, warp);
  for (const shot of [view.shot, ...view.shots]) warpShot(view, shot, warp);
}

/** Tilts the frame by the least turn, and returns the rest as a yaw, so that headings stay the world's. */
function turnFrame(view: View, rotation: Quaternion): number {
  const { up, upRotation, upGoal } = view;
  const next = up.clone().applyQuaternion(rotation).normalize();
  const twist = rotation.clone();
  if (next.distanceTo(up) > 1e-9) {
    const tilt = new Quaternion().setFromUnitVectors(up, next);
    upRotation.premultiply(tilt).normalize();
    twist.multiply(tilt.conjugate());
    up.copy(next);
    view.carriesOffsets = true;
    alignCameraUp(view);
  }
  upGoal.direction.applyQuaternion(rotation);
  view.offsetRotation.premultiply(rotation).normalize();
  const yaw = 2 * Math.atan2(up.dot(twist) * Math.sign(twist.w || 1), Math.abs(twist.w));
  view.warpYaw += yaw;
  return yaw;
}

function warpPose(pose: (CameraPose & Partial<Pose>) | null | undefined, warp: Warp): void {
  if (!pose) return;
  for (const point of [pose.position, pose.lookAt, pose.pivot]) if (point) warp.movePoint(point);
  pose.rotation.premultiply(warp.rotation);
}

function warpLayer(layer: Layer, warp: Warp): void {
  const { held, look, mix, trail, mixedTrail } = layer;
  const vectors = [layer.targetVelocity, mix.from.gap, mix.to.gap];
  for (const point of [layer.targetPosition, mix.from.point, mix.to.point]) warp.movePoint(point);
  for (const { pose } of [...trail.samples, ...mixedTrail.samples]) warpPose(pose, warp);
  if (look) look.last.yaw += warp.yaw;
  if (held) {
    const { position, lookAt, pivot, yaw } = held.velocity;
    vectors.push(position, lookAt, pivot, yaw);
    warpPose(held.pose, warp);
  }
  for (const vector of vectors) vector.applyQuaternion(warp.rotation);
}

function warpShot(view: View, shot: Shot, warp: Warp): void {
  const { smoothing, modifiers, namedTargets } = shot;
  const { rotation } = warp;
  for (const pose of [shot.pose, shot.desired, smoothing?.smoothed, smoothing?.lastGoal]) {
    warpPose(pose, warp);
  }
  for (const vector of [shot.correction, smoothing?.travel.position, smoothing?.steered]) {
    vector?.applyQuaternion(rotation);
  }
  smoothing?.travel.rotation.premultiply(rotation).multiply(rotation.clone().conjugate());
  // Options that the app moves along with the warp are no step.
  if (smoothing) smoothing.hasStepped = true;
  shot.roll.level.premultiply(rotation);
  for (const { tracker } of namedTargets) tracker.warp(warp);
  shot.target.warp(warp);
  shot.lookAt.warp(warp);

  for (const part of [shot.rig, ...modifiers.own, ...modifiers.borrowed.values()]) {
    try {
      if (part?.definition.warp) part.definition.warp(part.ctx, part.options, part.memory, warp);
      else if (part) part.snapFrame = view.frame + 1;
    } catch (error) {
      reportPart(part!, error);
    }
  }
  for (const entry of shot.behaviors) {
    try {
      if (entry.behavior.warp) entry.behavior.warp(entry.memory, warp);
      else entry.snapFrame = view.frame + 1;
    } catch (error) {
      shot.ctx.warn(`The behavior "${entry.key}" threw in its warp.`, error);
    }
  }
}
