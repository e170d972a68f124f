import type { World } from 'koota';
import { getRuntime } from '../runtime/runtime';

/** The longest frame, in seconds. A stall or a hidden tab must not fling the camera. */
export const MAX_DELTA = 0.1;
/** What a frame counts as when nothing came before it, in seconds. */
export const FIRST_DELTA = 1 / 60;

/** Advances `Time` by `dt` seconds, at most 0.1. Without `dt` it reads the clock. */
export function updateTime(world: World, dt?: number): void {
  const runtime = getRuntime(world);
  const { time } = runtime;
  if (dt === undefined) {
    const now = performance.now();
    time.delta = Number.isNaN(runtime.clockMs) ? FIRST_DELTA : (now - runtime.clockMs) / 1000;
    runtime.clockMs = now;
  } else time.delta = dt;
  time.delta = time.delta > 0 ? Math.min(time.delta, MAX_DELTA) : 0;
  time.elapsed += time.delta;
}
