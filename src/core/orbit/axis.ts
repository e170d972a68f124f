import type { Damper } from '../../math/damping';
import type { Move } from './move';

/** What every axis of one orbit eases by in a frame. */
export interface AxisEasing {
  readonly damper: Damper;
  /** The decay of a released pan's goal. */
  readonly returnDamper: Damper;
  /** A gap this small is closed at once, so that rest is real. */
  tolerance: number;
}

/**
 * One eased number of an orbit, such as `theta`, read and written in its trait's store. Amounts
 * pass through fields and not arguments, which V8 would box.
 */
export class Axis {
  min = -Infinity;
  max = Infinity;
  /** What the next `steer` adds to the goal. */
  push = 0;
  /** The part of this frame's change of goal that was spread over the frame, as a drag is. */
  ramp = 0;
  /** The value in the last pose. */
  shown = 0;
  move: Move | null = null;
  /** The value when `move` began. */
  start = 0;

  constructor(
    private readonly values: number[],
    private readonly goals: number[],
    private readonly id: number,
    /** Ease 1/value: the view's size is what looks even, and what a cursor zoom shifts by. */
    private readonly isReciprocal = false
  ) {}

  get value(): number {
    return this.values[this.id];
  }

  set value(value: number) {
    this.values[this.id] = value;
  }

  get goal(): number {
    return this.goals[this.id];
  }

  set goal(goal: number) {
    this.goals[this.id] = goal;
  }

  clamp(value: number): number {
    return Math.min(Math.max(value, this.min), this.max);
  }

  /** Sets the value and the goal. */
  jumpTo(value: number): void {
    this.shown = this.value = this.goal = this.clamp(value);
    this.ramp = 0;
  }

  /** Adds `push` to the goal, within the limits so that input never winds up. */
  steer(isRamp: boolean): void {
    const before = this.goals[this.id];
    const goal = Math.min(Math.max(before + this.push, this.min), this.max);
    this.push = 0;
    if (!Number.isFinite(goal)) return;
    this.goals[this.id] = goal;
    if (isRamp) this.ramp += goal - before;
  }

  /** True when a frame would leave it as it is. */
  get isStill(): boolean {
    const value = this.values[this.id];
    return (
      value === this.goals[this.id] &&
      value === this.shown &&
      value >= this.min &&
      value <= this.max &&
      this.ramp === 0
    );
  }

  /** True when it is at 0, and stays there. */
  get isZero(): boolean {
    return this.shown === 0 && this.values[this.id] === 0 && this.goals[this.id] === 0;
  }

  /** One frame of easing. While `isReturning`, the goal itself decays to 0. */
  ease(easing: AxisEasing, isReturning: boolean): void {
    const { min, max } = this;
    const { kept, lag, decay } = easing.damper;
    // Koota's columns have holes, and without the plus V8 would box what may be one.
    let value = +this.values[this.id];
    let goal = +this.goals[this.id];
    // The trait is open to the app's own systems, so it may hold anything.
    if (!Number.isFinite(value)) value = this.shown;
    if (!Number.isFinite(goal)) goal = value;
    value = value > max ? max : value < min ? min : value;
    goal = goal > max ? max : goal < min ? min : goal;
    const from = goal - this.ramp;
    const before = value;
    const tween = this.move?.tween;

    if (tween) value = this.start + (goal - this.start) * tween.weight;
    else if (isReturning && !this.move) {
      // The exact answer to following a goal that decays.
      const back = easing.returnDamper;
      const gap = decay - back.decay;
      let share = back.kept;
      if (decay < Infinity) {
        share = Math.abs(gap) < 1e-9 ? decay * kept : (decay * (back.kept - kept)) / gap;
      }
      value = value * kept + goal * share;
      goal = Math.abs(goal) < easing.tolerance ? 0 : goal * back.kept;
    } else if (kept === 1) value = before;
    else if (this.isReciprocal) {
      value = 1 / (1 / goal + (1 / value - 1 / from) * kept - (1 / goal - 1 / from) * lag);
    } else value = goal + (value - from) * kept - this.ramp * lag;

    // Far from the origin, rounding stops the approach before the tolerance is met.
    const hasStalled = value === before && kept < 1 && !isReturning;
    const isClose = Math.abs(value - goal) < easing.tolerance || hasStalled;
    if (tween ? tween.elapsed === tween.duration : isClose && this.ramp === 0) value = goal;
    this.shown = this.values[this.id] = value > max ? max : value < min ? min : value;
    this.goals[this.id] = goal;
    this.ramp = 0;
  }
}
