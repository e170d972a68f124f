import { Vector3 } from 'three';
import { nearestTurn } from '../../math/angles';
import { createPose } from '../../math/pose';
import type { Axis } from '../orbit/axis';
import {
  endMoves,
  startMove,
  type AxisGoal,
  type MoveOptions,
  type MoveResult,
} from '../orbit/move';
import type { FittedModel, Orbit } from '../orbit/orbit';
import { sphericalOf } from '../orbit/orbit-geometry';
import { keepShiftInBounds } from '../orbit/orbit-pan';
import { readCameraPose } from '../view/place-camera';
import { stepView } from '../view/step-view';

const ZERO = new Vector3();

/** The whole of what a saved view or `reset()` puts back. */
export interface OrbitSetting {
  theta: number;
  phi: number;
  radius: number;
  zoom: number;
  shift: readonly number[];
  pan: readonly number[];
  model?: FittedModel;
}

function goalsOf(axes: readonly Axis[], values: readonly number[]): AxisGoal[] {
  return axes.map((axis, i) => [axis, values[i]]);
}

/** Goals for both angles, θ by the shortest arc that the limits allow. */
export function angleGoals({ theta, phi }: Orbit, toTheta: number, toPhi: number): AxisGoal[] {
  return [
    [theta, nearestTurn(toTheta, theta.value, theta.min, theta.max)],
    [phi, toPhi],
  ];
}

/** Goals that put the focus on `point` for good. */
export function focusGoals(orbit: Orbit, point: Vector3): AxisGoal[] {
  const { target } = orbit.shot;
  const shift = point.clone().sub(orbit.options.offset);
  shift.sub(target.found ? target.position : orbit.options.center);
  return [
    ...goalsOf(orbit.shift, keepShiftInBounds(orbit, shift, ZERO).toArray()),
    ...goalsOf(orbit.pan, [0, 0, 0]),
  ];
}

/** Goals that put the camera at `position`, looking at `point`. */
export function placeGoals(orbit: Orbit, position: Vector3, point: Vector3): AxisGoal[] {
  const { theta, phi, radius } = sphericalOf(orbit, position, point);
  if (radius > 0) orbit.limits.extend(radius);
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
  const { limits } = orbit;
  const { model = null } = setting;
  const reach = [...(setting.radius > 0 ? [setting.radius] : []), ...(model ? reachOf(model) : [])];
  if (reach.length > 0) limits.extend(...reach);
  orbit.model = model ?? orbit.model;
  const goals: AxisGoal[] = [
    ...angleGoals(orbit, setting.theta, setting.phi),
    [orbit.radius, setting.radius],
    [orbit.zoom, setting.zoom],
    ...goalsOf(orbit.shift, setting.shift),
    ...goalsOf(orbit.pan, setting.pan),
  ];
  return startMove(orbit, goals, options, () => {
    orbit.model = model;
    limits.reach = reach;
    limits.refresh();
  });
}

/** Takes the camera's position and the handle's `target` as outside code has left them. */
export function adoptCamera(orbit: Orbit): void {
  const { view } = orbit.shot;
  const camera = view.readCamera();
  if (!camera) return;
  const { position, rotation } = readCameraPose(camera, createPose());
  const point = orbit.target.clone();
  // Code written for OrbitControls calls this in every frame, and that must not stop the easing.
  const slack = 1e-9 * (orbit.radius.value + position.length());
  const hasMoved = !view.hasPose || position.distanceTo(view.pose.position) > slack;
  if (!hasMoved && point.equals(orbit.focus)) return;
  if (!Number.isFinite(position.lengthSq() + point.lengthSq())) {
    orbit.target.copy(orbit.focus);
    orbit.shot.warn('update() found a camera or target that is not finite, and ignored it.');
  } else {
    endMoves(orbit, 'interrupted');
    position.sub(orbit.shoulder.clone().applyQuaternion(rotation));
    for (const [axis, goal] of placeGoals(orbit, position, point)) {
      axis.value = axis.goal = axis.clamp(goal);
    }
  }
  // Written now, so that a pose outside the limits is never drawn.
  view.link.mustWrite = view.mustStep = orbit.shot.hasStepped = true;
  if (view.isStepping) return;
  view.dt = 0;
  stepView(view);
  view.wake();
}
