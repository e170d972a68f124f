import {
  AnimationClip,
  MathUtils,
  PropertyBinding,
  Quaternion,
  QuaternionKeyframeTrack,
  VectorKeyframeTrack,
} from 'three';
import { check, fail, TEXT } from '../../contract/check';
import { readTake } from './read-take';
import type { Take } from './take';
import { isJoined, sampleTrack, type Track } from './track';

/** How far a straight line between two of the clip's keys may stray from the take's curve. */
const POSITION_TOLERANCE = 1e-4;
const ROTATION_TOLERANCE = 2e-5;
/** Seconds. No stretch is split finer than this. */
const SHORTEST = 1 / 960;

/** A track's curve as straight pieces, since those are what every exporter and engine agrees on. */
function toStraightPieces(track: Track, tolerance: number): [times: number[], values: number[]] {
  const times: number[] = [];
  const values: number[] = [];
  const valueAt = (time: number): number[] => {
    const value = sampleTrack(track, time, []);
    const length = track.size === 4 ? Math.hypot(...value) : 1;
    return value.map((item) => item / length);
  };
  const add = (time: number, value: number[]): void => {
    times.push(time);
    values.push(...value);
  };
  const split = (from: number, to: number): void => {
    const [a, b] = [valueAt(from), valueAt(to)];
    // An S-shaped stretch crosses the line in the middle, so it is judged at the thirds.
    const isStraight = [1 / 3, 2 / 3].every((t) => {
      const line =
        track.size === 4 ? slerp(a, b, t) : a.map((item, i) => MathUtils.lerp(item, b[i], t));
      return valueAt(MathUtils.lerp(from, to, t)).every(
        (item, i) => Math.abs(item - line[i]) <= tolerance
      );
    });
    if (isStraight || to - from < 2 * SHORTEST) return add(to, b);
    split(from, (from + to) / 2);
    split((from + to) / 2, to);
  };

  track.times.forEach((time, key) => {
    if (isJoined(track, key - 1)) return split(track.times[key - 1], time);
    // A cut is two keys just before it, as close as 32-bit times can tell apart.
    const gap = Math.max(1e-5, time * 2 ** -21);
    if (key > 0 && time - 3 * gap > times.at(-1)!) {
      add(time - 2 * gap, values.slice(-track.size));
      add(time - gap, valueAt(time));
    }
    add(time, valueAt(time));
  });
  return [times, values];
}

function slerp(a: number[], b: number[], t: number): number[] {
  return new Quaternion().fromArray(a).slerp(new Quaternion().fromArray(b), t).toArray();
}

/**
 * A take's path as a three.js clip, which an `AnimationMixer` plays and `GLTFExporter` writes. It
 * moves the object of this `name` (default: the mixer's root). glTF cannot animate a lens.
 */
export function takeToClip(take: Take | string, name: string = ''): AnimationClip {
  check('takeToClip()', 'name', name, TEXT);
  const { position, rotation, duration } = readTake('takeToClip()', take);
  const node = PropertyBinding.sanitizeNodeName(name);
  if (node !== name)
    fail('takeToClip()', 'name', name, `three.js cannot bind that. Name the object '${node}'.`);
  return new AnimationClip('take', duration, [
    new VectorKeyframeTrack(`${name}.position`, ...toStraightPieces(position, POSITION_TOLERANCE)),
    new QuaternionKeyframeTrack(
      `${name}.quaternion`,
      ...toStraightPieces(rotation, ROTATION_TOLERANCE)
    ),
  ]);
}
