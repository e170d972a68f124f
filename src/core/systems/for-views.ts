import type { Entity } from 'koota';
import type { Runtime } from '../state/runtime';
import type { View } from '../state/view';
import { setClocks } from '../state/view-queries';
import { limitDelta } from './update-time';

/** Runs `system` on the views of `entities`, or on all, with this frame's length. */
export function forViews(
  runtime: Runtime,
  entities: readonly Entity[] | undefined,
  system: (view: View, runtime: Runtime) => void
): void {
  const { views, time, wholeDelta } = runtime;
  // `Time` may have been written by hand.
  const delta = time.delta === limitDelta(wholeDelta) ? wholeDelta : time.delta;
  for (let i = 0; i < (entities ?? views).length; i++) {
    const view = entities ? runtime.shots.get(entities[i])?.view : views[i];
    if (view === undefined) continue;
    setClocks(view, limitDelta(delta, view.options.maxDelta));
    system(view, runtime);
  }
}
