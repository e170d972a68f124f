import { checkBlend, type BlendOptions } from '../../contract/blend-options';
import { check, NON_NEGATIVE, TEXT } from '../../contract/check';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { SequencePlayer } from './sequence-player';

/** One step of a sequence: a blend into a shot, then a hold on it. */
export interface SequenceStep {
  /** The shot's name. */
  shot: string;
  /** Seconds to stay on it once the blend is over. */
  hold: number;
  /** The blend into it. Default: as the view's and the shot's props say. */
  blend?: BlendOptions;
}

/** Commands a sequence. A command shows in the next frame. */
export interface SequenceHandle {
  /** Seconds from the start. */
  readonly time: number;
  /** Seconds in all the blends and holds. */
  readonly duration: number;
  /** The index of the step on screen; −1 before the start and after the end. */
  readonly step: number;
  /** True while its time runs. */
  readonly isPlaying: boolean;
  /** Plays on from `time`, or from the start once it has ended. */
  play(): void;
  /** Holds the time, and so the shot or blend that is on screen. */
  pause(): void;
  /** Shows the sequence at this many seconds from its start. It plays on only if it was playing. */
  seek(seconds: number): void;
  /** Ends it now: the view blends back to its other shots, and `onEnd` is called. */
  skip(): void;
}

/** The options of a `<ShotSequence>`. */
export interface ShotSequenceOptions {
  /** The shots to show, in order. Each is active only through the sequence. @default [] */
  steps: readonly SequenceStep[];
  /** A change to true calls `play()`, and to false `pause()`. @default true */
  playing: boolean;
  /** Starts again after the last step, and so ends only by `skip()`. @default false */
  loop: boolean;
  /** Called when it has played to its end or been skipped. */
  onEnd?: () => void;
  /** Its handle. Read it from the trait; there is no need to pass one. */
  handle: SequenceHandle;
}

/** Shows named shots one after another. Add it to a view's entity. */
export const ShotSequenceState: OptionsTrait<ShotSequenceOptions> = /* @__PURE__ */ defineModifier({
  id: 'sequence',
  name: 'ShotSequence',
  defaults: (): ShotSequenceOptions => ({
    steps: [],
    playing: true,
    loop: false,
    onEnd: undefined,
    handle: new SequencePlayer(),
  }),
  rules: { steps: [Array.isArray, 'Pass [{ shot, hold, blend }, …].'] },
  check({ steps }, owner): void {
    steps.forEach((step, i) => {
      const name = `${owner} steps[${i}]`;
      check(name, 'shot', step?.shot, TEXT);
      check(name, 'hold', step.hold, NON_NEGATIVE);
      if (step.blend !== undefined) checkBlend(step.blend, `${name} blend`);
    });
  },
  memory: (ctx, state) => (state.handle as SequencePlayer).attach(ctx, state),
  changed(_ctx, { steps, playing }, _state, player): void {
    if (steps) player.setSteps(steps);
    if (playing) player.play();
    else if (playing === false) player.pause();
  },
  prepare: (ctx, state, player) => player.run(ctx, state),
  dispose: (_ctx, _state, player) => player.detach(),
});
