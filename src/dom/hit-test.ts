import type { Runtime } from '../core/runtime/runtime';
import type { View } from '../core/view/view';
import { originOf } from './listen';

function receives({ ref }: View, element: Element): boolean {
  const { canvas, eventSource } = ref;
  if (!canvas || element === canvas) return true;
  // A canvas that lets events through hands them to what holds it, never to HTML above it.
  return !!eventSource?.contains(element) && (element === eventSource || element.contains(canvas));
}

/** The topmost view under a pointer or wheel event, freshly measured. */
export function viewAt(runtime: Runtime, event: MouseEvent): View | null {
  const element = originOf(event);
  let top: View | null = null;
  for (const view of runtime.views) {
    if (!receives(view, element)) continue;
    view.measure();
    const { left, top: y, width, height } = view.viewport;
    const { canvas } = view.ref;
    const isWhole = !view.options.viewport && (!canvas || element === canvas);
    const x = event.clientX - left;
    const isInside = x >= 0 && x < width && event.clientY >= y && event.clientY < y + height;
    if ((isWhole || isInside) && (!top || isDrawnAbove(view, top))) top = view;
  }
  return top;
}

/** True if `view`, which was made after `other`, is drawn over it. An inset tops a whole view. */
export function isDrawnAbove(view: View, other: View): boolean {
  const gap = view.options.order - other.options.order;
  return gap === 0 ? !!view.options.viewport || !other.options.viewport : gap > 0;
}
