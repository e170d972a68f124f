import { MathUtils } from 'three';
import { FINITE } from '../../contract/check';
import { defineRig } from '../../contract/define-part';
import { keepAwakeUnlessPaused } from '../../contract/game-time';
import type { OptionsTrait } from '../../contract/options-trait';
import { readTake } from './read-take';
import { LENS_TRACKS, type Take, type Tracks } from './take';
import { sampleTrack, TIME_SLACK } from './track';

/** The options of a `<TakeRig>`. */
export interface TakeRigOptions {
  /** What `recordTake` gave, or its JSON text. Required. */
  take?: Take | string;
  /** Seconds into the take. Playing keeps it current. Default: from the start. */
  time?: number;
  /** Seconds of the take for each second; below 0 plays it backward. Default 1, or 0 if `time` is given. */
  speed?: number;
  /** Goes round from its end to its start. @default false */
  loop: boolean;
}

interface Playback {
  tracks: Tracks;
  /** The app has set the time, so it plays only if given a `speed`. */
  isScrubbed: boolean;
  /** The next frame shows exactly the time that it has. */
  hasSought: boolean;
}

const OWNER = '<TakeRig>';

const numbers: number[] = [];

/** Plays or scrubs a take: its pose, and its lens. */
export const TakeRigState: OptionsTrait<TakeRigOptions> = /* @__PURE__ */ defineRig<
  TakeRigOptions,
  Playback
>({
  id: 'take',
  name: 'TakeRig',
  defaults: () => ({ take: undefined, time: undefined, speed: undefined, loop: false }),
  liveOptions: ['time'],
  rules: { time: FINITE, speed: FINITE },
  check: ({ take }, owner) => void readTake(owner, take!),
  memory: (_ctx, { take, time }) => ({
    tracks: readTake(OWNER, take!),
    isScrubbed: time !== undefined,
    hasSought: true,
  }),
  changed(_ctx, changes, options, playback): void {
    playback.tracks = readTake(OWNER, options.take!);
    if ('time' in changes) playback.isScrubbed = changes.time !== undefined;
    // Another take plays from its own start.
    else if ('take' in changes && !playback.isScrubbed) options.time = 0;
    playback.hasSought ||= 'time' in changes || 'take' in changes;
  },
  update(ctx, pose, options, playback): void {
    const { tracks } = playback;
    const { duration } = tracks;
    const speed = options.speed ?? (playback.isScrubbed ? 0 : 1);
    const reached = (options.time ?? 0) + (playback.hasSought ? 0 : speed * ctx.dt);
    const wraps = options.loop && duration > 0 && (reached < 0 || reached > duration + TIME_SLACK);
    const time = (options.time = wraps
      ? MathUtils.euclideanModulo(reached, duration)
      : MathUtils.clamp(reached, 0, duration));
    playback.hasSought = false;
    // A still stretch of the take changes no pose, and must pass all the same.
    if (speed !== 0 && (options.loop || time !== (speed > 0 ? duration : 0)))
      keepAwakeUnlessPaused(ctx);

    pose.position.fromArray(sampleTrack(tracks.position, time, numbers));
    pose.rotation.fromArray(sampleTrack(tracks.rotation, time, numbers)).normalize();
    for (let i = 0; i < LENS_TRACKS.length; i++) {
      pose[LENS_TRACKS[i]] = sampleTrack(tracks[LENS_TRACKS[i]], time, numbers)[0];
    }
    // A take says where the camera was: collision must not pull it off.
    pose.pivot = null;
  },
  // Its `time` has been carried over, and must not pass for the app's.
  resume: (_ctx, _options, playback, former) => void (playback.isScrubbed = former.isScrubbed),
  save: (_ctx, _options, { hasSought, isScrubbed }) => ({ hasSought, isScrubbed }),
  load: (_ctx, _options, playback, saved) => void Object.assign(playback, saved),
});
