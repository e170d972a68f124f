/** Seeded chance (mulberry32). All of its state is `source.seed`, so play can be wound back. */
export function createRandom(source: { seed: number }) {
  function next() {
    let bits = (source.seed = (source.seed + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }
  const between = (low: number, high: number) => low + (high - low) * next();
  const whole = (low: number, high: number) => Math.floor(between(low, high + 1));
  return {
    between,
    whole,
    chance: (odds: number) => next() < odds,
    pick: <T>(list: readonly T[]) => list[whole(0, list.length - 1)],
    point: (reach: number): [number, number, number] => [
      between(-reach, reach),
      between(0, reach / 2),
      between(-reach, reach),
    ],
  };
}

export type Random = ReturnType<typeof createRandom>;

export const seedOf = (name: string) =>
  [...name].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 7);
