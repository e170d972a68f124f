import { MathUtils, Quaternion } from 'three';
import type { Pose } from '../../contract/shot-pose';
import { aim } from '../../math/aim';
import { Offset } from './actions';
import type { Shot } from './shot';
import { Smoothing } from './smoothing';
import { runModifiers } from './stage';

const dampedSum = new Offset();
const placedRotation = new Quaternion();

/**
 * One shot's frame:
 * rig ▶ aim ▶ framing ▶ behaviors ▶ [desired] ▶ damped actions ▶ smoothing ▶ confine ▶ collide ▶ noise.
 */
export function updateShot(shot: Shot): void {
  const { view, options, actions } = shot;
  if (shot.frame === view.frame) return;
  shot.snap = shot.mustSnap || view.shot.mustSnap || shot.frame !== view.frame - 1;
  shot.frame = view.frame;
  shot.readContext();
  shot.readTime();
  shot.shake.clear();
  const { early, late } = shot.modifiers.refresh();
  const lastPose = shot.pose;

  let pose = shot.spare;
  shot.spare = shot.desired;
  shot.desired = pose;
  runRig(shot, pose);
  if (early.length > 0) runModifiers(early, 'update', pose);
  if (shot.behaviors.entries.length > 0) shot.behaviors.run(pose);

  const hasActions = actions.entries.length > 0;
  if (options.positionHalfLife > 0 || options.rotationHalfLife > 0) {
    shot.smoothing ??= new Smoothing(lastPose);
  } else shot.smoothing = null;
  if (hasActions || shot.smoothing || late.length > 0) {
    pose = shot.refined.copy(pose);
    if (hasActions) {
      actions.run(true, dampedSum.clear());
      dampedSum.applyTo(pose);
    }
    shot.smoothing?.smooth(shot, pose);
    runModifiers(late, 'update', pose);
    // A view's own undamped actions run after the blend, whichever shot is live.
    if (hasActions && shot !== view.shot) actions.run(false, shot.shake);
  }
  shot.pose = pose;
  shot.hasStepped = false;
  if (shot === view.shot) return;
  shot.mustSnap = false;
  shot.handsHeadingBack = shot.rig?.state.inheritHeading === true;
}

/** Fills `pose` from the shot's options, then lets its rig and its `lookAt` change it. */
function runRig(shot: Shot, pose: Pose): void {
  const { options, rig, target, view } = shot;
  const lens = view.link.ownLens;
  pose.fovY = lens.fovY;
  pose.zoom = lens.zoom;
  pose.near = lens.near;
  pose.far = lens.far;
  // Not `??`: choosing between an optional number and a plain one makes V8 box the result.
  if (options.fov !== undefined) pose.fovY = options.fov * MathUtils.DEG2RAD;
  if (options.near !== undefined) pose.near = options.near;
  if (options.far !== undefined) pose.far = options.far;
  pose.position.set(0, 0, 0);
  pose.rotation.copy(view.upRotation);
  pose.lookAt = null;
  pose.pivot = rig && target.found ? target.position : null;

  try {
    shot.place?.(pose);
    placedRotation.copy(pose.rotation);
    rig?.definition.update!(shot, pose, rig.state, rig.memory);
    const hasOwnAim = options.lookAt !== undefined && shot.lookAt.found;
    if (hasOwnAim) pose.lookAt = shot.lookAt.position;
    if (pose.lookAt && (hasOwnAim || pose.rotation.equals(placedRotation))) {
      // Straight above the subject or on it, the last frame's heading is the one to keep.
      if (!shot.snap) pose.rotation.copy(shot.spare.rotation);
      aim(pose.position, pose.lookAt, view.up, pose.rotation);
    }
    if (pose.own().isValid()) return;
    if (rig) rig.report();
    else shot.warn('Its position, rotation or lens is not valid, so it holds its last pose.');
  } catch (error) {
    rig?.report(error);
  }
  pose.copy(shot.spare);
}
