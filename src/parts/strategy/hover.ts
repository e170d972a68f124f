import type { CameraInput } from '../../contract/camera-input';

/** Told where the pointer is, in CSS pixels from the view's top left; NaN once it has left. */
export type HoverWatcher = (x: number, y: number) => void;

/** By the input of the view that they watch. The DOM layer calls them. */
export const hoverWatchers = /* @__PURE__ */ new WeakMap<CameraInput, Set<HoverWatcher>>();

export function watchHover(input: CameraInput, watcher: HoverWatcher, isWanted: boolean): void {
  const watchers = hoverWatchers.get(input) ?? new Set();
  hoverWatchers.set(input, watchers);
  if (isWanted) watchers.add(watcher);
  else if (watchers.delete(watcher)) watcher(NaN, NaN);
}
