import { Quaternion, Spherical, Vector3 } from 'three';
import type { ShotPose } from '../contract/shot-pose';
import { wrapAngle } from '../math/angles';
import { firstPersonRotation } from '../math/pose';
import { readAxes } from './axis';
import type { Orbit } from './orbit';

const BACK = new Vector3(0, 0, 1);
const rolled = new Quaternion();
const part = new Vector3();
const toLocal = new Quaternion();
const spherical = new Spherical();
const nextFocus = new Vector3();
const aim = new Vector3();
const pivot = new Vector3();

/** As `rotationAt`, in the orbit's own frame of reference. */
export function localRotationAt(
  theta: number,
  phi: number,
  roll: number,
  out: Quaternion
): Quaternion {
  firstPersonRotation(wrapAngle(theta), phi - Math.PI / 2, out);
  return roll === 0 ? out : out.multiply(rolled.setFromAxisAngle(BACK, roll));
}

/** The camera's rotation at these angles. It needs no horizon, so straight down is as good as any. */
export function rotationAt(
  orbit: Orbit,
  theta: number,
  phi: number,
  out: Quaternion,
  roll: number = orbit.roll.goal
): Quaternion {
  return localRotationAt(theta, phi, roll, out).premultiply(orbit.frame.upRotation);
}

/** Works out the focus: the followed point, plus the offset, the lasting shift and the pan. */
export function placeFocus(orbit: Orbit): void {
  const { panBounds } = orbit.options;
  readAxes(orbit.shift, 'value', nextFocus).add(orbit.offset);
  nextFocus.add(readAxes(orbit.pan, 'value', part)).add(orbit.followed);
  panBounds?.clampPoint(nextFocus, nextFocus).add(readAxes(orbit.give, 'value', part));
  if (!nextFocus.equals(orbit.focus)) orbit.target.copy(orbit.focus.copy(nextFocus));
}

/** Writes where the orbit stands. The pose's points are reused by the next call. */
export function writeOrbitPose(orbit: Orbit, pose: ShotPose): void {
  const { focus, frame, theta, phi, roll } = orbit;
  const rotation = rotationAt(orbit, theta.shown, phi.shown, pose.rotation, roll.shown);
  pose.lookAt = aim.copy(orbit.shoulder).applyQuaternion(rotation).add(focus);
  pose.position.set(0, 0, orbit.radius.shown).applyQuaternion(rotation).add(aim);
  pose.isAimed = true;
  pose.zoom = orbit.zoom.shown;
  // Collision sweeps out from the target itself, whatever the pan and the lag.
  pose.pivot = frame.target.found
    ? readAxes(orbit.shift, 'value', pivot).add(orbit.offset).add(frame.target.position)
    : focus;
}

/** The angles and radius that put the camera at `position`, round `point`. The result is reused. */
export function sphericalOf(orbit: Orbit, position: Vector3, point: Vector3): Spherical {
  toLocal.copy(orbit.frame.upRotation).conjugate();
  spherical.setFromVector3(part.subVectors(position, point).applyQuaternion(toLocal));
  // On the axis, or on the point itself, the old angles are as good as any.
  if (Math.hypot(part.x, part.z) <= spherical.radius * 1e-9) spherical.theta = orbit.theta.value;
  if (spherical.radius === 0) spherical.phi = orbit.phi.value;
  return spherical;
}
