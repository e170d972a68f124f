import type { Entity } from 'koota';
import type { Runtime } from '../runtime/runtime';
import type { View } from '../view/view';
import { MAX_DELTA } from './update-time';

/** Runs `system` on the views of `entities`, or on all, with this frame's `dt`. */
export function forViews(
  runtime: Runtime,
  entities: readonly Entity[] | undefined,
  system: (view: View) => void
): void {
  const { views, time } = runtime;
  for (let i = 0; i < (entities ?? views).length; i++) {
    const view = entities ? runtime.shots.get(entities[i])?.view : views[i];
    if (view === undefined) continue;
    // `Time` may have been written by hand.
    view.dt = time.delta > 0 ? Math.min(time.delta, MAX_DELTA) : 0;
    system(view);
  }
}
