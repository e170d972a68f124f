import { Vector3 } from 'three';
import { isVectorLike, readVector, type VectorLike } from '../math/vector';
import { FINITE, NON_NEGATIVE, POSITIVE, type Rule } from './check';

/** A shake that dies away. */
export interface ShakeOptions {
  /** The most that it moves the camera, in world units; it also turns it 0.05 radians for each. Default 0.3. */
  amplitude?: number;
  /** Seconds. Default 0.5. */
  duration?: number;
  /** Changes of direction a second. Default 20. */
  frequency?: number;
  /** An integer. The same seed gives the same shake. Default: a new one for each call. */
  seed?: number;
  /**
   * Makes it one kick this way and back, in the camera's own axes: right, up, back. Its length does
   * not count, nor do `frequency` and `seed`. Default: none, for a rattle.
   */
  direction?: VectorLike;
}

const DIRECTION: Rule = [
  (value) => isVectorLike(value) && readVector(value as VectorLike, new Vector3()).lengthSq() > 0,
  'Pass [x, y, z] or { x, y, z }, with finite numbers that are not all 0.',
];

export const SHAKE_RULES = {
  amplitude: NON_NEGATIVE,
  duration: NON_NEGATIVE,
  frequency: POSITIVE,
  seed: FINITE,
  direction: DIRECTION,
};
