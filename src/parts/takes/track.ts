import { MathUtils } from 'three';

/** Values over time. Between cuts they follow a smooth curve; before a cut the last one holds. */
export interface Track {
  /** How many numbers a value has. */
  readonly size: number;
  /** Seconds, rising. */
  readonly times: number[];
  /** `size` numbers for each time. */
  readonly values: number[];
  /** The keys that are cut to, by index. */
  readonly cuts: Set<number>;
}

/** Seconds. Times are stored to a microsecond, and a frame that falls on a cut must show it. */
export const TIME_SLACK = 2e-6;

export function createTrack(size: number): Track {
  return { size, times: [], values: [], cuts: new Set() };
}

/** The last key at or before `time`, or the first. */
export function keyAt({ times }: Track, time: number): number {
  let low = 0;
  for (let high = times.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time + TIME_SLACK) low = middle;
    else high = middle;
  }
  return low;
}

/** True if a curve runs from this key to the next. */
export function isJoined({ times, cuts }: Track, key: number): boolean {
  return key >= 0 && key + 1 < times.length && !cuts.has(key + 1);
}

function slopeAfter({ size, times, values }: Track, key: number, item: number): number {
  return (
    (values[(key + 1) * size + item] - values[key * size + item]) / (times[key + 1] - times[key])
  );
}

/** The slope at a key: that of the parabola through it and its neighbours. */
function slopeAt(track: Track, key: number, item: number): number {
  const { times } = track;
  if (!isJoined(track, key - 1)) return slopeAfter(track, key, item);
  const before = slopeAfter(track, key - 1, item);
  if (!isJoined(track, key)) return before;
  const after = slopeAfter(track, key, item);
  // Beside a stretch of rest the curve must be flat, or the resting camera would stir.
  if (before === 0 || after === 0) return 0;
  const share = (times[key] - times[key - 1]) / (times[key + 1] - times[key - 1]);
  return before + (after - before) * share;
}

/** Writes a track's value at `time` to `out`: a cubic Hermite curve through the keys. */
export function sampleTrack(track: Track, time: number, out: number[]): number[] {
  const { size, times, values } = track;
  const key = keyAt(track, time);
  const span = isJoined(track, key) ? times[key + 1] - times[key] : 0;
  const t = span > 0 ? MathUtils.clamp((time - times[key]) / span, 0, 1) : 0;
  for (let item = 0; item < size; item++) {
    const from = (out[item] = values[key * size + item]);
    if (t === 0) continue;
    const to = values[(key + 1) * size + item];
    const bend = (1 - t) * slopeAt(track, key, item) - t * slopeAt(track, key + 1, item);
    out[item] += (to - from) * t * t * (3 - 2 * t) + span * t * (1 - t) * bend;
    // A lens value that overshot could be one that no lens has.
    if (size === 1) out[0] = MathUtils.clamp(out[0], Math.min(from, to), Math.max(from, to));
  }
  return out;
}
