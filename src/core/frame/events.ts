import type { GestureEvents } from '../../contract/gesture-events';
import { screenPointToRay } from '../../math/screen';
import { claimsOf } from '../input/claims';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { acceptsInput, nameOf, setStatus } from '../state/view-queries';
import { findMover } from './find-mover';
import { lensOf } from './view-lens';

/** Calls the app. A callback that throws is reported, and the frame goes on. */
function callBack<Payload>(
  shot: Shot,
  name: string,
  callback: ((payload: Payload) => void) | undefined,
  payload?: Payload
): void {
  try {
    callback?.(payload as Payload);
  } catch (error) {
    shot.ctx.warn(`${name} threw.`, error);
  }
}

/** Each doubles as the three.js event that drei listens for, so that sending one makes no garbage. */
const EVENTS = {
  start: { type: 'start', callback: 'onStart' },
  change: { type: 'change', callback: 'onChange' },
  end: { type: 'end', callback: 'onEnd' },
  rest: { type: 'rest', callback: 'onRest' },
} as const;

function liveRigEvents({ live, shot }: View): GestureEvents | undefined {
  return live === shot ? undefined : live.rig?.options;
}

function emit(view: View, event: (typeof EVENTS)[keyof typeof EVENTS]): void {
  const { shot, live } = view;
  const name = event.callback;
  callBack(shot, name, view.options[name]);
  if (live !== shot) callBack(live, name, liveRigEvents(view)?.[name]);
  try {
    shot.handle?.dispatchEvent(event);
    if (live !== shot) live.handle?.dispatchEvent(event);
  } catch (error) {
    shot.ctx.warn(`A "${event.type}" listener threw.`, error);
  }
}

export function emitTap(view: View, x: number, y: number): void {
  if (!acceptsInput(view)) return;
  const event = { x, y, ray: screenPointToRay(x, y, lensOf(view), view.pose) };
  callBack(view.shot, 'onTap', view.options.onTap, event);
  callBack(view.live, 'onTap', liveRigEvents(view)?.onTap, event);
}

/** Sends `start` or `end` if a gesture has begun or ended. */
export function updateGesture(view: View): void {
  const isDragging = view.input.grip !== null && claimsOf(view).drag;
  setStatus(view, 'isDragging', isDragging);
  const isInGesture = isDragging || view.isSteering;
  if (isInGesture === view.isInGesture) return;
  view.steeredAt = view.realTime;
  view.isInGesture = isInGesture;
  emit(view, isInGesture ? EVENTS.start : EVENTS.end);
}

/** Tells the app which shot is live, and what has become of the blend. */
export function announceShots(view: View): void {
  const { live, shot, options, stack } = view;
  const { event, news } = stack;
  const isBlending = stack.layers.length > 1;
  const hasArrived = !isBlending && news !== 'onCut' && (view.status.isBlending || news !== null);
  stack.news = null;
  if (isBlending !== view.status.isBlending) setStatus(view, 'isBlending', isBlending);
  if (live !== view.announced) {
    view.announced = live;
    setStatus(view, 'liveShot', nameOf(view, live));
    view.devices.haveClaimsChanged = true;
    callBack(live, 'onLive', live.options.onLive);
  }
  if (news) callBack(shot, news, options[news], event);
  if (hasArrived) callBack(shot, 'onBlendEnd', options.onBlendEnd, event);
}

/** Sends `change` or `rest`. Taking up its first pose is no motion. */
export function announceMotion(view: View, hasChanged: boolean, isFirst: boolean): void {
  if (hasChanged) emit(view, EVENTS.change);
  const { isMoving, isBlending } = view.status;
  if (hasChanged && !isFirst) {
    if (!isMoving) setStatus(view, 'isMoving', true);
    setStatus(view, 'movedBy', findMover(view));
  } else if (isMoving && !view.isInGesture && !isBlending) {
    setStatus(view, 'isMoving', false);
    setStatus(view, 'movedBy', null);
    view.steeredAt = -Infinity;
    view.onRest?.();
    emit(view, EVENTS.rest);
  }
}
