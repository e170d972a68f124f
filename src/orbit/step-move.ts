// How a move takes over the speed of its axes, and carries them through a frame.
import { seekTween, tweenSpeed } from '../math/easing';
import { carriedDistance, carriedSpeed, springRate, stepSpring, type Spring } from '../math/spring';
import { clampTo, type Axis, type Move, type Progress } from './axis';
import type { Orbit } from './orbit';
import { slopeAt, valueAt } from './path';

/** The most seconds that a timed move takes to give back a speed that does not lead to its goal. */
const BRAKE_SECONDS = 0.6;
/** The steepest start of an `ease` that is evened out: some curves start at an infinite pace. */
const STEEPEST_START = 7;

const spring: Spring = { gap: 0, speed: 0 };

/** Sets out with an axis at the speed that it has. `replaces`: the move ends one that was running. */
export function carrySpeed(orbit: Orbit, axis: Axis, replaces: boolean): void {
  const { value, goal } = axis;
  const { tween, path } = axis.move!;
  let { speed } = axis;
  if (tween?.ease === 'linear') speed = 0;
  else if (tween && replaces) {
    speed -= slopeAt(orbit, axis, 0) * Math.min(tweenSpeed(tween), STEEPEST_START / tween.duration);
  }
  // Seconds until the camera, at its present speed, would hit a limit and stop dead.
  const limit = axis.speed > 0 ? axis.max : axis.min;
  const room =
    Math.abs((limit - value) / axis.speed) * (axis.isReciprocal ? Math.min(1, value / limit) : 1);
  axis.carrySpan = axis.speed === 0 ? Infinity : 3 * room;
  if (tween) {
    const { duration } = tween;
    // Three times the time to the goal is the longest that does not overshoot it.
    const useful = (3 * (goal - value)) / speed || 0;
    const span = path?.rise
      ? Math.min(BRAKE_SECONDS, duration / 3)
      : Math.max(BRAKE_SECONDS, useful);
    axis.carrySpan = Math.min(axis.carrySpan, span, duration);
  } else if (!(room * springRate(orbit.options.halfLife) < 1)) {
    // The spring itself takes over a speed that it has room to brake.
    speed = 0;
  }
  axis.carry = speed;
}

/** How stiff the spring of a move with no `duration` is. */
export function rateOf({ frame, options }: Orbit): number {
  return frame.snap ? Infinity : springRate(options.halfLife);
}

/** Runs a move's clock for a frame. */
export function advanceMove(orbit: Orbit, { tween, now, before }: Move): void {
  const { dt } = orbit.frame;
  Object.assign(before, now);
  now.seconds += dt;
  if (tween) {
    seekTween(tween, tween.elapsed + dt);
    now.weight = tween.weight;
    now.speed = tweenSpeed(tween);
  } else {
    spring.gap = now.weight - 1;
    spring.speed = now.speed;
    stepSpring(spring, rateOf(orbit), dt);
    now.weight = spring.gap + 1;
    now.speed = spring.speed;
    if (rateOf(orbit) === Infinity) now.seconds = Infinity;
  }
}

/** Adds to `spring`, times `sign`, where an axis's move would have it and how fast. */
function addCourse(orbit: Orbit, axis: Axis, progress: Progress, sign: number): void {
  const { weight, speed, seconds } = progress;
  const { move, carry, carrySpan } = axis;
  const hasWay = move!.tween || move!.path;
  const value = hasWay ? valueAt(orbit, axis, weight) : axis.goal;
  const pace = hasWay ? slopeAt(orbit, axis, weight) * speed : 0;
  spring.gap += sign * (value + carry * carriedDistance(seconds, carrySpan));
  spring.speed += sign * (pace + carry * carriedSpeed(seconds, carrySpan));
}

/**
 * One frame of an axis that a move holds. A timed move puts it on its course. In any other, a
 * spring draws it there, so whatever the app writes to it meanwhile is eased too.
 */
export function moveAxis(orbit: Orbit, axis: Axis, tolerance: number): void {
  const move = axis.move!;
  const { tween } = move;
  const { frame, radius } = orbit;
  const rate = rateOf(orbit);
  // The app's own systems may have written anything.
  const value = clampTo(axis, Number.isFinite(axis.value) ? axis.value : axis.shown);
  const goal = (axis.goal = clampTo(axis, Number.isFinite(axis.goal) ? axis.goal : value));
  const speed = value === axis.shown ? axis.speed : 0;
  // A zoom that makes up for a change of radius must keep step with it.
  const isWithRadius =
    frame.orthoSize === 0 && radius.move === move && radius.start !== radius.goal;

  if (!tween && axis.isReciprocal && !move.path && axis.carry === 0 && !isWithRadius) {
    spring.gap = 1 / value - 1 / goal;
    spring.speed = -speed / value ** 2;
    stepSpring(spring, rate, frame.dt);
    spring.gap = 1 / (1 / goal + spring.gap);
    spring.speed *= -(spring.gap ** 2);
  } else {
    spring.gap = tween ? 0 : value;
    spring.speed = tween ? 0 : speed;
    if (!tween) {
      addCourse(orbit, axis, move.before, -1);
      stepSpring(spring, rate, frame.dt);
    }
    addCourse(orbit, axis, move.now, 1);
  }

  // Far from the origin, rounding would stop the approach before the tolerance is met.
  const least = tolerance + 1e-12 * Math.abs(goal);
  const hasArrived = tween
    ? tween.elapsed === tween.duration
    : Math.abs(spring.gap - goal) < least && Math.abs(spring.speed) <= least * rate;
  axis.shown = axis.value = hasArrived ? goal : clampTo(axis, spring.gap);
  axis.speed = !hasArrived && axis.value === spring.gap ? spring.speed : 0;
  axis.ramp = 0;
}
