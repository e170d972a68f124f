import { Quaternion, Vector3 } from 'three';

const direction = /* @__PURE__ */ new Vector3();
const reached = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();

/** Turns `rotation` the least that makes its own unit direction `seen` point along `toward`. */
export function turnOnto(seen: Vector3, toward: Vector3, rotation: Quaternion): Quaternion {
  const { x, y, z } = reached.copy(seen).applyQuaternion(rotation);
  const w = 1 + x * toward.x + y * toward.y + z * toward.z;
  // three.js's way boxes a number, so it is kept for the half turn, which has no axis of its own.
  if (w < 1e-6) turn.setFromUnitVectors(reached, toward);
  else {
    reached.cross(toward);
    const length = Math.sqrt(reached.x ** 2 + reached.y ** 2 + reached.z ** 2 + w * w);
    turn.set(reached.x / length, reached.y / length, reached.z / length, w / length);
  }
  return rotation.premultiply(turn);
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
  const pitch = Math.asin(Math.min(Math.max(y / upright, -1), 1)) - Math.atan2(seen.y, -seen.z);
  const pitchedZ = seen.y * Math.sin(pitch) + seen.z * Math.cos(pitch);
  const yaw = Math.atan2(-x, -z) - Math.atan2(-seen.x, -pitchedZ);
  out.set(Math.sin(pitch / 2), 0, 0, Math.cos(pitch / 2));
  out.premultiply(turn.set(0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2))).premultiply(upRotation);
  return turnOnto(seen, toward, out);
}
