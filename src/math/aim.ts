import { Matrix4, Quaternion, Vector3 } from 'three';

const right = new Vector3();
const above = new Vector3();
const back = new Vector3();
const basis = new Matrix4();
const local = new Quaternion();

/** Turns `rotation` so that its +Z is `back`, level. With no `back` it is left alone. */
function faceAwayFrom(up: Vector3, rotation: Quaternion): Quaternion {
  if (back.length() < 1e-12) return rotation;
  if (right.crossVectors(up, back.normalize()).length() < 1e-7) {
    // Straight up or down there is no horizon, so keep the heading that it has.
    right.set(1, 0, 0).applyQuaternion(rotation).projectOnPlane(back);
    if (right.length() < 1e-7) right.set(0, 0, 1).applyQuaternion(rotation);
  }
  above.crossVectors(back, right.normalize()).normalize();
  return rotation.setFromRotationMatrix(basis.makeBasis(right, above, back));
}

/** Turns `rotation` to look from `eye` at `point`, level. On the point itself it is left alone. */
export function aim(eye: Vector3, point: Vector3, up: Vector3, rotation: Quaternion): Quaternion {
  back.subVectors(eye, point);
  return faceAwayFrom(up, rotation);
}

/** True when the horizon is level and the right way up. */
export function isLevel(rotation: Quaternion, up: Vector3): boolean {
  above.copy(up).applyQuaternion(local.copy(rotation).conjugate());
  return Math.abs(above.x) < 1e-6 && above.y > -1e-6;
}

/** Takes the roll out of `rotation`. */
export function level(rotation: Quaternion, up: Vector3): Quaternion {
  back.set(0, 0, 1).applyQuaternion(rotation);
  return faceAwayFrom(up, rotation);
}

/** A direction in radians: yaw 0 looks down −Z and grows to the left; pitch grows upward. */
export interface Heading {
  yaw: number;
  pitch: number;
}

/** The heading of `rotation`, in the frame that `upRotation` turns +Y into. */
export function readHeading(rotation: Quaternion, upRotation: Quaternion, out: Heading): Heading {
  local.copy(upRotation).conjugate().multiply(rotation);
  back.set(0, 0, 1).applyQuaternion(local);
  right.set(1, 0, 0).applyQuaternion(local);
  const flat = Math.sqrt(back.x * back.x + back.z * back.z);
  out.yaw = flat > 1e-6 ? Math.atan2(back.x, back.z) : Math.atan2(-right.z, right.x);
  out.pitch = Math.atan2(-back.y, flat);
  return out;
}
