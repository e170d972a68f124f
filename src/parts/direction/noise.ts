import { Vector3 } from 'three';
import { NON_NEGATIVE, oneOf } from '../../contract/check';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { Damper } from '../../math/damping';
import { sampleNoise } from '../../math/noise';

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
/** Two layers for each preset: changes of direction a second, world units, radians. */
const LAYERS = [
  [0.6, 0.03, 0.012],
  [2.3, 0.006, 0.003],
  [9, 0.015, 0.0012],
  [27, 0.012, 0.0016],
  [7, 0.2, 0.014],
  [21, 0.1, 0.009],
] as const;
const FADE_HALF_LIFE = 0.08;

class Noise {
  /** Each preset's strength, in the order of `PRESETS`. */
  readonly gains = new Vector3();
  readonly damper = new Damper();
  /** The shot's time, sped up by `frequency`. Summed, so that a change of pace is no jump. */
  clock = 0;
  time = 0;
  phase = NaN;
  reach = NaN;
  seed = 0;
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
  update(ctx, _pose, state, noise): void {
    const { gains, damper } = noise;
    goal.x = state.preset === PRESETS[0] ? state.amplitude : 0;
    goal.y = state.preset === PRESETS[1] ? state.amplitude : 0;
    goal.z = state.preset === PRESETS[2] ? state.amplitude : 0;
    damper.halfLife = FADE_HALF_LIFE;
    damper.prepare(ctx).dampVector(gains, goal, goal);
    noise.clock += (ctx.time - noise.time) * state.frequency;
    noise.time = ctx.time;
    noise.seed = state.seed | 0;
    for (let i = 0; i < LAYERS.length; i++) {
      const layer = LAYERS[i];
      const gain = (i < 2 ? gains.x : i < 4 ? gains.y : gains.z) * ctx.view.shakeScale;
      if (gain === 0) continue;
      noise.phase = noise.clock * layer[0];
      noise.reach = gain * layer[1];
      ctx.shake.position.add(sampleNoise(noise, 2 * i, sample));
      noise.reach = gain * layer[2];
      ctx.shake.rotation.add(sampleNoise(noise, 2 * i + 1, sample));
      ctx.keepAwake();
    }
  },
});
