import { Vector3 } from 'three';
import type { Action } from '../../contract/action';
import { checkFields } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { SHAKE_RULES, type ShakeOptions } from '../../contract/shake-options';
import { sampleNoise } from '../../math/noise';

const RADIANS_PER_UNIT = 0.05;
/** Seconds to reach full strength, so that the first frame is no jump. */
const ATTACK = 0.03;

/**
 * An undamped action whose offset depends on the view's time since `start` alone: not on the frame
 * rate, nor on whether its shot was being updated.
 */
export function createShake(options: ShakeOptions, start: number, defaultSeed: number): Action {
  checkFields('shake()', options, SHAKE_RULES);
  const { amplitude = 0.3, duration = 0.5, frequency = 20, seed = defaultSeed } = options;
  const delta = { position: new Vector3(), rotation: new Vector3() };
  const isDone = ({ view }: ShotContext): boolean => view.time - start > duration - 1e-9;
  return {
    key: 'shake',
    damped: false,
    update(ctx) {
      if (isDone(ctx)) return;
      const age = ctx.view.time - start;
      const fade = (1 - age / duration) ** 2 * Math.min(age / ATTACK, 1);
      const reach = amplitude * fade * ctx.view.shakeScale;
      sampleNoise(seed, age * frequency, 0, delta.position).multiplyScalar(reach);
      sampleNoise(seed, age * frequency, 1, delta.rotation).multiplyScalar(
        reach * RADIANS_PER_UNIT
      );
      return delta;
    },
    isDone,
  };
}
