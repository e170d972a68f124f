import { Euler, Vector3 } from 'three';
import { nearestTurn } from '../math/angles';
import type { CameraPose } from '../math/pose';
import { clampTo, readAxes, type Axis } from './axis';
import { endMoves, startMove, type AxisGoal, type MoveOptions, type MoveResult } from './move';
import { anchorOf, offsetOf, type FittedModel, type Orbit } from './orbit';
import { sphericalOf } from './orbit-geometry';
import { extendReach } from './orbit-limits';
import { keepShiftInBounds, pansOnGround } from './orbit-pan';

const ZERO = new Vector3();

/** The whole of what a saved view or `reset()` puts back. */
export interface OrbitSetting {
  theta: number;
  phi: number;
  radius: number;
  zoom: number;
  roll?: number;
  shift: readonly number[];
  pan: readonly number[];
  model?: FittedModel;
}

function goalsOf(axes: readonly Axis[], values: readonly number[]): AxisGoal[] {
  return axes.map((axis, i) => [axis, values[i]]);
}

/** Goals for the angles, θ by the shortest arc that the limits allow. They level a tumbled view. */
export function angleGoals(
  { theta, phi, roll }: Orbit,
  toTheta: number,
  toPhi: number,
  toRoll: number = 0
): AxisGoal[] {
  const goals: AxisGoal[] = [
    [theta, nearestTurn(toTheta, theta.value, theta.min, theta.max)],
    [phi, toPhi],
  ];
  if (toRoll === roll.value && toRoll === roll.goal) return goals;
  // Near a pole θ and the roll are one turn, so the roll goes whichever way undoes more of θ's.
  const tilt = (Math.cos(phi.value) + Math.cos(toPhi)) / 2;
  const from = roll.value - (goals[0][1] - theta.value) * tilt;
  const turns = nearestTurn(toRoll, from, -Infinity, Infinity) - toRoll;
  for (const key of ['value', 'goal', 'shown', 'start'] as const) roll[key] -= turns;
  return [...goals, [roll, toRoll]];
}

/** Goals that put the focus on `point` for good. */
export function focusGoals(orbit: Orbit, point: Vector3): AxisGoal[] {
  const shift = point.clone().sub(offsetOf(orbit)).sub(anchorOf(orbit)).sub(orbit.slack);
  return [
    ...goalsOf(orbit.shift, keepShiftInBounds(orbit, shift, ZERO).toArray()),
    ...goalsOf(orbit.pan, [0, 0, 0]),
  ];
}

/** Goals that put the camera at `position`, looking at `point`. */
export function placeGoals(orbit: Orbit, position: Vector3, point: Vector3): AxisGoal[] {
  const { theta, phi, radius } = sphericalOf(orbit, position, point);
  if (radius > 0) extendReach(orbit, radius);
  return [...angleGoals(orbit, theta, phi), [orbit.radius, radius], ...focusGoals(orbit, point)];
}

/** The radii that the default limits must allow round a fitted model. */
export function reachOf({ distance }: FittedModel): number[] {
  return [distance / 20, distance * 10];
}

/** Moves to `setting`. The limits and clip planes of an earlier `fit` last until it arrives. */
export function moveToSetting(
  orbit: Orbit,
  setting: OrbitSetting,
  options: MoveOptions
): Promise<MoveResult> {
  const { model = null } = setting;
  const reach = [...(setting.radius > 0 ? [setting.radius] : []), ...(model ? reachOf(model) : [])];
  if (reach.length > 0) extendReach(orbit, ...reach);
  orbit.model = model ?? orbit.model;
  orbit.isFitAhead = false;
  const goals: AxisGoal[] = [
    ...angleGoals(orbit, setting.theta, setting.phi, setting.roll ?? 0),
    [orbit.radius, setting.radius],
    [orbit.zoom, setting.zoom],
    ...goalsOf(orbit.shift, setting.shift),
    ...goalsOf(orbit.pan, setting.pan),
  ];
  return startMove(orbit, goals, options, { model, reach });
}

/** Goals that shift the focus for good, by world units across and up the screen. */
export function panGoals(orbit: Orbit, right: number, up: number): AxisGoal[] {
  const tilt = pansOnGround(orbit) ? 0 : orbit.phi.goal;
  const shift = new Vector3(right, 0, -up)
    .applyEuler(new Euler(0, orbit.roll.goal, 0))
    .applyEuler(new Euler(tilt, orbit.theta.goal, 0, 'YXZ'))
    .applyQuaternion(orbit.frame.upRotation)
    .add(readAxes(orbit.shift, 'goal', new Vector3()));
  keepShiftInBounds(orbit, shift, readAxes(orbit.pan, 'goal', new Vector3()));
  return goalsOf(orbit.shift, shift.toArray());
}

/** Stops every move, and jumps to where a camera stands, looking at `point`. */
export function jumpToCamera(orbit: Orbit, camera: CameraPose, point: Vector3): void {
  const position = orbit.shoulder.clone().applyQuaternion(camera.rotation);
  endMoves(orbit, 'interrupted');
  position.subVectors(camera.position, position);
  for (const [axis, goal] of placeGoals(orbit, position, point)) {
    // A new place says nothing of the roll.
    if (axis !== orbit.roll) axis.value = axis.goal = clampTo(axis, goal);
  }
}
