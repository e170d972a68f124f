import type { ShotContext } from './context';

/** Asks for another frame for what waits on the game's time, unless that stands still. */
export function keepAwakeUnlessPaused(ctx: ShotContext): void {
  if (ctx.dt > 0 || ctx.realDt === 0) ctx.keepAwake();
}
