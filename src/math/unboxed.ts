// three.js's own methods, for steady frames. V8 boxes a number that crosses a call which it does not
// inline, and it always inlines a very short one. So each of these hands its number over in `held`.
import type { Quaternion, Vector3 } from 'three';

const held = /* @__PURE__ */ new Float64Array(1);
const parts = /* @__PURE__ */ new Float64Array(4);

function measure({ x, y, z }: Vector3): void {
  held[0] = Math.sqrt(x * x + y * y + z * z);
}

function compare(a: Quaternion, b: Quaternion): void {
  held[0] = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

function addHeld(out: Vector3, { x, y, z }: Vector3): Vector3 {
  out.x += x * held[0];
  out.y += y * held[0];
  out.z += z * held[0];
  return out;
}

function scaleByHeld(out: Vector3): Vector3 {
  out.x *= held[0];
  out.y *= held[0];
  out.z *= held[0];
  return out;
}

function turnByHeld(out: Quaternion, axis: Vector3): Quaternion {
  const sin = Math.sin(held[0] / 2);
  parts[0] = axis.x * sin;
  parts[1] = axis.y * sin;
  parts[2] = axis.z * sin;
  parts[3] = Math.cos(held[0] / 2);
  return out.fromArray(parts);
}

/** `vector.length()` */
export function lengthOf(vector: Vector3): number {
  measure(vector);
  return held[0];
}

/** `a.dot(b)` */
export function dotOf(a: Quaternion, b: Quaternion): number {
  compare(a, b);
  return held[0];
}

/** `out.addScaledVector(vector, factor)` */
export function addScaled(out: Vector3, vector: Vector3, factor: number): Vector3 {
  held[0] = factor;
  return addHeld(out, vector);
}

/** `out.multiplyScalar(factor)` */
export function scale(out: Vector3, factor: number): Vector3 {
  held[0] = factor;
  return scaleByHeld(out);
}

/** `out.setFromAxisAngle(axis, angle)` */
export function turnAbout(out: Quaternion, axis: Vector3, angle: number): Quaternion {
  held[0] = angle;
  return turnByHeld(out, axis);
}

/** `vector.normalize()` */
export function normalize(vector: Vector3): Vector3 {
  measure(vector);
  held[0] = 1 / (held[0] || 1);
  return scaleByHeld(vector);
}
