import { Quaternion, Vector3, type QuaternionLike } from 'three';
import { readVector, type VectorLike } from './vector';

/** Where a camera stands and how it is turned, in world space. Unturned, it looks down −Z. */
export interface CameraPose {
  /** In world units. */
  position: Vector3;
  /** A unit quaternion. */
  rotation: Quaternion;
}

const anchor = /* @__PURE__ */ new Vector3();

/** A pose at the origin, looking down −Z. */
export function createPose(): CameraPose {
  return { position: new Vector3(), rotation: new Quaternion() };
}

/** The rotation for a yaw (positive turns left) and a pitch (positive looks up), in radians. */
export function firstPersonRotation(
  yaw: number,
  pitch: number,
  out: Quaternion = new Quaternion()
): Quaternion {
  const sinYaw = Math.sin(yaw / 2);
  const cosYaw = Math.cos(yaw / 2);
  const sinPitch = Math.sin(pitch / 2);
  const cosPitch = Math.cos(pitch / 2);
  return out.set(cosYaw * sinPitch, sinYaw * cosPitch, -sinYaw * sinPitch, cosYaw * cosPitch);
}

/** The unit direction of view for a yaw and a pitch, in radians. (0, 0) gives −Z. */
export function firstPersonForward(
  yaw: number,
  pitch: number,
  out: Vector3 = new Vector3()
): Vector3 {
  const level = Math.cos(pitch);
  return out.set(-Math.sin(yaw) * level, Math.sin(pitch), -Math.cos(yaw) * level);
}

/** The pose that looks at `target` from `distance` away. A negative pitch looks down from above. */
export function orbitPose(
  target: VectorLike,
  yaw: number,
  pitch: number,
  distance: number,
  out: CameraPose = createPose()
): CameraPose {
  readVector(target, anchor);
  firstPersonForward(yaw, pitch, out.position).multiplyScalar(-distance).add(anchor);
  firstPersonRotation(yaw, pitch, out.rotation);
  return out;
}

/** The pose at `offset` in a subject's own axes, sharing the subject's rotation. */
export function chasePose(
  position: VectorLike,
  rotation: QuaternionLike,
  offset: VectorLike,
  out: CameraPose = createPose()
): CameraPose {
  readVector(position, anchor);
  out.rotation.copy(rotation);
  readVector(offset, out.position).applyQuaternion(out.rotation).add(anchor);
  return out;
}
