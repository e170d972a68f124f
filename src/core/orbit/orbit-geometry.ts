import { Quaternion, Spherical, Vector3 } from 'three';
import { TAU } from '../../math/angles';
import { readValues, type Orbit } from './orbit';

const part = new Vector3();
const toLocal = new Quaternion();
const spherical = new Spherical();

/** Works out the camera's rotation and the direction to it, from θ and φ. */
export function placeAngles(orbit: Orbit): void {
  // Half angles serve both, and need no horizon, so straight down is as good as any other way.
  // Each sine is of at most 45°, where a square root gives the cosine in full precision.
  const theta = orbit.theta.shown;
  const quarter = Math.sin((theta - TAU * Math.round(theta / TAU)) / 4);
  const cosYaw = 1 - 2 * quarter * quarter;
  const sinYaw = 2 * quarter * Math.sqrt(1 - quarter * quarter);
  const sinPitch = Math.sin(orbit.phi.shown / 2 - Math.PI / 4);
  const cosPitch = Math.sqrt(1 - sinPitch * sinPitch);
  const flat = cosPitch * cosPitch - sinPitch * sinPitch;
  const { rotation, back } = orbit;
  rotation[0] = cosYaw * sinPitch;
  rotation[1] = sinYaw * cosPitch;
  rotation[2] = -sinYaw * sinPitch;
  rotation[3] = cosYaw * cosPitch;
  back.x = flat * 2 * sinYaw * cosYaw;
  back.y = -2 * sinPitch * cosPitch;
  back.z = flat * (cosYaw * cosYaw - sinYaw * sinYaw);
  const { upRotation } = orbit.shot.view;
  if (upRotation.w !== 1) back.applyQuaternion(upRotation);
}

/** Adds up the offset, the lasting shift and the pan. */
export function sumOffsets({ offset, shift, pan, toPivot, toFocus }: Orbit): void {
  toFocus.x = (toPivot.x = offset.x + shift[0].shown) + pan[0].shown;
  toFocus.y = (toPivot.y = offset.y + shift[1].shown) + pan[1].shown;
  toFocus.z = (toPivot.z = offset.z + shift[2].shown) + pan[2].shown;
}

/** Works out the focus from the followed point. */
export function placeFocus(orbit: Orbit): void {
  const { focus } = orbit;
  const { panBounds } = orbit.options;
  const { x, y, z } = focus;
  focus.addVectors(orbit.followed, orbit.toFocus);
  if (panBounds) panBounds.clampPoint(focus, focus).add(readValues(orbit.give, part));
  if (focus.x !== x || focus.y !== y || focus.z !== z) orbit.target.copy(focus);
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
