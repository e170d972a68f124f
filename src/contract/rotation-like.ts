import { Euler, type EulerOrder, type Quaternion, type QuaternionLike } from 'three';
import { readTurn } from '../math/rotation';
import { isVectorLike, type VectorLike } from '../math/vector';
import type { Rule } from './check';

/** A rotation: an `Euler`, a `Quaternion`, `[x, y, z, order?]` in radians, or `[x, y, z, w]`. */
export type RotationLike =
  Euler | QuaternionLike | VectorLike | readonly [number, number, number, EulerOrder | number];

export const ROTATION: Rule = [
  (value) => {
    if (typeof value !== 'object' || !value) return false;
    const isList = Array.isArray(value);
    const last = (isList ? value[3] : (value as QuaternionLike).w) ?? 0;
    const isOrder = /^(XYZ|XZY|YXZ|YZX|ZXY|ZYX)$/.test(last);
    return isVectorLike(isList ? value.slice(0, 3) : value) && (Number.isFinite(last) || isOrder);
  },
  'Pass [x, y, z] in radians, an Euler or a Quaternion.',
];

const euler = new Euler();

export function readRotation(value: RotationLike, out: Quaternion): void {
  if (!Array.isArray(value)) readTurn(value as Euler, out);
  else if (typeof value[3] === 'number') out.fromArray(value);
  else out.setFromEuler(euler.set(value[0], value[1], value[2], value[3] ?? 'XYZ'));
  out.normalize();
}
