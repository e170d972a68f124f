import { Vector3 } from 'three';
import { fail, NON_NEGATIVE, oneOf, type Rule } from '../../contract/check';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { Composer } from './composer-motion';

/** The options of a `<ScreenComposer>`. */
export interface ScreenComposerOptions {
  /** Where the subject belongs, in fractions of the view from its top left. @default [0.5, 0.5] */
  screen: readonly [x: number, y: number];
  /** The area round `screen` where the subject moves freely, in fractions of the view. @default [0, 0] */
  deadZone: readonly [width: number, height: number];
  /** The area round `screen` that the subject never leaves, in fractions of the view. @default [0.8, 0.8] */
  hardLimit: readonly [width: number, height: number];
  /** Seconds to bring the subject half the way back to the dead zone. @default 0.2 */
  halfLife: number;
  /** Frames where the subject will be in this many seconds; a pair is across and up. @default 0 */
  lookahead: number | readonly [x: number, y: number];
  /** Seconds for lookahead to take up half of a change in velocity. @default 0.3 */
  lookaheadHalfLife: number;
  /** `'rotate'` turns the camera; `'move'` slides it and keeps its direction. @default 'rotate' */
  mode: 'rotate' | 'move';
  /** A world shift added to the subject, such as from its feet to its head. @default [0, 0, 0] */
  offset: Vector3;
}

const DEFAULT_LIMIT = [0.8, 0.8] as const;

const isPair = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every(NON_NEGATIVE[0]);
const SIZE: Rule = [isPair, 'Pass [width, height] in fractions of the view, each 0 or more.'];

/** Keeps the shot's `lookAt`, or else its target, at a place on screen. */
export const ScreenComposerState: OptionsTrait<ScreenComposerOptions> =
  /* @__PURE__ */ defineModifier({
    id: 'composer',
    name: 'ScreenComposer',
    stage: 'aim',
    defaults: (): ScreenComposerOptions => ({
      screen: [0.5, 0.5],
      deadZone: [0, 0],
      hardLimit: DEFAULT_LIMIT,
      halfLife: 0.2,
      lookahead: 0,
      lookaheadHalfLife: 0.3,
      mode: 'rotate',
      offset: new Vector3(),
    }),
    rules: {
      screen: [
        (value) => isPair(value) && Math.max(...(value as number[])) <= 1,
        'Pass [x, y] in fractions of the view, each from 0 to 1.',
      ],
      deadZone: SIZE,
      hardLimit: SIZE,
      lookahead: [
        (value) => isPair(value) || NON_NEGATIVE[0](value),
        'Pass 0 or more seconds, or [x, y] of them.',
      ],
      mode: /* @__PURE__ */ oneOf('rotate', 'move'),
    },
    check({ deadZone, hardLimit }, owner): void {
      if (hardLimit !== DEFAULT_LIMIT && deadZone.some((size, i) => size > hardLimit[i])) {
        fail(owner, 'deadZone', deadZone, `Pass at most hardLimit ([${hardLimit.join(', ')}]).`);
      }
    },
    memory: () => new Composer(),
    update: (ctx, pose, state, composer) => composer.update(ctx, pose, state),
  });
