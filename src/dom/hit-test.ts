import { measureView } from '../core/frame/read-camera';
import { lockedView } from '../core/input/pointer-lock';
import type { Runtime } from '../core/state/runtime';
import type { View } from '../core/state/view';
import { pageViews } from './keyboard';
import { originOf } from './listen';

function receives({ ref }: View, element: Element): boolean {
  const { canvas, eventSource } = ref;
  if (!canvas || element === canvas) return true;
  // A canvas that lets events through hands them to what holds it, never to HTML above it.
  return !!eventSource?.contains(element) && (element === eventSource || element.contains(canvas));
}

/** Sorts views from the bottom up. At one `order` an inset tops a whole view, then the later one. */
export function byDrawOrder({ options: a }: View, { options: b }: View): number {
  return a.order - b.order || +!b.viewport - +!a.viewport;
}

/** The last of `views` under an event, freshly measured. */
export function topViewAt(views: readonly View[], event: MouseEvent): View | undefined {
  for (let i = views.length - 1; i >= 0; i--) {
    const view = views[i];
    measureView(view);
    const { left, top, width, height } = view.viewport;
    const { canvas } = view.ref;
    const x = event.clientX - left;
    const y = event.clientY - top;
    const isWhole = !view.options.viewport && (!canvas || originOf(event) === canvas);
    if (isWhole || (x >= 0 && x < width && y >= 0 && y < height)) return view;
  }
}

/** The view of this world that takes a pointer or wheel event. Another world's inset may cover it. */
export function viewAt(runtime: Runtime, event: MouseEvent): View | null {
  const locked = lockedView();
  if (locked) return locked.world === runtime.world ? locked : null;
  const element = originOf(event);
  const rivals = pageViews().filter(
    (view) => receives(view, element) && (view.world === runtime.world || view.options.viewport)
  );
  const top = topViewAt(rivals.sort(byDrawOrder), event);
  return top?.world === runtime.world ? top : null;
}
