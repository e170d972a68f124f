// Functions and not methods, so that an app without such buttons does not ship them.
import { check, checkFields, FINITE, IN_RANGE, POSITIVE } from '../../contract/check';
import {
  endMoves,
  startMove,
  type AxisGoal,
  type MoveOptions,
  type MoveResult,
} from '../../orbit/move';
import type { Orbit } from '../../orbit/orbit';
import { panGoals } from '../../orbit/orbit-goals';
import { checkHandle, type CameraHandle } from './camera-handle';
import { move, tryOrbit } from './orbit-commands';

function moveBy(
  handle: CameraHandle,
  owner: string,
  options: MoveOptions,
  goalsOf: (orbit: Orbit) => AxisGoal[]
): Promise<MoveResult> {
  const bound = checkHandle(owner, handle);
  return move(bound, owner, options, (orbit) => startMove(orbit, goalsOf(orbit), options));
}

/** Adds radians to the angles that the orbit is heading for. Never wrapped: 2π is a full turn. */
export function rotateBy(
  handle: CameraHandle,
  theta: number,
  phi: number,
  options: MoveOptions = {}
): Promise<MoveResult> {
  check('rotateBy()', 'theta', theta, FINITE);
  check('rotateBy()', 'phi', phi, FINITE);
  return moveBy(handle, 'rotateBy()', options, (orbit) => [
    [orbit.theta, orbit.theta.goal + theta],
    [orbit.phi, orbit.phi.goal + phi],
  ]);
}

/** Magnifies by `factor`, as a pinch does: it divides the radius, or multiplies an orthographic zoom. */
export function zoomBy(
  handle: CameraHandle,
  factor: number,
  options: MoveOptions = {}
): Promise<MoveResult> {
  check('zoomBy()', 'factor', factor, POSITIVE);
  return moveBy(handle, 'zoomBy()', options, ({ frame, zoom, radius }) => [
    frame.orthoSize > 0 ? [zoom, zoom.goal * factor] : [radius, radius.goal / factor],
  ]);
}

/**
 * Shifts the focus by world units, until `reset()`. `up` is up the screen: ahead along the ground,
 * or the camera's own up with `panMode="screen"`.
 */
export function panBy(
  handle: CameraHandle,
  right: number,
  up: number,
  options: MoveOptions = {}
): Promise<MoveResult> {
  check('panBy()', 'right', right, FINITE);
  check('panBy()', 'up', up, FINITE);
  checkFields('panBy()', { right, up }, { right: IN_RANGE, up: IN_RANGE });
  return moveBy(handle, 'panBy()', options, (orbit) => panGoals(orbit, right, up));
}

/** Stops every move of this handle where it stands. Each resolves to `'interrupted'`. */
export function stopMoves(handle: CameraHandle): void {
  tryOrbit(checkHandle('stopMoves()', handle), (orbit) => endMoves(orbit, 'interrupted'));
}
