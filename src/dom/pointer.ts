import { getRuntime } from '../core/bind/get-runtime';
import { emitTap, updateGesture } from '../core/frame/events';
import { claimsOf } from '../core/input/claims';
import { lockedView, lockPointer, readLock } from '../core/input/pointer-lock';
import { addStroke, settleDrags } from '../core/input/strokes';
import type { Runtime } from '../core/state/runtime';
import type { View } from '../core/state/view';
import { wake } from '../core/state/view-queries';
import { Cursor } from './cursor';
import { liftsTogether, measureFlick } from './flick';
import { HeldPointer, ignoresDrags, TAP_TRAVEL } from './held-pointer';
import { viewAt } from './hit-test';
import { announce, givesKeysTo } from './keyboard';
import { originOf } from './listen';

/** The most milliseconds, and CSS pixels, between the two releases of a double tap. */
const DOUBLE_TAP_TIME = 400;
const DOUBLE_TAP_TRAVEL = 30;

/** Tells a press's view how fast it was moving as it was let go. Two fingers flick as one. */
function noteFlick(press: HeldPointer, time: number): void {
  const { view, pairLift, trail } = press;
  if (!view || press.isTaken || press.isMuted) return;
  const { drags, pending } = view.input;
  const other = drags.find((drag) => drag !== press) as HeldPointer | undefined;
  if (other) other.pairLift = { time, flick: measureFlick([trail, other.trail], time, 'two') };
  else if (pairLift && liftsTogether(time, pairLift.time)) pending.flick = pairLift.flick;
  else if (press.travel > TAP_TRAVEL) pending.flick = measureFlick([trail], time, press.grip);
}

/** Follows mouse, pen and fingers for one world. */
export class PointerListener {
  private readonly held = new Map<number, HeldPointer>();
  private readonly cursor = new Cursor();
  private lockView: View | null = null;
  private lastPress: Event | null = null;
  private lastTap = { time: -Infinity, x: 0, y: 0 };

  constructor(private readonly runtime: Runtime) {}

