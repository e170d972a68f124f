// Functions and not methods, so that an app without such buttons does not ship them.
import { Euler, Vector3 } from 'three';
import { check, FINITE, POSITIVE, type Rule } from '../../contract/check';
import {
  endMoves,
  startMove,
  type AxisGoal,
  type MoveOptions,
  type MoveResult,
} from '../orbit/move';
import { readGoals, type Orbit } from '../orbit/orbit';
import { keepShiftInBounds } from '../orbit/orbit-pan';
import { CameraHandle, move } from './camera-handle';
import { shotOf } from './shot-handle';

const HANDLE: Rule = [
  (value) => value instanceof CameraHandle,
  "Pass a camera's handle: a ref's current value, once it is mounted.",
];

function moveBy(
  handle: CameraHandle,
  owner: string,
  options: MoveOptions,
  goalsOf: (orbit: Orbit) => AxisGoal[]
): Promise<MoveResult> {
  check(owner, 'handle', handle, HANDLE);
  return move(handle, owner, options, (orbit) => startMove(orbit, goalsOf(orbit), options));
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
  return moveBy(handle, 'zoomBy()', options, ({ shot, zoom, radius }) => [
    shot.view.orthoSize > 0 ? [zoom, zoom.goal * factor] : [radius, radius.goal / factor],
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
  return moveBy(handle, 'panBy()', options, (orbit) => {
    const tilt = orbit.options.panMode === 'screen' ? orbit.phi.goal : 0;
    const shift = new Vector3(right, 0, -up)
      .applyEuler(new Euler(tilt, orbit.theta.goal, 0, 'YXZ'))
      .applyQuaternion(orbit.shot.view.upRotation)
      .add(readGoals(orbit.shift, new Vector3()));
    keepShiftInBounds(orbit, shift, readGoals(orbit.pan, new Vector3()));
    return orbit.shift.map((axis, i) => [axis, shift.getComponent(i)]);
  });
}

/** Stops every move of this handle where it stands. Each resolves to `'interrupted'`. */
export function stopMoves(handle: CameraHandle): void {
  check('stopMoves()', 'handle', handle, HANDLE);
  const { orbit } = shotOf(handle);
  if (orbit) endMoves(orbit, 'interrupted');
}
