import { emitTap } from '../view/events';
import type { View } from '../view/view';

/** Hands `view` whatever is in `PointerInput` that the DOM listeners did not put there. */
export function routeWrittenInput(view: View): void {
  const { pointer, routed, pressCount } = view.runtime.input;
  const { input, viewport } = view;
  const { pending } = input;
  const hasTwo = pointer.pointers.size > 1;
  input.writtenGrip = pressCount > 0 ? null : hasTwo ? 'two' : pointer.isDragging ? 'left' : null;

  const dx = pointer.deltaX - routed.deltaX;
  const dy = pointer.deltaY - routed.deltaY;
  if ((dx !== 0 || dy !== 0) && input.grip && Number.isFinite(dx + dy)) {
    const stroke = pending.stroke(input.grip);
    stroke.dx += dx;
    stroke.dy += dy;
    stroke.x = viewport.width / 2 + dx;
    stroke.y = viewport.height / 2 + dy;
    routed.deltaX = pointer.deltaX;
    routed.deltaY = pointer.deltaY;
  }

  const wheel = pointer.scrollDelta - routed.scrollDelta;
  const isPinch = pressCount === 0 && pointer.pinchDistance > 0 && pointer.prevPinchDistance > 0;
  const pinch = isPinch ? Math.log(pointer.pinchDistance / pointer.prevPinchDistance) : 0;
  if ((wheel !== 0 || pinch !== 0) && Number.isFinite(wheel + pinch)) {
    pending.wheel += wheel;
    pending.pinch += pinch;
    pending.zoomX = viewport.width / 2;
    pending.zoomY = viewport.height / 2;
    routed.scrollDelta = pointer.scrollDelta;
  }

  if (pointer.hasTap && !routed.hasTap) {
    routed.hasTap = true;
    emitTap(view, pointer.tapX, pointer.tapY);
  }
}
