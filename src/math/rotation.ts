import { Euler, type Quaternion, type QuaternionLike, type Vector3Like } from 'three';

const euler = /* @__PURE__ */ new Euler();

/** Reads a quaternion, or Euler angles in radians whose order is XYZ unless they name another. */
export function readTurn(turn: QuaternionLike | Vector3Like, out: Quaternion): Quaternion {
  if ('w' in turn) return out.copy(turn);
  const { x, y, z, order = 'XYZ' } = turn as Euler;
  return out.setFromEuler(euler.set(x, y, z, order));
}
