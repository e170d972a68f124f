import { Matrix4, Quaternion, Vector3 } from 'three';

const right = new Vector3();
const above = new Vector3();
const back = new Vector3();
const basis = new Matrix4();
const local = new Quaternion();

/** Makes `axis` a unit column of `basis`; false if too short. three.js's way boxes each number. */
function setAxis(axis: Vector3, at: number): boolean {
  const length = Math.sqrt(axis.x * axis.x + axis.y * axis.y + axis.z * axis.z);
  if (length < (at ? 1e-12 : 1e-7)) return false;
  basis.elements[at] = axis.x /= length;
  basis.elements[at + 1] = axis.y /= length;
  basis.elements[at + 2] = axis.z /= length;
  return true;
}

function faceAwayFrom(up: Vector3, rotation: Quaternion): Quaternion {
  if (!setAxis(back, 8)) return rotation;
  if (!setAxis(right.crossVectors(up, back), 0)) {
    // Straight up or down there is no horizon, so keep the heading that it has.
    right.set(1, 0, 0).applyQuaternion(rotation).projectOnPlane(back);
    if (!setAxis(right, 0)) setAxis(right.set(0, 0, 1).applyQuaternion(rotation), 0);
  }
  setAxis(above.crossVectors(back, right), 4);
  return rotation.setFromRotationMatrix(basis);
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
