import { Vector3 } from 'three';
import type { Fields } from './options';

/** Deeper than this, options hold no inline data, and a value may hold itself. */
const MAX_DEPTH = 3;

/** An inline array or object. A ref is none: two that hold the same thing now may not later. */
function isPlain(value: unknown, depth: number): value is Fields {
  if (depth > MAX_DEPTH || typeof value !== 'object' || !value) return false;
  if (Array.isArray(value)) return true;
  return Object.getPrototypeOf(value) === Object.prototype && !('current' in value);
}

/** Compares inline arrays and objects by value, and all else by `isSameItem`. */
export function isSameValue(
  a: unknown,
  b: unknown,
  isSameItem: (a: unknown, b: unknown) => boolean = Object.is,
  depth: number = 0
): boolean {
  if (!isPlain(a, depth) || !isPlain(b, depth)) return isSameItem(a, b);
  if (a === b) return true;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && isSameValue(a[key], b[key], isSameItem, depth + 1))
  );
}

/** Copies inline arrays and objects, so that a later edit in place shows as a difference. */
export function copyValue(value: unknown, depth: number = 0): unknown {
  // A vector by itself may be a target that moves; in a list it is a point of a rail.
  if (value instanceof Vector3 && depth > 0) return value.clone();
  if (!isPlain(value, depth)) return value;
  const copy = (Array.isArray(value) ? [] : {}) as Fields;
  for (const key in value) copy[key] = copyValue(value[key], depth + 1);
  return copy;
}
