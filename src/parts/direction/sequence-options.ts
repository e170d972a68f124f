import type { BlendOptions } from '../../contract/blend-options';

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
  /** Holds it at this share of its duration, from 0 to 1, in place of its clock. A function is read each frame. Default: none. */
  progress?: number | (() => number);
  /** Starts again after the last step, and so ends only by `skip()`. @default false */
  loop: boolean;
  /** Called when it has played to its end or been skipped. */
  onEnd?: () => void;
  /** Its handle. Read it from the trait; there is no need to pass one. */
  handle: SequenceHandle;
}