  readonly down = (event: PointerEvent): void => {
    // Both the window and a closed shadow root may hear it.
    if (event === this.lastPress) return;
    const runtime = getRuntime(this.runtime.world);
    const isTouch = event.pointerType === 'touch';
    // A new press proves that the release of an old one was lost.
    for (const old of this.held.values()) {
      const isOutlived = old.isTouch && isTouch && event.isPrimary && event.isTrusted;
      if (old.id === event.pointerId || isOutlived) this.release(old);
    }
    const view = viewAt(runtime, event);
    if (!view && runtime.views.length > 0) return;
    this.lastPress = event;
    if (!isTouch) {
      runtime.mouseView = view;
      this.setButtons(event.buttons);
    }
    if (event.button > 2) return;
    const presses = (view?.input.drags ?? []) as HeldPointer[];
    // A view takes one mouse or pen, or any number of fingers.
    if (presses.length > 0 && !(isTouch && presses[0].isTouch)) return;

    const press = new HeldPointer(event, view);
    for (const { client } of view?.clients ?? []) {
      if (isTouch && client.takeTouch?.(press)) press.isTaken = true;
    }
    if (view) settleDrags(view.input);
    if (view && !press.isTaken) {
      view.input.pending.wasPressed = true;
      view.input.pending.flick = null;
    }
    if (!press.isTaken && presses.push(press) > 1) {
      for (const other of presses) {
        other.wasShared = true;
        other.isMuted = other.isUndecided = false;
      }
    }
    if (!isTouch) this.cursor.place(event);
    this.held.set(press.id, press);
    runtime.devices.pointer.pointers.set(press.id, press.point);
    this.recount(view);
    if (!view) return;
    givesKeysTo(view);
    const isClick = event.pointerType === 'mouse' && event.button === 0;
    if (isClick && !lockedView() && claimsOf(view).pointerLock) void lockPointer(view);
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
      // A second button comes and goes as a move.
      if (this.runtime.devices.buttons) this.setButtons(event.buttons);
      const { dx, dy } = this.cursor.follow(event);
      this.addDelta(dx, dy);
      const view = lockedView();
      if (view) {
        if (press) press.travel += Math.hypot(dx, dy);
        if (view.world !== this.runtime.world || ignoresDrags(view)) return;
        addStroke(view.input.pending, 'lock', dx, dy);
        return wake(view);
      }
    }
    if (press) this.drag(press, event);
  };

  readonly up = (event: PointerEvent): void => {
    const press = this.held.get(event.pointerId);
    if (event.pointerType !== 'touch') this.setButtons(0);
    if (!press) return;
    if (event.type === 'pointerup') noteFlick(press, event.timeStamp);
    this.release(press);
    const isTap = press.travel <= TAP_TRAVEL && !press.wasShared;
    const isOther = event.button > 0 || press.grip === 'right' || press.grip === 'middle';
    if (event.type !== 'pointerup' || !isTap || isOther) return;
    const { pointer, routed } = this.runtime.devices;
    pointer.hasTap = routed.hasTap = true;
    pointer.tapX = press.x;
    pointer.tapY = press.y;
    this.noteTap(press, event.timeStamp);
    if (press.view?.shot.isAlive) emitTap(press.view, press.x, press.y);
  };

  /** Opens no menu over a view that drags with the right button. Windows asks after the release. */
  readonly menu = (event: MouseEvent): void => {
    const view = [...this.held.values()][0]?.view ?? viewAt(this.runtime, event);
    if (view?.ref.canvas && claimsOf(view).rightButton) event.preventDefault();
  };

  /** A canvas that lets events through to an `eventSource` gets no focus from the browser. */
  readonly focus = (event: MouseEvent): void => {
    const canvas = viewAt(this.runtime, event)?.ref.canvas;
    if (!canvas || canvas === originOf(event) || !canvas.hasAttribute('tabindex')) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true });
  };

  /**
   * Keeps the browser from making a view's drag into a scroll, a selection or a drag of its own.
   * An `eventSource` relies on this: its `touch-action` would bind all the HTML in it too.
   */
  readonly keepDrag = (event: Event): void => {
    for (const { view, isUndecided, isTaken, wasShared } of this.held.values()) {
      const canvas = view?.ref.canvas;
      if (!canvas || (isUndecided && !isTaken) || !claimsOf(view).drag) continue;
      // One finger on the canvas itself is settled by `touch-action`, and may yet be a click.
      const isSettled = event.type === 'touchmove' && !wasShared && event.target === canvas;
      if (!isSettled && event.cancelable) event.preventDefault();
    }
  };

  /** The mouse has left the page, so its return is no movement. */
  readonly leave = (event: PointerEvent): void => {
    if (!event.relatedTarget && !this.held.has(event.pointerId)) this.cursor.x = NaN;
  };

  readonly releaseAll = (): void => {
    for (const press of this.held.values()) this.release(press);
    this.cursor.x = NaN;
    this.runtime.devices.freshButtons = 0;
    this.setButtons(0);
  };

  /** A press in an iframe takes the focus from the window around it, and must outlast that. */
  releaseIn(page: Document): void {
    for (const press of this.held.values()) if (press.page === page) this.release(press);
    if (this.held.size === 0) this.releaseAll();
  }

  /** The cursor reappears where it was captured, so a press cannot go on as a drag. */
  readonly lockChange = (): void => {
    const before = this.lockView;
    readLock();
    const view = (this.lockView = lockedView());
    if (view) givesKeysTo(view);
    else if (before) this.releaseAll();
  };

  private noteTap(press: HeldPointer, time: number): void {
    const { view, x, y } = press;
    const last = this.lastTap;
    const isNear = Math.hypot(x - last.x, y - last.y) <= DOUBLE_TAP_TRAVEL;
    const isDouble = isNear && time - last.time <= DOUBLE_TAP_TIME;
    this.lastTap = { time: isDouble ? -Infinity : time, x, y };
    if (isDouble && view && !press.isTaken) view.input.pending.doubleTap = press;
  }

  private setButtons(buttons: number): void {
    const { devices } = this.runtime;
    if (buttons === devices.buttons) return;
    devices.freshButtons |= buttons & ~devices.buttons;
    devices.buttons = buttons;
    announce(this.runtime);
  }

  private addDelta(dx: number, dy: number): void {
    const { pointer, routed } = this.runtime.devices;
    pointer.deltaX += dx;
    pointer.deltaY += dy;
    routed.deltaX += dx;
    routed.deltaY += dy;
  }

  private drag(press: HeldPointer, event: PointerEvent): void {
    const { view, x, y } = press;
    press.follow(event);
    if (press.isTouch && !press.isTaken) {
      const count = view?.input.drags.length ?? this.held.size;
      this.addDelta((press.x - x) / count, (press.y - y) / count);
      if (this.held.size > 1) this.measurePinch();
    }
    if (view) wake(view);
  }

  private release(press: HeldPointer): void {
    const { view } = press;
    press.isHeld = false;
    if (view && !press.isTaken) {
      settleDrags(view.input);
      view.input.drags.splice(view.input.drags.indexOf(press), 1);
    }
    this.held.delete(press.id);
    this.runtime.devices.pointer.pointers.delete(press.id);
    this.recount(view);
  }

  private recount(view: View | null): void {
    const { devices } = this.runtime;
    devices.pressCount = this.held.size;
    devices.pointer.isDragging = this.held.size > 0;
    this.measurePinch();
    devices.pointer.prevPinchDistance = devices.pointer.pinchDistance;
    if (!view?.shot.isAlive) return;
    updateGesture(view);
    wake(view);
  }

  private measurePinch(): void {
    const [a, b] = [...this.held.values()].filter((press) => !press.isTaken);
    const isPinch = b && a.view === b.view;
    this.runtime.devices.pointer.pinchDistance = isPinch ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
  }
}
