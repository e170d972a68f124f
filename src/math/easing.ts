import { HAS_ENV } from './has-env';

export const EASES = {
  linear: (t: number): number => t,
  easeIn: (t: number): number => t * t,
  easeOut: (t: number): number => t * (2 - t),
  easeInOut: (t: number): number => t * t * (3 - 2 * t),
};

/** The pace of a move or blend: a name, or a function from time (0–1) to progress (0–1). */
export type Ease = keyof typeof EASES | ((t: number) => number);

/** Progress through a timed change. */
export interface Tween {
  /** Seconds. */
  duration: number;
  ease: Ease;
  /** Seconds. */
  elapsed: number;
  /** The eased share of the change. */
  weight: number;
}

export function createTween(duration: number, ease: Ease = 'easeInOut'): Tween {
  return { duration, ease, elapsed: 0, weight: 0 };
}

/** Puts a tween at `elapsed` seconds, held between its ends. */
export function seekTween(tween: Tween, elapsed: number): void {
  const { duration, ease } = tween;
  // Sixty sixtieths do not sum to exactly 1.
  tween.elapsed = elapsed > duration - 1e-9 ? duration : elapsed < 1e-9 ? 0 : elapsed;
  tween.weight = weightAt(ease, tween.elapsed === duration ? 1 : tween.elapsed / duration);
}

/** How fast a tween's weight is changing, per second. It does not depend on the frame rate. */
export function tweenSpeed({ duration, ease, elapsed }: Tween): number {
  if (elapsed >= duration) return 0;
  const before = Math.max(elapsed / duration - 1e-6, 0);
  const after = Math.min(elapsed / duration + 1e-6, 1);
  return (weightAt(ease, after) - weightAt(ease, before)) / (after - before) / duration;
}

function weightAt(ease: Ease, t: number): number {
  if (t === 0 || t === 1) return t;
  try {
    const weight = (typeof ease === 'function' ? ease : EASES[ease])(t);
    if (Number.isFinite(weight)) return weight;
    if (HAS_ENV && process.env.NODE_ENV !== 'production')
      warnOfEase(ease, `gave ${String(weight)}`);
  } catch (error) {
    if (HAS_ENV && process.env.NODE_ENV !== 'production') warnOfEase(ease, 'threw', error);
  }
  return t;
}

/** By their source, since an inline function is a new one in each render. */
const brokenEases = /* @__PURE__ */ new Set<string>();

function warnOfEase(ease: Ease, fault: string, ...cause: unknown[]): void {
  if (brokenEases.has(String(ease))) return;
  brokenEases.add(String(ease));
  const fix = 'Pass a function that gives a number for each time from 0 to 1.';
  console.warn(`koota-camera: An ease ${fault}, so the pace is linear. ${fix}`, ...cause);
}
