import type { Track } from './track';

/** One of a take's values over time, as docs/takes.md describes. */
export interface TakeTrack {
  /** Microseconds from the key before; the first is from the start. */
  steps: number[];
  /** What 1 in `values` stands for. */
  unit: number;
  /** For each key and each of its numbers, how much the change from the key before has changed. */
  values: number[];
  /** The keys that are cut to, by index. */
  cuts: number[];
}

/** A camera's pose and lens over time: plain JSON, which every later release can play. */
export interface Take {
  /** The format's version. */
  version: 1;
  /** Seconds. */
  duration: number;
  /** x, y and z, in world units. */
  position: TakeTrack;
  /** A quaternion's x, y, z and w. */
  rotation: TakeTrack;
  /** The vertical field of view in radians. */
  fovY: TakeTrack;
  /** The lens's zoom factor. */
  zoom: TakeTrack;
  /** The near clip distance, in world units. */
  near: TakeTrack;
  /** The far clip distance, in world units. */
  far: TakeTrack;
}

export const LENS_TRACKS = ['fovY', 'zoom', 'near', 'far'] as const;

export type TrackName = 'position' | 'rotation' | (typeof LENS_TRACKS)[number];

/** A take that is ready to play. */
export type Tracks = Record<TrackName, Track> & { duration: number };

/** Makes something for each of a take's tracks, from its name and how many numbers its values have. */
export function mapTracks<Made>(
  make: (name: TrackName, size: number) => Made
): Record<TrackName, Made> {
  const lens = Object.fromEntries(LENS_TRACKS.map((name) => [name, make(name, 1)]));
  return { position: make('position', 3), rotation: make('rotation', 4), ...lens } as Record<
    TrackName,
    Made
  >;
}

const MICROSECONDS = 1e6;

/** Rounds seconds to what a take can store. */
export function roundTime(seconds: number): number {
  return Math.round(seconds * MICROSECONDS) / MICROSECONDS;
}

/** Smooth motion changes its speed little from key to key, so these are short numbers. */
export function packTrack({ size, times, values, cuts }: Track, unit: number): TakeTrack {
  const at = (index: number): number => (index < 0 ? 0 : Math.round(values[index] / unit));
  const change = (index: number): number => (index < size ? 0 : at(index) - at(index - size));
  return {
    steps: times.map((time, key) => Math.round((time - (times[key - 1] ?? 0)) * MICROSECONDS)),
    unit,
    // Adding 0 turns −0, which JSON cannot hold, into 0.
    values: values.map((_, i) => (i < size ? at(i) : change(i) - change(i - size)) + 0),
    cuts: [...cuts],
  };
}

export function unpackTrack({ steps, unit, values, cuts }: TakeTrack, size: number): Track {
  const levels = values.slice(0, size);
  const changes = levels.map(() => 0);
  let elapsed = 0;
  return {
    size,
    times: steps.map((step) => (elapsed += step) / MICROSECONDS),
    values: values.map(
      (value, i) => unit * (i < size ? value : (levels[i % size] += changes[i % size] += value))
    ),
    cuts: new Set(cuts),
  };
}
