import type { GestureEvents } from '../../contract/view-options';
import { screenPointToRay } from '../../math/screen';
import { claimsOf } from '../input/claims';
import type { Shot } from '../pipeline/shot';
import type { View } from './view';
import { lensOf } from './view-lens';

/** What UI can subscribe to with `useCameraStatus`. */
export interface CameraStatus {
  /** True from the camera's first movement until it rests. */
  readonly isMoving: boolean;
  /** True while a pointer is pressed on the view and its live shot takes drags. */
  readonly isDragging: boolean;
  /** The live shot's name. */
  readonly liveShot: string;
  /** True during a blend. */
  readonly isBlending: boolean;
  /** True while the view has captured the mouse. */
  readonly isPointerLocked: boolean;
}

export const RESTING_STATUS: CameraStatus = {
  isMoving: false,
  isDragging: false,
  liveShot: 'main',
  isBlending: false,
  isPointerLocked: false,
};

export function setStatus<Key extends keyof CameraStatus>(
  view: View,
  key: Key,
  value: CameraStatus[Key]
): void {
  if (view.status[key] === value) return;
  view.status = { ...view.status, [key]: value };
  view.onStatus?.();
}

/** Calls the app. A callback that throws is reported, and the frame goes on. */
export function callBack<Payload>(
  shot: Shot,
  name: string,
  callback: ((payload: Payload) => void) | undefined,
  payload?: Payload
): void {
  try {
    callback?.(payload as Payload);
  } catch (error) {
    shot.warn(`${name} threw.`, error);
  }
}

/** Each doubles as the three.js event that drei listens for, so that sending one makes no garbage. */
export const EVENTS = {
  start: { type: 'start', callback: 'onStart' },
  change: { type: 'change', callback: 'onChange' },
  end: { type: 'end', callback: 'onEnd' },
  rest: { type: 'rest', callback: 'onRest' },
} as const;

function liveRigEvents({ live, shot }: View): GestureEvents | undefined {
  return live === shot ? undefined : live.rig?.state;
}

export function emit(view: View, event: (typeof EVENTS)[keyof typeof EVENTS]): void {
  const { shot, live } = view;
  const name = event.callback;
  callBack(shot, name, view.options[name]);
  if (live !== shot) callBack(live, name, liveRigEvents(view)?.[name]);
  try {
    shot.handle?.dispatchEvent(event);
    if (live !== shot) live.handle?.dispatchEvent(event);
  } catch (error) {
    shot.warn(`A "${event.type}" listener threw.`, error);
  }
}

export function emitTap(view: View, x: number, y: number): void {
  if (!view.acceptsInput) return;
  const event = { x, y, ray: screenPointToRay(x, y, lensOf(view), view.pose) };
  callBack(view.shot, 'onTap', view.options.onTap, event);
  callBack(view.live, 'onTap', liveRigEvents(view)?.onTap, event);
}

/** Sends `start` or `end` if a gesture has begun or ended. */
export function updateGesture(view: View): void {
  const isDragging = view.input.grip !== null && claimsOf(view).drag;
  if (isDragging !== view.status.isDragging) setStatus(view, 'isDragging', isDragging);
  const isInGesture = isDragging || view.isSteering;
  if (isInGesture === view.isInGesture) return;
  view.isInGesture = isInGesture;
  emit(view, isInGesture ? EVENTS.start : EVENTS.end);
}
