import { Spherical, Quaternion, Vector3 } from 'three';
import { readValues, type Orbit } from './orbit';

const part = new Vector3();
const focus = new Vector3();
const toLocal = new Quaternion();
const spherical = new Spherical();

/** Works out the camera's rotation and the direction to it, from θ and φ. */
export function placeAngles(orbit: Orbit): void {
  // Half angles serve both, and need no horizon, so straight down is as good as any other way.
  const yaw = orbit.theta.value / 2;
  const pitch = orbit.phi.value / 2 - Math.PI / 4;
  const sinYaw = Math.sin(yaw);
  const cosYaw = Math.cos(yaw);
  const sinPitch = Math.sin(pitch);
  const cosPitch = Math.cos(pitch);
  const flat = cosPitch * cosPitch - sinPitch * sinPitch;
  const { rotation, back } = orbit;
  rotation.set(cosYaw * sinPitch, sinYaw * cosPitch, -sinYaw * sinPitch, cosYaw * cosPitch);
  back.x = flat * 2 * sinYaw * cosYaw;
  back.y = -2 * sinPitch * cosPitch;
  back.z = flat * (cosYaw * cosYaw - sinYaw * sinYaw);
  const { upRotation } = orbit.shot.view;
  if (upRotation.w === 1) return;
  rotation.premultiply(upRotation);
  back.applyQuaternion(upRotation);
}

/** Works out the focus: the followed point, plus the offset, the lasting shift and the pan. */
export function placeFocus(orbit: Orbit): void {
  const { panBounds } = orbit.options;
  focus.addVectors(orbit.followed, orbit.offset);
  focus.add(readValues(orbit.shift, part)).add(readValues(orbit.pan, part));
  if (panBounds) panBounds.clampPoint(focus, focus).add(readValues(orbit.give, part));
  if (!focus.equals(orbit.focus)) orbit.target.copy(orbit.focus.copy(focus));
}

/** The angles and radius that put the camera at `position`, round `point`. The result is reused. */
export function sphericalOf(orbit: Orbit, position: Vector3, point: Vector3): Spherical {
  toLocal.copy(orbit.shot.view.upRotation).conjugate();
  spherical.setFromVector3(part.subVectors(position, point).applyQuaternion(toLocal));
  // On the axis, or on the point itself, the old angles are as good as any.
  if (Math.hypot(part.x, part.z) <= spherical.radius * 1e-9) spherical.theta = orbit.theta.value;
  if (spherical.radius === 0) spherical.phi = orbit.phi.value;
  return spherical;
}
