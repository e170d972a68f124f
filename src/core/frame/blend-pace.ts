// How a layer's weight goes with time. All of it is in closed form, so the frame rate has no say.
import { MathUtils } from 'three';
import { createTween, seekTween, type Ease } from '../../math/easing';
import type { Pace } from '../state/blend';

/** The hardest that a blend brakes, in weight and spans: what turning back half-way takes. */
const MAX_BRAKING = 24;
/** In weight for each span. An ease with a step in it has no speed worth keeping. */
const MAX_SPEED = 8;
/** Past this, stopping in time would itself be a jolt. */
const MAX_FADE = 24;
/** The share of a tween over which its speed is measured. */
const PROBE = 1e-6;

export function createPace(duration: number, ease?: Ease): Pace {
  const tween = createTween(duration, ease);
  return {
    tween,
    start: 0,
    goal: 1,
    push: 0,
    fade: 2,
    weight: 0,
    span: duration,
    spent: 0,
    isPaused: false,
  };
}

function weightOf(
  { start, goal, push, fade }: Pace,
  { weight, elapsed, duration }: Pace['tween']
): number {
  const time = elapsed / duration;
  return start + (goal - start) * weight + (push && push * time * (1 - time) ** fade);
}

/** Weight a second. */
function speedOf(pace: Pace): number {
  const { tween, span } = pace;
  if (pace.isPaused || tween.elapsed === tween.duration) return 0;
  const later = { ...tween };
  seekTween(later, tween.elapsed + Math.max(PROBE * tween.duration, 1e-8));
  const speed = (weightOf(pace, later) - pace.weight) / (later.elapsed - tween.elapsed);
  return MathUtils.clamp(speed, -MAX_SPEED / span, MAX_SPEED / span);
}

/** The weight that it will have in `seconds`. */
export function weightAfter(pace: Pace, seconds: number): number {
  const later = { ...pace.tween };
  seekTween(later, later.elapsed + seconds);
  return weightOf(pace, later);
}

/** Goes on by `dt` seconds, or to `elapsed` if that is given. True once it has arrived. */
export function advancePace(pace: Pace, dt: number, elapsed?: number): boolean {
  const { tween } = pace;
  const before = tween.elapsed;
  seekTween(tween, elapsed ?? before + dt);
  const step = tween.elapsed - before;
  if (dt > 0) pace.isPaused = step === 0;
  pace.spent = MathUtils.clamp(pace.spent + (pace.goal ? step : -step), 0, pace.span);
  pace.weight = weightOf(pace, tween);
  return tween.elapsed === tween.duration;
}

/** Takes the speed out of a new pace's start, so that the blend below it sets the camera's. */
export function startFromRest(pace: Pace): void {
  const { ease, duration } = pace.tween;
  if (ease === 'easeOut' || typeof ease === 'function') pace.push = -speedOf(pace) * duration;
}

/** Seconds to go back: the time spent, or longer if it could not brake in that. */
export function timeToTurnBack(pace: Pace): number {
  const { goal, span, spent, weight } = pace;
  const time = goal ? spent : span - spent;
  if (pace.tween.ease === 'linear') return time;
  const speed = Math.abs(speedOf(pace)) * span;
  const way = Math.abs(1 - goal - weight);
  // The way back starts with an acceleration of 6·way/T² + 4·speed/T. This is that, solved for T.
  const braking = (2 * speed + Math.sqrt(4 * speed ** 2 + 6 * MAX_BRAKING * way)) / MAX_BRAKING;
  return Math.max(time, braking * span);
}

/** Heads for the other end. Unless it is linear, it does so from the speed that it has. */
export function reversePace(pace: Pace): void {
  const isLinear = pace.tween.ease === 'linear';
  const duration = timeToTurnBack(pace);
  pace.push = isLinear ? 0 : speedOf(pace) * duration;
  pace.tween = createTween(duration, isLinear ? 'linear' : 'easeInOut');
  // A push carries it at most push / (e·fade) further, which should stop short of the old goal.
  const room = Math.abs(pace.goal - pace.weight) + 1e-9;
  pace.fade = MathUtils.clamp(Math.abs(pace.push) / (Math.E * room), 2, MAX_FADE);
  pace.start = pace.weight;
  pace.goal = pace.goal ? 0 : 1;
}
