import { Vector3 } from 'three';
import { fail, NON_NEGATIVE, oneOf, type Rule } from '../../contract/check';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { Composer } from './composer-motion';
import type { ScreenComposerOptions } from './composer-options';

export type { ScreenComposerOptions };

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
    save: (_ctx, _state, memory) => saveRecord(memory),
    load: (_ctx, _state, _memory, saved) => loadRecord(saved),
    warp: (_ctx, _state, composer, warp) => composer.warp(warp),
    update: (ctx, pose, state, composer) => composer.update(ctx, pose, state),
  });
