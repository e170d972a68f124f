import { POSITIVE, type Rule } from '../../contract/check';
import type { ShotContext } from '../../contract/context';

/** The options of a `<CameraResponse>`. Each pair is the value at the low end of `range`, then at the high end. */
export interface CameraResponseOptions {
  /**
   * What it responds to. `'speed'` is the target's, in world units a second. `'pitch'` is the rig's,
   * in radians, up positive. `'radius'` is the rig's distance from its focus, or the height that an
   * orthographic lens shows, in world units.
   * @default 'speed'
   */
  by: 'speed' | 'pitch' | 'radius' | ((ctx: ShotContext) => number);
  /** The values of `by` at which the response starts and is full. @default [0, 1] */
  range: readonly [low: number, high: number];
  /** The vertical field of view, in degrees. Default: the shot's. */
  fov?: readonly [low: number, high: number];
  /** Factors on the camera's distance from its target, or on the size of an orthographic view. Default: none. */
  distance?: readonly [low: number, high: number];
  /** Radians that the camera is raised by, round its target. Default: none. */
  tilt?: readonly [low: number, high: number];
  /** Seconds to close half the gap to a new value. @default 0.2 */
  halfLife: number;
}

function isPair(value: unknown, test: (end: number) => boolean): value is [number, number] {
  return (
    Array.isArray(value) &&
    value.length === 2 &&
    value.every((end) => typeof end === 'number' && test(end))
  );
}

export const RESPONSE_RULES: Record<Exclude<keyof CameraResponseOptions, 'halfLife'>, Rule> = {
  by: [
    (by) => typeof by === 'function' || by === 'speed' || by === 'pitch' || by === 'radius',
    "Pass 'speed', 'pitch', 'radius' or a function that returns a number.",
  ],
  range: [
    (range) => isPair(range, Number.isFinite) && range[0] < range[1],
    'Pass [low, high], with low under high.',
  ],
  fov: [
    (fov) => isPair(fov, (n) => n > 0 && n < 180),
    'Pass two angles between 0 and 180 degrees.',
  ],
  distance: [(distance) => isPair(distance, POSITIVE[0]), 'Pass two factors above 0.'],
  tilt: [
    (tilt) => isPair(tilt, (n) => Math.abs(n) <= Math.PI),
    'Pass two angles in radians, from -Math.PI to Math.PI.',
  ],
};
