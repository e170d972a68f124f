import type { Entity } from 'koota';
import type { Runtime } from '../state/runtime';
import type { View } from '../state/view';
import { limitDelta } from './update-time';

/** Runs `system` on the views of `entities`, or on all, with this frame's `dt`. */
export function forViews(
  runtime: Runtime,
  entities: readonly Entity[] | undefined,
  system: (view: View, runtime: Runtime) => void
): void {
  const { views, time } = runtime;
  for (let i = 0; i < (entities ?? views).length; i++) {
    const view = entities ? runtime.shots.get(entities[i])?.view : views[i];
    if (view === undefined) continue;
    // `Time` may have been written by hand.
    view.dt = limitDelta(time.delta);
    system(view, runtime);
  }
}
