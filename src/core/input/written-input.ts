// `PointerInput` mirrors the real input. What an app changes there is taken up here.
import type { Runtime } from '../state/runtime';
import type { View } from '../state/view';
import { addStroke, settleDrags } from './strokes';

/** Takes from every view the real input that the app has consumed, by setting its mirror to 0. */
export function dropConsumedInput({ devices, views }: Runtime): void {
  const { pointer, routed } = devices;
  const dropsX = pointer.deltaX === 0 && routed.deltaX !== 0;
  const dropsY = pointer.deltaY === 0 && routed.deltaY !== 0;
  // A wheel may also be made weaker.
  const wheelKept = pointer.scrollDelta / routed.scrollDelta;
  const dropsWheel = wheelKept >= 0 && wheelKept < 1;
  if (!dropsX && !dropsY && !dropsWheel) return;
  if (dropsX) routed.deltaX = 0;
  if (dropsY) routed.deltaY = 0;
  if (dropsWheel) routed.scrollDelta = pointer.scrollDelta;
  for (let i = 0; i < views.length; i++) {
    const { input } = views[i];
    const { pending } = input;
    if (dropsWheel) {
      pending.wheel *= wheelKept;
      if (input.grip !== 'two') pending.pinch *= wheelKept;
    }
    settleDrags(input);
    if (dropsX && dropsY) pending.strokeCount = pending.twist = 0;
    if (dropsX || dropsY) pending.flick = null;
    for (let k = 0; k < pending.strokeCount; k++) {
      if (dropsX) pending.strokes[k].dx = 0;
      if (dropsY) pending.strokes[k].dy = 0;
    }
  }
}

/** Hands `view` the drags, wheels and pinches in `PointerInput` that no listener put there. */
export function routeWrittenInput({ devices, input, viewport }: View): void {
  const { pointer, routed, pressCount } = devices;
  const { pending } = input;
  const hasTwo = pointer.pointers.size > 1;
  input.writtenGrip = pressCount > 0 ? null : hasTwo ? 'two' : pointer.isDragging ? 'left' : null;

  const dx = pointer.deltaX - routed.deltaX;
  const dy = pointer.deltaY - routed.deltaY;
  if ((dx !== 0 || dy !== 0) && input.grip !== null && Number.isFinite(dx + dy)) {
    routed.deltaX = pointer.deltaX;
    routed.deltaY = pointer.deltaY;
    const stroke = addStroke(pending, input.grip, dx, dy);
    stroke.x = viewport.width / 2 + dx;
    stroke.y = viewport.height / 2 + dy;
  }

  const wheel = pointer.scrollDelta - routed.scrollDelta;
  const isPinch = pressCount === 0 && pointer.pinchDistance > 0 && pointer.prevPinchDistance > 0;
  const pinch = isPinch ? Math.log(pointer.pinchDistance / pointer.prevPinchDistance) : 0;
  if ((wheel !== 0 || pinch !== 0) && Number.isFinite(wheel + pinch)) {
    routed.scrollDelta = pointer.scrollDelta;
    pending.wheel += wheel;
    pending.pinch += pinch;
    pending.zoomX = viewport.width / 2;
    pending.zoomY = viewport.height / 2;
  }
}
