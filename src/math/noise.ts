import type { Vector3 } from 'three';

/** An integer from −32768 to 32767 that looks random. */
function hash(cell: number, seed: number): number {
  let bits = Math.imul(cell ^ Math.imul(seed, 0x27d4eb2d), 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) >> 16;
}

/**
 * Writes three smooth, unrelated signals within ±1. They change course once for each unit of
 * `phase`, and each whole `seed` and `channel` gives three others. three.js's `ImprovedNoise` has
 * no seed, and repeats after 256 units.
 */
export function sampleNoise(seed: number, phase: number, channel: number, out: Vector3): Vector3 {
  for (let axis = 0; axis < 3; axis++) {
    const signal = channel * 3 + axis;
    const signalSeed = (Math.imul(seed, 64) + signal) & 0xfffffff;
    // Staggered, so that the axes do not all turn round together.
    const staggered = phase + signal * 0.382;
    const cell = Math.floor(staggered);
    const t = staggered - cell;
    const from = hash(cell & 0xfffffff, signalSeed);
    const to = hash((cell + 1) & 0xfffffff, signalSeed);
    out.setComponent(axis, (from + (to - from) * t * t * (3 - 2 * t)) / 32768);
  }
  return out;
}
