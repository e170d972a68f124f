import type { Vector3, Vector3Like } from 'three';

/** A point or direction: `[x, y, z]`, a `Vector3`, or any `{ x, y, z }`. */
export type VectorLike = readonly [number, number, number] | Vector3Like;

export function isVectorLike(value: unknown): value is VectorLike {
  if (Array.isArray(value)) return value.length === 3 && value.every(Number.isFinite);
  const point = value as Vector3Like | null | undefined;
  return [point?.x, point?.y, point?.z].every(Number.isFinite);
}

export function readVector(value: VectorLike, out: Vector3): Vector3 {
  return Array.isArray(value) ? out.fromArray(value) : out.copy(value as Vector3Like);
}

export function isFiniteVector(vector: Vector3Like): boolean {
  return Number.isFinite(vector.x + vector.y + vector.z);
}
