import { MathUtils, Quaternion, Vector3 } from 'three';
import { firstPersonRotation } from './pose';

const direction = /* @__PURE__ */ new Vector3();
const reached = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();

/** Turns `rotation` the least that makes its own unit direction `seen` point along `toward`. */
export function turnOnto(seen: Vector3, toward: Vector3, rotation: Quaternion): Quaternion {
  reached.copy(seen).applyQuaternion(rotation);
  return rotation.premultiply(turn.setFromUnitVectors(reached, toward));
}

/**
 * Writes the level rotation whose own unit direction `seen` points along `toward`. Close to
 * straight up or down there may be none, and it rolls as little as it can.
 */
export function aimOffCenter(
  seen: Vector3,
  toward: Vector3,
  upRotation: Quaternion,
  out: Quaternion
): Quaternion {
  const { x, y, z } = direction.copy(toward).applyQuaternion(turn.copy(upRotation).conjugate());
  const upright = Math.sqrt(seen.y * seen.y + seen.z * seen.z);
  const pitch = Math.asin(MathUtils.clamp(y / upright, -1, 1)) - Math.atan2(seen.y, -seen.z);
  const pitchedZ = seen.y * Math.sin(pitch) + seen.z * Math.cos(pitch);
  const yaw = Math.atan2(-x, -z) - Math.atan2(-seen.x, -pitchedZ);
  firstPersonRotation(yaw, pitch, out).premultiply(upRotation);
  return turnOnto(seen, toward, out);
}
