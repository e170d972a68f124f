import type { Vector3 } from 'three';
import type { Damper } from '../math/damping';
import type { Tween } from '../math/easing';

type Ends = readonly [from: number, to: number];

/** The way of a move whose axes do not all change evenly. */
export interface Path {
  /** Van Wijk and Nuij's r₀ and r₁, if it draws back and closes in. */
  readonly rise: Ends | null;
  /** It keeps the camera's height between its ends. */
  readonly isArc: boolean;
  readonly radius: Ends;
  readonly phi: Ends;
  readonly zoom: Ends;
}

/** How far a move has come. */
export interface Progress {
  seconds: number;
  /** The share of its way, and how fast that grows in a second. */
  weight: number;
  speed: number;
}

/** Some of an orbit's axes on their way to goals that the app gave. */
export interface Move {
  /** Null for one that is critically damped, by the orbit's `halfLife`. */
  tween: Tween | null;
  path: Path | null;
  /** The `duration` and `path` that it was sent with, to know it when it is sent again. */
  readonly order: string;
  readonly now: Progress;
  /** `now`, a frame ago. */
  readonly before: Progress;
}

/** One eased number of an orbit, such as `theta`. */
export interface Axis {
  value: number;
  goal: number;
  min: number;
  max: number;
  /** The part of this frame's change of goal that was spread over the frame, as a drag is. */
  ramp: number;
  /** The value in the last pose. */
  shown: number;
  /** How fast `value` was changing at the end of the last frame, in a second. */
  speed: number;
  move: Move | null;
  /** The value when `move` began. */
  start: number;
  /** The speed that `move` took over, and the seconds in which it gives that back. */
  carry: number;
  carrySpan: number;
  /** It eases 1/value: the view's size is what looks even, and what a cursor zoom shifts by. */
  readonly isReciprocal: boolean;
}

export function createAxis(value: number = 0, isReciprocal: boolean = false): Axis {
  return {
    value,
    goal: value,
    min: -Infinity,
    max: Infinity,
    ramp: 0,
    shown: value,
    speed: 0,
    move: null,
    start: 0,
    carry: 0,
    carrySpan: 0,
    isReciprocal,
  };
}

export function clampTo({ min, max }: Axis, value: number): number {
  return value > max ? max : value < min ? min : value;
}

/** Sets the value and the goal. */
export function jumpAxis(axis: Axis, value: number): void {
  axis.shown = axis.value = axis.goal = clampTo(axis, value);
  axis.ramp = axis.speed = 0;
}

/** Adds to the goal, within the limits so that input never winds up. */
export function steerAxis(axis: Axis, amount: number, isRamp: boolean): void {
  const goal = clampTo(axis, axis.goal + amount);
  if (!Number.isFinite(goal)) return;
  if (isRamp) axis.ramp += goal - axis.goal;
  axis.goal = goal;
}

/** True when a frame would leave it as it is. */
export function isStill({ value, goal, shown, min, max, ramp }: Axis): boolean {
  return value === goal && value === shown && value >= min && value <= max && ramp === 0;
}

/** True when it is at 0, and stays there. */
export function isZero({ value, goal, shown }: Axis): boolean {
  return shown === 0 && value === 0 && goal === 0;
}

/**
 * One frame of easing, with no move. A gap within `tolerance` is closed at once, so that rest is real. With
 * `goalDamper`, the goal itself decays to 0.
 */
export function easeAxis(axis: Axis, damper: Damper, tolerance: number, goalDamper?: Damper): void {
  if (!goalDamper && isStill(axis)) return;
  const { ramp } = axis;
  const { kept, lag, decay } = damper;
  // The app's own systems may have written anything.
  const before = clampTo(axis, Number.isFinite(axis.value) ? axis.value : axis.shown);
  let goal = clampTo(axis, Number.isFinite(axis.goal) ? axis.goal : before);
  let value = before;
  const from = goal - ramp;

  if (goalDamper) {
    // The exact answer to following a goal that decays.
    const gap = decay - goalDamper.decay;
    let share = goalDamper.kept;
    if (decay < Infinity) {
      share = Math.abs(gap) < 1e-9 ? decay * kept : (decay * (goalDamper.kept - kept)) / gap;
    }
    value = value * kept + goal * share;
    goal *= goalDamper.kept;
  } else if (kept < 1) {
    value = axis.isReciprocal
      ? 1 / (1 / goal + (1 / value - 1 / from) * kept - (1 / goal - 1 / from) * lag)
      : goal + (value - from) * kept - ramp * lag;
  }

  // Far from the origin, rounding stops the approach before the tolerance is met.
  const hasStalled = value === before && kept < 1 && !goalDamper;
  const isClose = Math.abs(value - goal) < tolerance || hasStalled;
  if (isClose && ramp === 0) value = goal;
  axis.shown = axis.value = clampTo(axis, value);
  axis.goal = goal;
  axis.ramp = 0;
  const left = (goal - axis.value) * (axis.isReciprocal ? axis.value / goal : 1);
  axis.speed = damper.halfLife > 0 ? (left * Math.LN2) / damper.halfLife : 0;
}

/** The values, the goals or the speeds of three axes as a vector. */
export function readAxes(
  axes: readonly Axis[],
  which: 'value' | 'goal' | 'speed',
  out: Vector3
): Vector3 {
  return out.set(axes[0][which], axes[1][which], axes[2][which]);
}

/** Adds a vector to the goals of three axes. */
export function steerAxes(axes: readonly Axis[], amount: Vector3, isRamp: boolean): void {
  for (let i = 0; i < 3; i++) steerAxis(axes[i], amount.getComponent(i), isRamp);
}
