// Keeps what an orbit holds in world axes true, when the frame of its offsets turns or is warped.
import { Quaternion, Vector3 } from 'three';
import type { Warp } from '../contract/warp';
import type { Axis } from './axis';
import { anchorOf, type Orbit } from './orbit';
import { limitAxes } from './orbit-limits';

const LENGTHS = ['value', 'goal', 'shown', 'ramp', 'speed', 'start', 'carry'] as const;

const turn = new Quaternion();
const vector = new Vector3();

function turnAxes(axes: Axis[]): void {
  for (let i = 0; i < LENGTHS.length; i++) {
    const key = LENGTHS[i];
    vector.set(axes[0][key], axes[1][key], axes[2][key]).applyQuaternion(turn);
    for (let j = 0; j < 3; j++) axes[j][key] = vector.getComponent(j);
  }
}

/** Turns the offset, the pan and the shift by as much as the frame's `offsetRotation` has turned. */
export function carryOffsets(orbit: Orbit): void {
  const { carried, coast, home } = orbit;
  const { offsetRotation } = orbit.frame;
  if (carried.equals(offsetRotation) || !orbit.hasStarted) return;
  turn.copy(carried).conjugate().premultiply(offsetRotation);
  carried.copy(offsetRotation);
  turnAxes(orbit.pan);
  turnAxes(orbit.shift);
  turnAxes(orbit.give);
  orbit.offset.applyQuaternion(turn);
  orbit.slack.applyQuaternion(turn);
  if (coast.axes[0] === orbit.pan[0]) coast.left.applyQuaternion(turn);
  vector.fromArray(home.shift).applyQuaternion(turn).toArray(home.shift);
  vector.fromArray(home.pan).applyQuaternion(turn).toArray(home.pan);
}

export function warpOrbit(orbit: Orbit, warp: Warp): void {
  const { theta, limits, home } = orbit;
  const { yaw } = warp;
  carryOffsets(orbit);
  if (!orbit.frame.target.found) warp.movePoint(anchorOf(orbit));
  for (const point of [orbit.followed, orbit.focus, orbit.target]) warp.movePoint(point);
  for (const key of ['value', 'goal', 'shown', 'start', 'min', 'max'] as const) theta[key] += yaw;
  home.theta += yaw;
  orbit.recenterYaw += yaw;
  limits.thetaMin += yaw;
  limits.thetaMax += yaw;
  limitAxes(orbit);
  orbit.haveLimitsChanged = true;
}
