import { emitTap } from '../view/events';
import type { View } from '../view/view';

/** Hands `view` whatever is in `PointerInput` that the DOM listeners did not put there. */
export function routeWrittenInput(view: View): void {
  const { pointer, routed, pressCount } = view.runtime.input;
  const { input } = view;
  const hasTwo = pointer.pointers.size > 1;
  input.writtenGrip = pressCount > 0 ? null : hasTwo ? 'two' : pointer.isDragging ? 'left' : null;
  if (pointer.deltaX !== routed.deltaX || pointer.deltaY !== routed.deltaY) routeDrag(view);
  if (pointer.scrollDelta !== routed.scrollDelta || pointer.pinchDistance > 0) routeZoom(view);
  if (pointer.hasTap && !routed.hasTap) {
    routed.hasTap = true;
    emitTap(view, pointer.tapX, pointer.tapY);
  }
}

function routeDrag({ runtime, input, viewport }: View): void {
  const { pointer, routed } = runtime.input;
  const { grip } = input;
  const dx = pointer.deltaX - routed.deltaX;
  const dy = pointer.deltaY - routed.deltaY;
  if (grip === null || !Number.isFinite(dx + dy)) return;
  routed.deltaX = pointer.deltaX;
  routed.deltaY = pointer.deltaY;
  const stroke = input.pending.stroke(grip);
  stroke.dx += dx;
  stroke.dy += dy;
  stroke.x = viewport.width / 2 + dx;
  stroke.y = viewport.height / 2 + dy;
}

function routeZoom({ runtime, input: { pending }, viewport }: View): void {
  const { pointer, routed, pressCount } = runtime.input;
  const wheel = pointer.scrollDelta - routed.scrollDelta;
  const isPinch = pressCount === 0 && pointer.pinchDistance > 0 && pointer.prevPinchDistance > 0;
  const pinch = isPinch ? Math.log(pointer.pinchDistance / pointer.prevPinchDistance) : 0;
  if ((wheel === 0 && pinch === 0) || !Number.isFinite(wheel + pinch)) return;
  routed.scrollDelta = pointer.scrollDelta;
  pending.wheel += wheel;
  pending.pinch += pinch;
  pending.zoomX = viewport.width / 2;
  pending.zoomY = viewport.height / 2;
}
