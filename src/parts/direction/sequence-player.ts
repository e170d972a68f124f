import { MathUtils } from 'three';
import { check, FINITE } from '../../contract/check';
import type { Cue, ShotContext } from '../../contract/context';
import { keepAwakeUnlessPaused } from '../../contract/game-time';
import { loadRecord, saveRecord, type SavedRecord } from '../../math/saved-record';
import type { SequenceHandle, SequenceStep, ShotSequenceOptions } from './sequence-options';

/** Seconds allowed for rounding: sixty frames of 1/60 do not sum to exactly 1. */
const SLACK = 1e-9;

/** A step on the timeline. */
interface Clip {
  step: SequenceStep;
  shot: ShotContext | undefined;
  start: number;
  blendDuration: number;
}

interface SavedPlayer {
  record: SavedRecord;
  playing: boolean;
}

/** Keeps a sequence's time, and opens the gate of the shot that the time falls in. */
export class SequencePlayer implements SequenceHandle {
  time = 0;
  duration = 0;
  step = -1;
  /** Told of a shot that is not there when the steps are first run. Default: a warning. */
  onMissing: ((error: Error) => void) | null = null;
  /** Idle and ended leave the view to other shots. Null until the `playing` option is known. */
  private status: 'idle' | 'playing' | 'paused' | 'ending' | 'ended' | null = null;
  private ctx: ShotContext | null = null;
  private clips: Clip[] = [];
  private areClipsNew = false;
  /** React has shown it again, perhaps before its shots, so a missing one is no mistake. */
  private isBack = false;
  /** The time was set, so the next frame shows exactly that. */
  private hasSought = false;
  /** What the first step blends from; null for a cut. */
  private origin: ShotContext | null = null;
  private cue: Cue = {};
  /** Options that changed after a loaded snapshot was taken. They act later, as a load may set no gate. */
  private pending: Partial<ShotSequenceOptions> | null = null;

  get isPlaying(): boolean {
    return this.status === 'playing';
  }

  play(): void {
    if (this.status === 'ended' || this.status === 'ending') this.rewind();
    this.command('playing');
  }

  pause(): void {
    if (this.isPlaying || !this.status)
      this.status = this.step < 0 && !this.hasSought ? 'idle' : 'paused';
  }

  seek(seconds: number): void {
    check('seek()', 'seconds', seconds, FINITE);
    this.time = Math.max(seconds, 0);
    this.hasSought = true;
    // Before it is attached, the `playing` option has yet to say which.
    if (this.status) this.command(this.isPlaying ? 'playing' : 'paused');
  }

  skip(): void {
    if (this.status !== 'ended') this.command('ending');
  }

  attach(ctx: ShotContext, state: ShotSequenceOptions): this {
    this.ctx = ctx;
    this.isBack = this.step >= 0;
    if (!this.origin?.isAlive) this.origin = null;
    this.status ??= state.playing ? 'playing' : this.hasSought ? 'paused' : 'idle';
    this.setSteps(state.steps);
    return this;
  }

  detach(): void {
    this.setSteps([]);
    this.ctx = this.pending = null;
  }

  change(changes: Partial<ShotSequenceOptions>): void {
    const { steps, playing } = { ...this.pending, ...changes };
    this.pending = null;
    if (steps) this.setSteps(steps);
    if (playing) this.play();
    else if (playing === false) this.pause();
  }

  save({ playing }: ShotSequenceOptions): unknown {
    const record = saveRecord(this, 'ctx', 'origin', 'shot', 'step', 'blend', 'from', 'pending');
    return { record, playing } satisfies SavedPlayer;
  }

  load({ steps, playing }: ShotSequenceOptions, saved: unknown): void {
    const before = saved as SavedPlayer;
    loadRecord(before.record);
    const { clips } = this;
    const isSame =
      steps.length === clips.length && steps.every((step, i) => step === clips[i].step);
    if (!isSame || this.pending?.steps) this.pending = { ...this.pending, steps };
    if (playing !== before.playing) this.pending = { ...this.pending, playing };
  }

  private setSteps(steps: readonly SequenceStep[]): void {
    const { clips } = this;
    // An inline `ease` makes new steps in each render, which must not restart a blend.
    if (
      steps.length === clips.length &&
      steps.every(({ shot }, i) => shot === clips[i].step.shot)
    ) {
      clips.forEach((clip, i) => (clip.step = steps[i]));
      return this.layOut(this.ctx!);
    }
    for (const { shot } of clips) shot?.setGate(this, null);
    this.clips = steps.map((step) => ({ step, shot: undefined, start: 0, blendDuration: 0 }));
    this.areClipsNew = true;
    this.findShots();
  }

