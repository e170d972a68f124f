// A tumble is a turn in the camera's own axes. It is told as θ, φ and a roll, so that these stay true.
import { Quaternion, Vector3 } from 'three';
import { wrapAngle } from '../math/angles';
import { clampTo, easeAxis, isZero, type Axis } from './axis';
import type { Orbit } from './orbit';
import { localRotationAt } from './orbit-geometry';

/** Turns a camera that looks down −Y into one that looks down −Z. */
const FROM_ABOVE = new Quaternion(Math.SQRT1_2, 0, 0, Math.SQRT1_2);
const spun = new Vector3();
const turn = new Quaternion();
const rotation = new Quaternion();

function addTo(axis: Axis, amount: number): void {
  axis.shown = axis.value = clampTo(axis, axis.value + amount);
  axis.goal = clampTo(axis, axis.goal + amount);
}

/** Eases the orbit's `spin`, and turns the camera by this frame's share of it. */
export function tumbleOrbit(orbit: Orbit, tolerance: number): void {
  const { spin, theta, phi, roll } = orbit;
  if (spin.every(isZero)) return;
  for (let i = 0; i < 3; i++) {
    const axis = spin[i];
    easeAxis(axis, orbit.damper, tolerance);
    spun.setComponent(i, axis.value);
    axis.goal -= axis.value;
    axis.shown = axis.value = 0;
  }
  const angle = spun.length();
  if (angle === 0) return;
  turn.setFromAxisAngle(spun.divideScalar(angle), angle);
  localRotationAt(theta.value, phi.value, roll.value, rotation).multiply(turn);

  // This is Ry(θ)·Rx(φ)·Ry(roll). Half angles stay exact at the poles, where `Euler` rounds.
  const { x, y, z, w } = rotation.multiply(FROM_ABOVE);
  const sum = Math.atan2(y, w);
  const difference = Math.atan2(-z, x);
  const wanted = theta.value + wrapAngle(sum + difference - theta.value);
  addTo(phi, 2 * Math.atan2(Math.hypot(x, z), Math.hypot(y, w)) - phi.value);
  addTo(theta, wanted - theta.value);
  // Near a pole θ and the roll are one turn, so the roll takes up what a limit refused.
  const refused = (wanted - theta.value) * Math.cos(phi.value);
  addTo(roll, wrapAngle(sum - difference + refused - roll.value));
}
