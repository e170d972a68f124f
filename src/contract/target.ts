import type { VectorLike } from '../math/vector';
import type { Rule } from './check';
import type { Target } from './context';

export const TARGET: Rule = [
  (value) =>
    Array.isArray(value)
      ? value.length === 3
      : ['object', 'function'].includes(typeof value) || Number.isInteger(value),
  'Pass a ref, an Object3D, [x, y, z], an entity, or a function that returns one.',
];

export function isPointLike(target: Target): target is VectorLike {
  return typeof target === 'object' && target !== null && (Array.isArray(target) || 'x' in target);
}
