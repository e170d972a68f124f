import { Vector3 } from 'three';
import { NON_NEGATIVE, oneOf } from '../../contract/check';
import { defineModifier } from '../../contract/define-part';
import { keepAwakeUnlessPaused } from '../../contract/game-time';
import type { OptionsTrait } from '../../contract/options-trait';
import { Damper } from '../../math/damping';
import { sampleNoise } from '../../math/noise';
import { loadRecord, saveRecord } from '../../math/saved-record';

/** A kind of noise: an operator's sway, an engine's buzz, or a bombardment. */
export type NoisePreset = 'handheld' | 'rumble' | 'explosion';

/** The options of a `<CameraNoise>`. */
export interface CameraNoiseOptions {
  /** The kind of noise. A change fades over. @default 'handheld' */
  preset: NoisePreset;
  /** Multiplies the preset's strength; 0 is still. A change fades over. @default 1 */
  amplitude: number;
  /** Multiplies the preset's pace. @default 1 */
  frequency: number;
  /** An integer. The same seed gives the same noise. @default 0 */
  seed: number;
}

const PRESETS = ['handheld', 'rumble', 'explosion'] as const;
/** Two layers for each preset: changes of direction a second, world units and radians. */
const LAYERS = [
  { rate: 0.6, shift: 0.03, turn: 0.012 },
  { rate: 2.3, shift: 0.006, turn: 0.003 },
  { rate: 9, shift: 0.015, turn: 0.0012 },
  { rate: 27, shift: 0.012, turn: 0.0016 },
  { rate: 7, shift: 0.2, turn: 0.014 },
  { rate: 21, shift: 0.1, turn: 0.009 },
] as const;
const FADE_HALF_LIFE = 0.08;

class Noise {
  /** Each preset's strength, in the order of `PRESETS`. */
  readonly gains = new Vector3();
  readonly damper = new Damper();
  /** The shot's time, sped up by `frequency`. Summed, so that a change of pace is no jump. */
  clock = 0;
  /** The shot's time when it last ran. */
  time = 0;
}

const goal = /* @__PURE__ */ new Vector3();
const sample = /* @__PURE__ */ new Vector3();

/** Shakes its shot without end. On a view, it shakes every shot that has no noise of its own. */
export const CameraNoiseState: OptionsTrait<CameraNoiseOptions> = /* @__PURE__ */ defineModifier({
  id: 'noise',
  name: 'CameraNoise',
  stage: 'noise',
  shared: true,
  defaults: (): CameraNoiseOptions => ({ preset: 'handheld', amplitude: 1, frequency: 1, seed: 0 }),
  rules: {
    preset: /* @__PURE__ */ oneOf('handheld', 'rumble', 'explosion'),
    amplitude: NON_NEGATIVE,
    frequency: NON_NEGATIVE,
  },
  memory: () => new Noise(),
  save: (_ctx, _state, memory) => saveRecord(memory),
  load: (_ctx, _state, _memory, saved) => loadRecord(saved),
  // Nothing in its memory is a place, so a warp need not make it snap.
  warp() {},
  update(ctx, _pose, state, noise): void {
    const { gains, damper } = noise;
    const { position, rotation } = ctx.shake;
    goal.set(0, 0, 0).setComponent(PRESETS.indexOf(state.preset), state.amplitude);
    damper.halfLife = FADE_HALF_LIFE;
    damper.prepare(ctx).dampVector(gains, goal, goal);
    noise.clock += (ctx.time - noise.time) * state.frequency;
    noise.time = ctx.time;
    for (let i = 0; i < LAYERS.length; i++) {
      const { rate, shift, turn } = LAYERS[i];
      const gain = gains.getComponent(Math.floor(i / 2)) * ctx.view.shakeScale;
      if (gain === 0) continue;
      const phase = noise.clock * rate;
      position.addScaledVector(sampleNoise(state.seed, phase, 2 * i, sample), gain * shift);
      rotation.addScaledVector(sampleNoise(state.seed, phase, 2 * i + 1, sample), gain * turn);
      keepAwakeUnlessPaused(ctx);
    }
  },
});
