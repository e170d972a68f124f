import type { Vector3 } from 'three';

/** A place in a noise signal. Its numbers live in fields, which V8 does not box. */
export interface NoiseCursor {
  /** Seconds times frequency: the signal changes course once a unit. */
  phase: number;
  /** Any integer; the same seed gives the same signal. */
  seed: number;
  /** The most that the signal strays from 0. */
  reach: number;
}

const sample = new Float64Array(3);

/** An integer from −32768 to 32767 that looks random. */
function hash(cell: number, seed: number): number {
  let bits = Math.imul(cell ^ Math.imul(seed, 0x27d4eb2d), 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) >> 16;
}

/**
 * Three smooth, unrelated signals within `reach`, for each `channel`. three's `ImprovedNoise` has no
 * seed, repeats after 256 units and boxes four numbers a call.
 */
export function sampleNoise(cursor: NoiseCursor, channel: number, out: Vector3): Vector3 {
  for (let axis = 0; axis < 3; axis++) {
    const lane = channel * 3 + axis;
    const seed = (Math.imul(cursor.seed, 64) + lane) & 0xfffffff;
    // Staggered, so that the axes do not all turn round together.
    const phase = cursor.phase + lane * 0.382;
    const cell = Math.floor(phase);
    const t = phase - cell;
    const from = hash(cell & 0xfffffff, seed);
    const to = hash((cell + 1) & 0xfffffff, seed);
    sample[axis] = ((from + (to - from) * t * t * (3 - 2 * t)) / 32768) * cursor.reach;
  }
  return out.fromArray(sample);
}
