// Boxes in flat arrays, six numbers each: the least x, y and z, then the greatest. `at` is the
// place of the first number. An empty box runs from Infinity to −Infinity.
import type { Matrix4 } from 'three';

export function createBox(): Float64Array {
  const box = new Float64Array(6);
  clearBox(box, 0);
  return box;
}

export function clearBox(boxes: Float64Array, at: number): void {
  boxes[at] = boxes[at + 1] = boxes[at + 2] = Infinity;
  boxes[at + 3] = boxes[at + 4] = boxes[at + 5] = -Infinity;
}

/** False for a box that is empty, a point, or not finite: nothing in such a box can be seen. */
export function hasSize(boxes: Float64Array, at: number): boolean {
  const size =
    boxes[at + 3] - boxes[at] + (boxes[at + 4] - boxes[at + 1]) + (boxes[at + 5] - boxes[at + 2]);
  return size > 0 && size < Infinity;
}

/** Grows a box to hold another. */
export function growBox(boxes: Float64Array, at: number, others: Float64Array, from: number): void {
  if (others[from] < boxes[at]) boxes[at] = others[from];
  if (others[from + 1] < boxes[at + 1]) boxes[at + 1] = others[from + 1];
  if (others[from + 2] < boxes[at + 2]) boxes[at + 2] = others[from + 2];
  if (others[from + 3] > boxes[at + 3]) boxes[at + 3] = others[from + 3];
  if (others[from + 4] > boxes[at + 4]) boxes[at + 4] = others[from + 4];
  if (others[from + 5] > boxes[at + 5]) boxes[at + 5] = others[from + 5];
}

/** Grows a box to hold a point, if the point is finite. */
export function growBoxTo(boxes: Float64Array, at: number, x: number, y: number, z: number): void {
  if (!Number.isFinite(x + y + z)) return;
  if (x < boxes[at]) boxes[at] = x;
  if (y < boxes[at + 1]) boxes[at + 1] = y;
  if (z < boxes[at + 2]) boxes[at + 2] = z;
  if (x > boxes[at + 3]) boxes[at + 3] = x;
  if (y > boxes[at + 4]) boxes[at + 4] = y;
  if (z > boxes[at + 5]) boxes[at + 5] = z;
}

/** Writes to `out` the box round a transformed box. It is NaN for an empty one. */
export function transformBox(
  boxes: Float64Array,
  at: number,
  { elements: m }: Matrix4,
  out: Float64Array
): Float64Array {
  const x = (boxes[at + 3] + boxes[at]) / 2;
  const y = (boxes[at + 4] + boxes[at + 1]) / 2;
  const z = (boxes[at + 5] + boxes[at + 2]) / 2;
  const halfX = boxes[at + 3] - x;
  const halfY = boxes[at + 4] - y;
  const halfZ = boxes[at + 5] - z;
  for (let k = 0; k < 3; k++) {
    const center = m[k] * x + m[k + 4] * y + m[k + 8] * z + m[k + 12];
    const half = Math.abs(m[k] * halfX) + Math.abs(m[k + 4] * halfY) + Math.abs(m[k + 8] * halfZ);
    out[k] = center - half;
    out[k + 3] = center + half;
  }
  return out;
}
