import { Vector3 } from 'three';
import type { Action } from '../../contract/action';
import { checkFields } from '../../contract/check';
import { SHAKE_RULES, type ShakeOptions } from '../../contract/shake-options';
import { sampleNoise } from '../../math/noise';

const RADIANS_PER_UNIT = 0.05;
/** Seconds to reach full strength, so that the first frame is no jump. */
const ATTACK = 0.03;

let nextSeed = 1;

/**
 * An undamped action whose offset depends on the view's time since `start` alone: not on the frame
 * rate, nor on whether its shot was being updated.
 */
export function createShake(options: ShakeOptions, start: number): Action {
  checkFields('shake()', options, SHAKE_RULES);
  const { amplitude = 0.3, duration = 0.5, frequency = 20, seed = nextSeed++ } = options;
  const cursor = { phase: 0, seed: seed | 0, age: 0, reach: 0 };
  const delta = { position: new Vector3(), rotation: new Vector3() };
  return {
    key: 'shake',
    damped: false,
    update(ctx) {
      cursor.age = ctx.view.time - start;
      cursor.phase = cursor.age * frequency;
      if (cursor.age > duration - 1e-9) return;
      const fade = 1 - cursor.age / duration;
      cursor.reach =
        amplitude * fade * fade * Math.min(cursor.age / ATTACK, 1) * ctx.view.shakeScale;
      sampleNoise(cursor.seed, cursor.phase, 0, delta.position).multiplyScalar(cursor.reach);
      cursor.reach *= RADIANS_PER_UNIT;
      sampleNoise(cursor.seed, cursor.phase, 1, delta.rotation).multiplyScalar(cursor.reach);
      return delta;
    },
    isDone: () => cursor.age > duration - 1e-9,
  };
}
