import { MathUtils, type Quaternion } from 'three';
import type { Pose } from '../../contract/shot-pose';
import { clearOffset, createOffset } from '../state/offset';
import { reportPart } from '../state/part';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { lensOption, modifiersOf, noteAwake } from '../state/view-queries';
import { applyOffset, runActions } from './actions';
import { aimShot } from './aim-shot';
import { runBehaviors } from './behaviors';
import { readTargets } from './read-targets';
import { smoothLens, smoothShot } from './smoothing';
import { runModifiers, runPart } from './stage';
import { levelRotationOf } from './up';

const dampedSum = createOffset();

/**
 * One shot's frame, unless it has had it. Returns its pose.
 * rig ▶ aim ▶ framing ▶ behaviors ▶ [desired] ▶ damped actions ▶ smoothing ▶ confine ▶ collide ▶ noise
 */
export function stepShot(view: View, shot: Shot): Pose {
  if (shot.frame === view.frame) return shot.pose;
  const { work, actions } = shot;
  const isOwn = shot === view.shot;
  const snap = shot.mustSnap || view.shot.mustSnap || shot.frame !== view.frame - 1;
  shot.frame = view.frame;
  noteAwake(view, shot);
  beginShot(view, shot, snap);
  clearOffset(shot.shake);
  const { early, late } = modifiersOf(view, shot);

  runRig(view, shot);
  runModifiers(view, shot, early, 'update', work);
  runBehaviors(view, shot);
  shot.desired.copy(work);

  if (actions.length > 0) applyOffset(runActions(shot, true, clearOffset(dampedSum)), work);
  smoothLens(view, shot);
  smoothShot(view, shot);
  runModifiers(view, shot, late, 'update', work);
  // A view's own undamped actions run after the blend.
  if (!isOwn) runActions(shot, false, shot.shake);

  shot.pose.copy(work);
  if (shot.smoothing || actions.length > 0) shot.correction.set(0, 0, 0);
  else shot.correction.subVectors(work.position, shot.desired.position);
  shot.hasStepped = false;
  if (!isOwn) {
    shot.mustSnap = false;
    shot.handsHeadingBack = shot.rig?.options.inheritHeading === true;
  }
  return shot.pose;
}

/** Brings a shot's context up to this frame. Its clock starts the first time. */
export function beginShot(view: View, shot: Shot, snap: boolean): void {
  shot.snap = snap;
  readTargets(view, shot);
  if (Number.isNaN(shot.startTime)) shot.startTime = view.time;
  shot.time = view.time - shot.startTime;
}

/** Fills `pose` with a shot's own place and lens, as they are before its rig runs. */
export function placeShot(view: View, shot: Shot, pose: Pose): void {
  const fov = lensOption(view, shot, 'fov');
  const lens = view.link.ownLens;
  pose.fovY = fov === undefined ? lens.fovY : fov * MathUtils.DEG2RAD;
  pose.zoom = lens.zoom;
  pose.near = lensOption(view, shot, 'near') ?? lens.near;
  if (pose.near <= 0 && view.orthoSize === 0 && lens.near > 0) {
    shot.ctx.warn("A perspective camera needs a near above 0, so it keeps the camera's own.");
    pose.near = lens.near;
  }
  pose.far = lensOption(view, shot, 'far') ?? Math.max(lens.far, view.options.far ?? -Infinity);
  pose.position.set(0, 0, 0);
  pose.rotation.copy(view.upRotation);
  pose.lookAt = null;
  pose.pivot = shot.rig && shot.target.found ? shot.target.position : null;
  pose.isAimed = false;
  pose.up = pose.maxLag = undefined;
  shot.place?.(pose);
}

/** Lets a shot's rig, and then its `lookAt`, place it. If that fails it stays where it was. */
function runRig(view: View, shot: Shot): void {
  const { options, rig, work } = shot;
  try {
    placeShot(view, shot, work);
    const placedRotation = shot.beforeStage.rotation.copy(work.rotation);
    if (rig) runPart(view, shot, rig, 'update', work);
    const hasOwnAim = options.lookAt !== undefined && shot.lookAt.found;
    if (hasOwnAim) work.lookAt = shot.lookAt.position;
    const isUnturned = !work.isAimed && work.rotation.equals(placedRotation);
    if (work.lookAt && (hasOwnAim || isUnturned)) aimShot(view, shot, work.lookAt);
    else if (work.pivot && isUnturned) turnWithOffsets(view, work.rotation);
    if (work.own().isValid()) return;
    if (rig) reportPart(rig);
    else shot.ctx.warn('Its position, rotation or lens is not valid, so it holds its last pose.');
  } catch (error) {
    if (rig) reportPart(rig, error);
  }
  work.copy(shot.desired);
}

/** A camera that follows at an offset, and has no aim, is turned as its offset is. */
function turnWithOffsets(view: View, rotation: Quaternion): void {
  if (rotation.equals(view.upRotation)) levelRotationOf(view, rotation);
  else rotation.premultiply(view.offsetRotation);
}