  /** One frame. */
  run(ctx: ShotContext, state: ShotSequenceOptions): void {
    if (this.pending) this.change(this.pending);
    const { clips } = this;
    let isStale = this.areClipsNew;
    for (let i = 0; i < clips.length; i++) isStale ||= !clips[i].shot?.isAlive;
    const hasFound = isStale && this.findShots();
    if (isStale) this.reportMissing(ctx);
    const mustCue = this.hasSought || this.areClipsNew || hasFound;
    this.areClipsNew = this.isBack = false;
    const progress = clips.length > 0 ? state.progress : undefined;
    if (progress === undefined && (this.status === 'idle' || this.status === 'ended')) return;

    if (this.step < 0) {
      const { hasPose, live } = ctx.view;
      // Started again on its own first shot, it still has the origin of the last run.
      if (live !== clips[0]?.shot) this.origin = hasPose ? live : null;
      this.layOut(ctx);
    }
    let hasWrapped = false;
    if (progress !== undefined) this.scrub(typeof progress === 'number' ? progress : progress());
    else if (this.isPlaying) {
      if (!this.hasSought) this.time += ctx.dt;
      if (state.loop && this.duration > 0) {
        hasWrapped = this.time > this.duration - SLACK;
        if (hasWrapped) this.time = Math.max(((this.time + SLACK) % this.duration) - SLACK, 0);
        if (hasWrapped) this.origin = clips[clips.length - 1].shot ?? null;
      } else if (this.time > this.duration + SLACK || clips.length === 0) this.status = 'ending';
      keepAwakeUnlessPaused(ctx);
    }
    if (this.status === 'ending' || clips.length === 0) return this.end(state);

    this.time = Math.min(this.time, this.duration);
    let step = clips.length - 1;
    while (step > 0 && clips[step].start > this.time + SLACK) step--;
    if (step !== this.step || mustCue || hasWrapped || this.hasSought) this.enter(step);
    this.cue.elapsed = this.time - clips[step].start;
    this.hasSought = false;
  }

  /** Sets the time by a share of the duration. Scrolling may overshoot, so that is clamped. */
  private scrub(progress: number): void {
    if (this.status === 'ending' || this.status === 'ended') this.status = 'paused';
    const time = MathUtils.clamp(progress || 0, 0, 1) * this.duration;
    const clip = this.clips[this.step];
    const blendEnd = clip ? clip.start + clip.blendDuration : 0;
    const end = clip ? blendEnd + clip.step.hold : -1;
    // The same place must show the same picture, however it was reached. A running blend follows by itself.
    const isBackInBlend = time < blendEnd && this.time >= blendEnd - SLACK;
    const isInClip = clip && time >= clip.start && time < end - SLACK;
    this.hasSought ||= time !== this.time && (!isInClip || isBackInBlend);
    this.time = time;
  }

  private command(status: 'playing' | 'paused' | 'ending'): void {
    this.status = status;
    this.ctx?.keepAwake();
  }

  private rewind(): void {
    this.time = 0;
    this.close();
  }

  private close(): void {
    this.clips[this.step]?.shot?.setGate(this, false);
    this.step = -1;
    this.hasSought = false;
  }

  private end({ onEnd }: ShotSequenceOptions): void {
    this.close();
    this.status = 'ended';
    this.time = this.duration;
    onEnd?.();
  }

  private enter(index: number): void {
    const { shot, step, blendDuration } = this.clips[index];
    const before = index > 0 ? this.clips[index - 1].shot : this.origin;
    const from = before?.isAlive && before !== shot ? before : null;
    // A step reached by playing blends from what is on screen, which may itself be mid-blend.
    const isPlayedInto = !this.hasSought && index === (this.step + 1) % this.clips.length;
    for (const clip of this.clips) if (clip.shot !== shot) clip.shot?.setGate(this, false);
    this.step = index;
    this.cue = {
      blend: { ...step.blend, duration: blendDuration },
      from: isPlayedInto ? undefined : from,
      elapsed: NaN,
    };
    shot?.setGate(this, true, this.cue);
  }

  /** Looks for the shots that it lacks, and closes their gates. True if it found any. */
  private findShots(): boolean {
    let hasFound = false;
    for (const clip of this.clips) {
      if (clip.shot?.isAlive) continue;
      clip.shot = this.ctx!.view.findShot(clip.step.shot);
      clip.shot?.setGate(this, false);
      hasFound ||= !!clip.shot;
    }
    if (hasFound || this.areClipsNew) this.layOut(this.ctx!);
    return hasFound;
  }

  private reportMissing(ctx: ShotContext): void {
    this.clips.forEach(({ shot, step }, i) => {
      if (shot) return;
      const message =
        `<ShotSequence> steps[${i}] shot is ${JSON.stringify(step.shot)}, and the view has no ` +
        'such shot. Pass the name of a <VirtualCamera>.';
      if (this.areClipsNew && !this.isBack && this.onMissing) this.onMissing(new Error(message));
      else ctx.warn(message);
    });
  }

  private layOut(ctx: ShotContext): void {
    // The view's own shot stands in for whatever is live, so that the timeline does not depend on it.
    let before = ctx;
    this.duration = 0;
    for (const clip of this.clips) {
      const { shot = before, step } = clip;
      clip.start = this.duration;
      clip.blendDuration = step.blend?.duration ?? ctx.view.blendDuration(before, shot);
      this.duration += clip.blendDuration + step.hold;
      before = shot;
    }
  }
}
