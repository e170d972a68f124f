import { MathUtils, Vector3 } from 'three';
import type { Action } from '../../contract/action';
import { checkFields } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { SHAKE_RULES, type ShakeOptions } from '../../contract/shake-options';
import { sampleNoise } from '../../math/noise';
import { readVector } from '../../math/vector';

const RADIANS_PER_UNIT = 0.05;
/** Seconds to reach full strength, so that the first frame is no jump. */
const ATTACK = 0.03;
/** Seconds for a kick to go out. */
const KICK_ATTACK = 0.06;

/** From 0 quickly out to 1, and gently back to rest at 0. */
function kickAt(age: number, duration: number): number {
  const peak = Math.min(KICK_ATTACK, duration / 3);
  return age < peak ? 1 - (1 - age / peak) ** 2 : 1 - MathUtils.smoothstep(age, peak, duration);
}

/**
 * An undamped action whose offset depends on the view's time since `start` alone: not on the frame
 * rate, nor on whether its shot was being updated.
 */
export function createShake(options: ShakeOptions, start: number, defaultSeed: number): Action {
  checkFields('shake()', options, SHAKE_RULES);
  const { amplitude = 0.3, duration = 0.5, frequency = 20, seed = defaultSeed } = options;
  const direction = options.direction && readVector(options.direction, new Vector3()).normalize();
  const delta = { position: new Vector3(), rotation: new Vector3() };
  const isDone = ({ view }: ShotContext): boolean => view.time - start > duration - 1e-9;
  return {
    key: 'shake',
    damped: false,
    update(ctx) {
      if (isDone(ctx)) return;
      const age = ctx.view.time - start;
      if (direction) {
        const push = amplitude * kickAt(age, duration) * ctx.view.shakeScale;
        const { x, y } = delta.position.copy(direction).multiplyScalar(push);
        delta.rotation.set(y, -x, 0).multiplyScalar(RADIANS_PER_UNIT);
        return delta;
      }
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
