import type { World } from 'koota';
import { getRuntime } from '../bind/get-runtime';

/** The longest frame that `Time` shows, in seconds. A stall or a hidden tab must not fling the camera. */
const MAX_DELTA = 0.1;
/** What a frame counts as when nothing came before it, in seconds. */
export const FIRST_DELTA = 1 / 60;

/** Advances `Time` by `dt` seconds, at most 0.1. Without `dt` it reads the clock. */
export function updateTime(world: World, dt?: number): void {
  const runtime = getRuntime(world);
  const { time, clockMs } = runtime;
  if (dt === undefined) {
    runtime.clockMs = performance.now();
    dt = Number.isNaN(clockMs) ? FIRST_DELTA : (runtime.clockMs - clockMs) / 1000;
  }
  runtime.wholeDelta = dt;
  time.delta = limitDelta(dt);
  time.elapsed += time.delta;
}

/** A frame's length, held from 0 to the longest. NaN counts as 0. */
export function limitDelta(dt: number, longest: number = MAX_DELTA): number {
  return dt > 0 ? Math.min(dt, longest) : 0;
}
