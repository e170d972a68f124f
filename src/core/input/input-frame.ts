import { Vector2 } from 'three';
import { readStick, RIGHT_STICK } from '../../contract/stick';
import type { Runtime } from '../state/runtime';
import type { View } from '../state/view';
import type { ViewInput } from '../state/view-input';
import { addStroke, settleDrags } from './strokes';

const stick = new Vector2();

/** Makes all that has arrived the view's input for this frame. */
export function beginInputFrame(runtime: Runtime, view: View): void {
  const { input, options, devices, realDt } = view;
  const { pending } = input;
  const keyView = runtime.keyView === undefined ? runtime.views[0] : runtime.keyView;
  const hasKeys = keyView !== null && devices.keyboard.size + devices.freshKeys.size > 0;
  input.hasKeys = hasKeys && keyView === view && options.enableKeys;
  input.isLabelled = !!options.label;
  input.hasCanvasKeys = hasKeys && keyView.ref.canvas === view.ref.canvas;
  input.buttons = runtime.mouseView === view ? devices.buttons | devices.freshButtons : 0;
  settleDrags(input);
  if (options.gamepad !== false && readStick(input, options, RIGHT_STICK, stick)) {
    stick.multiplyScalar(options.stickSpeed * realDt);
    addStroke(pending, 'stick', stick.x, stick.y);
  }

  const { strokes, strokeCount } = pending;
  pending.strokes = input.strokes;
  input.strokes = strokes;
  input.strokeCount = strokeCount;
  input.wheel = pending.wheel;
  input.pinch = pending.pinch;
  input.isFingerPinch = pending.isFingerPinch;
  input.zoomX = pending.zoomX;
  input.zoomY = pending.zoomY;
  input.hadPress = pending.hadPress;
  input.twist = pending.twist;
  input.wasPressed = pending.wasPressed;
  input.flick = pending.flick;
  input.doubleTap = pending.doubleTap;
  pending.strokeCount = pending.wheel = pending.pinch = pending.twist = 0;
  pending.hadPress = pending.wasPressed = pending.isFingerPinch = false;
  pending.flick = pending.doubleTap = null;
  input.lookX = input.lookY = 0;
  for (let i = 0; i < strokeCount; i++) {
    input.lookX += strokes[i].dx;
    input.lookY += strokes[i].dy;
  }
}

/** Clears what lasts for one frame, in `PointerInput` and of the keys and buttons. */
export function endInputFrame({ devices, buttonTracker }: Runtime): void {
  const { pointer, routed, freshKeys } = devices;
  pointer.deltaX = pointer.deltaY = pointer.scrollDelta = 0;
  routed.deltaX = routed.deltaY = routed.scrollDelta = 0;
  pointer.hasTap = routed.hasTap = false;
  pointer.prevPinchDistance = pointer.pinchDistance;
  if (freshKeys.size > 0) freshKeys.clear();
  devices.freshButtons = 0;
  devices.pads = null;
  buttonTracker?.endFrame();
}

/** True when nothing is held, and nothing has moved, in this frame. */
export function isEmpty({ grip, hasKeys, strokeCount, wheel, pinch }: ViewInput): boolean {
  return grip === null && !hasKeys && strokeCount === 0 && wheel === 0 && pinch === 0;
}
