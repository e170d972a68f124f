import type { VectorLike } from '../math/vector';
import type { Rule } from './check';
import type { Place, Target } from './context';

export const TARGET: Rule = [
  (value) =>
    Array.isArray(value)
      ? value.length === 3
      : ['object', 'function'].includes(typeof value) || Number.isInteger(value),
  'Pass a ref, an Object3D, [x, y, z], an entity, or a function that returns one.',
];

/** For a target whose rotation is all that counts, which a point does not have. */
export const TURNING_TARGET: Rule = [
  (value) => TARGET[0](value) && !isPointLike(value as Target),
  'Pass a ref, an Object3D, an entity, or a function that returns one. For a direction, use up.',
];

export function isPointLike(target: Target): target is VectorLike {
  return typeof target === 'object' && target !== null && (Array.isArray(target) || 'x' in target);
}

/** What a target stands for now, past any function and ref. */
export function resolveTarget(target: Target): Place {
  const given = typeof target === 'function' ? target() : target;
  return typeof given === 'object' && given && 'current' in given ? given.current : given;
}
