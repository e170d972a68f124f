import { lockedView } from '../core/input/pointer-lock';
import type { Runtime } from '../core/state/runtime';
import type { View } from '../core/state/view';
import { hoverWatchers } from '../parts/strategy/hover';
import { viewAt } from './hit-test';

function tell(view: View, x: number, y: number): void {
  hoverWatchers.get(view.input)?.forEach((watcher) => watcher(x, y));
}

/** Tells the parts that ask where a mouse or pen is over their view. */
export class HoverListener {
  constructor(private readonly runtime: Runtime) {}

  readonly move = (event: PointerEvent): void => {
    const { views } = this.runtime;
    // Finding the view measures the page, which no other app should pay for.
    if (event.pointerType === 'touch' || !views.some(isWatched)) return;
    const under = lockedView() ? null : viewAt(this.runtime, event);
    for (const view of views) {
      if (view !== under) tell(view, NaN, NaN);
      else tell(view, event.clientX - view.viewport.left, event.clientY - view.viewport.top);
    }
  };

  /** If the pointer has only gone on to another element, a move follows at once. */
  readonly leave = (): void => {
    for (const view of this.runtime.views) tell(view, NaN, NaN);
  };
}

function isWatched({ input }: View): boolean {
  return !!hoverWatchers.get(input)?.size;
}
