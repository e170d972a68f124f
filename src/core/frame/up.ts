// The view's frame of reference. It goes to each new `up` by the least turn, so it never twists.
import { Quaternion, Vector3 } from 'three';
import { Damper } from '../../math/damping';
import { setDamper } from '../../math/set-damper';
import { isFiniteVector } from '../../math/vector';
import type { View } from '../state/view';
import { givenTargetOf, readTarget } from './read-targets';
import { alignCameraUp } from './write-camera';

const Y_AXIS = new Vector3(0, 1, 0);
/** Radians from its goal at which `up` arrives. */
const ARRIVAL = 1e-5;

const damper = new Damper();
const goal = new Vector3();
const next = new Vector3();
const left = new Vector3();
const swept = new Vector3();
const turn = new Quaternion();

/** The rotation that looks level along the view's own −Z, which warps turn. */
export function levelRotationOf(view: View, out: Quaternion): Quaternion {
  return out.setFromAxisAngle(Y_AXIS, view.warpYaw).premultiply(view.upRotation);
}

/** Takes up the `up` option between frames, unless it is eased or comes from a target. */
export function readUp(view: View): void {
  const { upFrom, upHalfLife } = view.options;
  const isInstant = !view.hasPose || (upFrom === undefined && upHalfLife === 0);
  if (isInstant && !view.carriesOffsets) turnUp(view, readOption(view));
}

/** One frame of `up`. */
export function stepUp(view: View): void {
  const { options, up, upGoal, upFrom, shot } = view;
  const wasFound = upFrom.found;
  if (options.upFrom !== undefined) readTarget(view, shot, upFrom, options.upFrom);
  if (options.upFrom === undefined || !upFrom.found) readOption(view);
  else goal.copy(Y_AXIS).applyQuaternion(upFrom.rotation).normalize();
  let isCut = !view.hasPose || shot.mustSnap;
  if (upFrom.found && !wasFound) {
    // The view cuts to a target that loads late, and must not then tumble into place.
    isCut ||= !view.live.target.found && givenTargetOf(view, view.live) === options.upFrom;
    levelRotationOf(view, view.offsetRotation);
    view.carriesOffsets = view.isAwake = true;
  }

  const hasMoved = !goal.equals(upGoal.direction);
  if (!hasMoved && up.equals(goal)) return void (upGoal.isMoving = false);
  const { kept, lag } = setDamper(damper, options.upHalfLife!, view.dt, isCut);
  // A goal that moves in frame after frame is travelling, and any other change is a step.
  const from = upGoal.isMoving ? upGoal.direction : goal;
  turnBetween(from, up, left).multiplyScalar(kept);
  left.addScaledVector(turnBetween(goal, from, swept), lag);
  upGoal.direction.copy(goal);
  upGoal.isMoving = hasMoved;
  const angle = left.length();
  next.copy(goal);
  if (angle > ARRIVAL) next.applyAxisAngle(left.divideScalar(angle), angle);
  if (kept < 1) turnUp(view, next);
}

/** The `up` option, which may have been edited in place, with a length of 1. */
function readOption({ options: { up }, upGoal }: View): Vector3 {
  const isDirection = isFiniteVector(up) && up.lengthSq() > 0;
  return isDirection ? goal.copy(up).normalize() : goal.copy(upGoal.direction);
}

/** Writes the least turn from one direction to another, as its axis times its angle. */
function turnBetween(from: Vector3, to: Vector3, out: Vector3): Vector3 {
  const sin = out.copy(turn.setFromUnitVectors(from, to)).length();
  return out.setLength(2 * Math.atan2(sin, turn.w));
}

function turnUp(view: View, to: Vector3): void {
  const { up, upRotation, offsetRotation } = view;
  if (up.equals(to)) return;
  if (view.hasPose) {
    upRotation.premultiply(turn.setFromUnitVectors(up, to)).normalize();
    if (view.carriesOffsets) offsetRotation.premultiply(turn).normalize();
  } else {
    upRotation.setFromUnitVectors(Y_AXIS, to);
    if (view.carriesOffsets) levelRotationOf(view, offsetRotation);
  }
  up.copy(to);
  view.link.mustWrite = true;
  alignCameraUp(view);
}
