import { roundTime } from './take';
import { createTrack, sampleTrack, type Track } from './track';

/** A step this many times as long as those before and after it is a jump, and is kept as a cut. */
const JUMP_RATIO = 8;

function distance(a: number[], at: number, b: number[], to: number, size: number): number {
  let sum = 0;
  for (let item = 0; item < size; item++) sum += (a[at * size + item] - b[to * size + item]) ** 2;
  return Math.sqrt(sum);
}

/** The frames at which a value jumps: where the view cut, and wherever else it leapt. */
function findCuts({ size, times, values, cuts }: Track, tolerance: number): Set<number> {
  const stepTo = (frame: number): number =>
    frame > 0 && frame < times.length ? distance(values, frame, values, frame - 1, size) : 0;
  const speedTo = (frame: number): number => stepTo(frame) / (times[frame] - times[frame - 1]) || 0;
  const isJump = (frame: number): boolean =>
    stepTo(frame) > tolerance &&
    (cuts.has(frame) ||
      speedTo(frame) > JUMP_RATIO * Math.max(speedTo(frame - 1), speedTo(frame + 1)));
  return new Set([...times.keys()].filter(isJump));
}

/**
 * Keeps those of a recording's frames that are needed to give all of them back within `tolerance`,
 * with their values rounded to `unit`. It starts from the ends, and in each round adds the frame
 * that is furthest off between each two keys.
 */
export function dropKeys(frames: Track, unit: number, tolerance: number): Track {
  const { size, times, values } = frames;
  const cuts = findCuts(frames, tolerance);
  const isKept = times.map(
    (_, i) => i === 0 || i === times.length - 1 || cuts.has(i) || cuts.has(i + 1)
  );
  const sample: number[] = [];
  for (;;) {
    const track = createTrack(size);
    times.forEach((time, i) => {
      if (!isKept[i]) return;
      if (cuts.has(i)) track.cuts.add(track.times.length);
      track.times.push(roundTime(time));
      for (let item = 0; item < size; item++)
        track.values.push(Math.round(values[i * size + item] / unit) * unit);
    });
    let isDone = true;
    for (let i = 1, worst = -1, most = tolerance; i < times.length; i++) {
      if (!isKept[i]) {
        const error = distance(sampleTrack(track, times[i], sample), 0, values, i, size);
        if (error > most) [worst, most] = [i, error];
      } else if (worst >= 0) {
        isKept[worst] = true;
        [isDone, worst, most] = [false, -1, tolerance];
      }
    }
    if (isDone) return track;
  }
}
