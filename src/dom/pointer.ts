import type { Grip } from '../core/input/camera-input';
import { claimsOf } from '../core/input/claims';
import type { Press } from '../core/input/view-input';
import { getRuntime, type Runtime } from '../core/runtime/runtime';
import { emitTap, updateGesture } from '../core/view/events';
import type { View } from '../core/view/view';
import { viewAt } from './hit-test';
import { givesKeysTo } from './keyboard';
import { originOf } from './listen';

/** CSS pixels of travel within which a press is a tap. */
const TAP_TRAVEL = 8;

interface HeldPointer extends Press {
  /** Null in a world that has no view, where only `PointerInput` is filled. */
  readonly view: View | null;
  /** Its entry in `PointerInput.pointers`. */
  readonly point: { x: number; y: number };
  /** Client coordinates minus its own. */
  readonly left: number;
  readonly top: number;
  readonly startX: number;
  readonly startY: number;
  travel: number;
  /** It has shared its view with another pointer, so it is no tap. */
  hadCompany: boolean;
  /** In a scrolling page, a finger waits until it is known to go sideways. */
  isUndecided: boolean;
}

function gripOf({ pointerType, buttons, button, shiftKey }: PointerEvent): Grip {
  if (pointerType === 'touch') return 'one';
  if (buttons ? buttons & 2 : button === 2) return 'right';
  if (buttons ? buttons & 4 : button === 1) return 'middle';
  return shiftKey ? 'shift' : 'left';
}

/** Follows mouse, pen and fingers for one world. */
export class PointerListener {
  private readonly held = new Map<number, HeldPointer>();
  /** Where the mouse last was, in client coordinates. */
  private readonly cursor = { x: NaN, y: NaN };

  constructor(private readonly runtime: Runtime) {}

  readonly down = (event: PointerEvent): void => {
    const runtime = getRuntime(this.runtime.world);
    const isTouch = event.pointerType === 'touch';
    // A new press proves that the release of an old one was lost.
    for (const old of this.held.values()) {
      const isOutlived = old.isTouch && isTouch && event.isPrimary && event.isTrusted;
      if (old.id === event.pointerId || isOutlived) this.release(old);
    }
    const view = viewAt(runtime, event);
    if (event.button > 2 || (!view && runtime.views.length > 0)) return;
    const presses = (view?.input.presses ?? []) as HeldPointer[];
    // A view takes one mouse or pen, or any number of fingers.
    if (presses.length > 0 && !(isTouch && presses[0].isTouch)) return;

    const { left = 0, top = 0 } = view?.viewport ?? {};
    const x = event.clientX - left;
    const y = event.clientY - top;
    const isUndecided = isTouch && !!view && claimsOf(view).embedded;
    const press: HeldPointer = {
      id: event.pointerId,
      isTouch,
      grip: gripOf(event),
      x,
      y,
      settledX: x,
      settledY: y,
      isMuted: isUndecided,
      view,
      point: { x, y },
      left,
      top,
      startX: x,
      startY: y,
      travel: 0,
      hadCompany: false,
      isUndecided,
    };
    view?.input.settle();
    if (presses.push(press) > 1) {
      for (const other of presses) {
        other.hadCompany = true;
        other.isMuted = other.isUndecided = false;
      }
    }
    if (!isTouch) Object.assign(this.cursor, { x: event.clientX, y: event.clientY });
    this.held.set(press.id, press);
    runtime.input.pointer.pointers.set(press.id, press.point);
    this.recount(view);
    if (!view) return;
    givesKeysTo(view);
    try {
      // Keeps the drag from selecting text or getting lost over an iframe.
      if (claimsOf(view).drag) originOf(event).setPointerCapture(press.id);
    } catch {
      // The document's listeners follow the drag without it.
    }
  };

