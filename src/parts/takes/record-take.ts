import { fail } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { CameraOutput, IsBlending } from '../../contract/output-traits';
import { CameraView } from '../../contract/view-options';
import type { CameraHandle } from '../../core/api';
import { dropKeys } from './drop-keys';
import { LENS_TRACKS, mapTracks, packTrack, roundTime, type Take, type TrackName } from './take';
import { createTrack, TIME_SLACK, type Track } from './track';
/** A take that is being recorded. */
export interface TakeRecorder {
  /** Ends the recording, and gives the take. Later calls give the same one. */
  stop(): Take;
}

/** How finely each value is stored, and how far playback may stray from it. */
type Precision = readonly [unit: number, tolerance: number];

/** World units, for a camera that is at least `FULL_SCALE` from its focus; a nearer one gets finer ones. */
const POSITION: Precision = [5e-4, 6e-4];
const FULL_SCALE = 2;
/** In a quaternion's own numbers, which change by half the angle: 0.01° and 0.035°. */
const ROTATION: Precision = [1e-4, 3e-4];
/** As shares of the value's leading digit. */
const LENS: Precision = [1e-6, 5e-5];
/** Stands for a `far` of Infinity, which JSON cannot hold. */
const FARTHEST = 1e15;

function precisionOf(name: TrackName, { values }: Track, distances: number[]): Precision {
  if (name === 'rotation') return ROTATION;
  const least = values.reduce((low, value) => Math.min(low, Math.abs(value) || Infinity), FARTHEST);
  const middle = distances.sort((a, b) => a - b)[distances.length >> 1];
  const size = name === 'position' ? Math.min(middle / FULL_SCALE, 1) || 1 : least;
  const scale = 10 ** Math.floor(Math.log10(size));
  const [unit, tolerance] = name === 'position' ? POSITION : LENS;
  return [Number((unit * scale).toPrecision(1)), tolerance * scale];
}

/** Records a view's final pose and lens in every frame from now on, until `stop()`. */
export function recordTake(handle: CameraHandle): TakeRecorder {
  const owner = 'recordTake()';
  if (!handle?.entity?.has(CameraView)) {
    fail(owner, 'handle', handle, "Pass a view's handle: a <CameraRenderer> ref's current value.");
  }
  const view = handle.entity;
  const frames = mapTracks((_name, size) => createTrack(size));
  const distances: number[] = [];
  const output = view.get(CameraOutput)!;
  const lastRotation = output.rotation.clone();
  let last: { live: ShotContext | null; time: number; isCut: boolean } | null = null;
  let take: Take | undefined;

  /** The frame that the view has finished, which is the one before any that is running. */
  function addFrame(time: number, isCut: boolean): void {
    const { position, rotation } = output;
    // Of a turn's two quaternions, the one beside the last.
    const sign = rotation.dot(lastRotation) < 0 ? -1 : 1;
    lastRotation.set(sign * rotation.x, sign * rotation.y, sign * rotation.z, sign * rotation.w);
    // A frame that took no time stands in for the one before.
    const count = distances.length;
    const at =
      count > 0 && time - frames.position.times[count - 1] < 2 * TIME_SLACK ? count - 1 : count;
    position.toArray(frames.position.values, 3 * at);
    lastRotation.toArray(frames.rotation.values, 4 * at);
    distances[at] = output.focusDistance;
    for (const name of LENS_TRACKS) frames[name].values[at] = Math.min(output[name], FARTHEST);
    for (const name in frames) {
      frames[name as TrackName].times[at] = time;
      if (isCut) frames[name as TrackName].cuts.add(at);
    }
  }
  const addLastFrame = (): void =>
    addFrame(last?.time ?? 0, !!last?.isCut && !(handle.world.has(view) && view.has(IsBlending)));

  const cancel = handle.addAction({
    key: 'recordTake',
    damped: false,
    update(ctx): void {
      const { live, hasPose } = ctx.view;
      if (hasPose) addLastFrame();
      last ??= { live, time: 0, isCut: false };
      if (hasPose) last.time += ctx.realDt;
      last.isCut = live.snap || live !== last.live;
      last.live = live;
    },
    isDone: () => false,
  });

  return {
    stop(): Take {
      if (take) return take;
      cancel();
      addLastFrame();
      const tracks = mapTracks((name) => {
        const [unit, tolerance] = precisionOf(name, frames[name], distances);
        return packTrack(dropKeys(frames[name], unit, tolerance), unit);
      });
      return (take = { version: 1, duration: roundTime(last?.time ?? 0), ...tracks });
    },
  };
}