  readonly move = (event: PointerEvent): void => {
    const { clientX, clientY } = event;
    if (!Number.isFinite(clientX + clientY)) return;
    let press = this.held.get(event.pointerId);
    if (press && !press.isTouch && event.buttons === 0) {
      this.release(press);
      press = undefined;
    }
    if (event.pointerType !== 'touch') {
      const { cursor } = this;
      const { pointer, routed } = this.runtime.input;
      if (!Number.isNaN(cursor.x)) {
        pointer.deltaX += clientX - cursor.x;
        pointer.deltaY += clientY - cursor.y;
        routed.deltaX += clientX - cursor.x;
        routed.deltaY += clientY - cursor.y;
      }
      cursor.x = clientX;
      cursor.y = clientY;
    }
    if (press) this.drag(press, event);
  };

  readonly up = (event: PointerEvent): void => {
    const press = this.held.get(event.pointerId);
    if (!press) return;
    this.release(press);
    const isTap = press.travel <= TAP_TRAVEL && !press.hadCompany;
    if (event.type !== 'pointerup' || !isTap || press.grip === 'right' || press.grip === 'middle') {
      return;
    }
    const { pointer, routed } = this.runtime.input;
    pointer.hasTap = routed.hasTap = true;
    pointer.tapX = press.x;
    pointer.tapY = press.y;
    if (press.view?.shot.isAlive) emitTap(press.view, press.x, press.y);
  };

  /** Opens no menu over a view that drags with the right button. Windows asks after the release. */
  readonly menu = (event: MouseEvent): void => {
    const view = [...this.held.values()][0]?.view ?? viewAt(this.runtime, event);
    if (view?.ref.canvas && claimsOf(view).rightButton) event.preventDefault();
  };

  /** The mouse has left the page, so its return is no movement. */
  readonly leave = (event: PointerEvent): void => {
    if (!event.relatedTarget && !this.held.has(event.pointerId)) this.cursor.x = NaN;
  };

  readonly releaseAll = (): void => {
    for (const press of this.held.values()) this.release(press);
    this.cursor.x = NaN;
  };

  private drag(press: HeldPointer, event: PointerEvent): void {
    const { view } = press;
    const dx = event.clientX - press.left - press.x;
    const dy = event.clientY - press.top - press.y;
    const grip = gripOf(event);
    press.travel += Math.sqrt(dx * dx + dy * dy);
    if (press.isUndecided && press.travel > TAP_TRAVEL) {
      const across = Math.abs(press.x + dx - press.startX);
      press.isUndecided = across <= Math.abs(press.y + dy - press.startY);
      // What it travelled while waiting counts, so the turn matches the whole swipe.
      if (!press.isUndecided) {
        press.settledX = press.startX;
        press.settledY = press.startY;
        press.isMuted = false;
      }
    }
    const isMuted = press.isUndecided || !view?.acceptsInput;
    if (grip !== press.grip || isMuted !== press.isMuted) view?.input.settle();
    press.grip = grip;
    press.isMuted = isMuted;
    press.point.x = press.x += dx;
    press.point.y = press.y += dy;

    if (press.isTouch) {
      const { pointer, routed } = this.runtime.input;
      const share = 1 / this.held.size;
      pointer.deltaX += dx * share;
      pointer.deltaY += dy * share;
      routed.deltaX += dx * share;
      routed.deltaY += dy * share;
      if (this.held.size > 1) this.measurePinch();
    }
    view?.wake();
  }

  private release(press: HeldPointer): void {
    const { view } = press;
    if (view) {
      view.input.settle();
      view.input.presses.splice(view.input.presses.indexOf(press), 1);
    }
    this.held.delete(press.id);
    this.runtime.input.pointer.pointers.delete(press.id);
    this.recount(view);
  }

  private recount(view: View | null): void {
    const { input } = this.runtime;
    input.pressCount = this.held.size;
    input.pointer.isDragging = this.held.size > 0;
    this.measurePinch();
    input.pointer.prevPinchDistance = input.pointer.pinchDistance;
    if (!view?.shot.isAlive) return;
    updateGesture(view);
    view.wake();
  }

  private measurePinch(): void {
    const [a, b] = this.held.values();
    const isPinch = b && a.view === b.view;
    this.runtime.input.pointer.pinchDistance = isPinch ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
  }
}
