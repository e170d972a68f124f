import { getRuntime } from '../core/bind/get-runtime';
import { claimsOf } from '../core/input/claims';
import type { Runtime } from '../core/state/runtime';
import type { View } from '../core/state/view';
import { wake } from '../core/state/view-queries';
import { viewAt } from './hit-test';

const LINE_PIXELS = 16;
/** A trackpad pinch is a ctrl+wheel with deltas near 1; a real wheel's notch is 53 or more. */
const NOTCH_PIXELS = 50;
/** A pinch that doubles in size reports −69.3 px in all: 100 times its logarithm. */
const PINCH_PIXELS = 100;

/** Safari's pinch event. Its `scale` is measured from the start of the gesture. */
interface GestureEvent extends MouseEvent {
  readonly scale: number;
}

/** Follows the wheel and trackpad pinches for one world. */
export class WheelListener {
  /** The scale so far of a Safari pinch, or 0 while there is none. */
  private scale = 0;
  private lastEvent: Event | null = null;

  constructor(private readonly runtime: Runtime) {}

  readonly wheel = (event: WheelEvent): void => {
    // An event may pass both a canvas and the element that holds it.
    if (event === this.lastEvent) return;
    this.lastEvent = event;
    const runtime = getRuntime(this.runtime.world);
    const view = viewAt(runtime, event);
    if (!view && runtime.views.length > 0) return;
    // Firefox reports lines only if the mode is read before the deltas.
    const mode = event.deltaMode;
    const unit = mode === 1 ? LINE_PIXELS : mode === 2 ? (view?.viewport.height ?? innerHeight) : 1;
    const pixels = event.deltaY * unit;
    if (!Number.isFinite(pixels)) return;
    const { pointer, routed } = runtime.devices;
    pointer.scrollDelta += pixels;
    routed.scrollDelta += pixels;

    if (!view) return;
    if (claimsOf(view).embedded && !event.ctrlKey && !event.metaKey) return;
    if (!this.take(view, event)) return;
    const isPinch = event.ctrlKey && mode === 0 && Math.abs(pixels) < NOTCH_PIXELS;
    if (!isPinch) view.input.pending.wheel += pixels;
    else if (this.scale === 0) view.input.pending.pinch -= pixels / PINCH_PIXELS;
  };

  readonly gesture = (event: GestureEvent): void => {
    const last = event.type === 'gesturestart' ? 1 : this.scale || 1;
    this.scale = event.type === 'gestureend' ? 0 : event.scale > 0 ? event.scale : last;
    const view = viewAt(this.runtime, event);
    // On a touch screen the same pinch also arrives as two pointers.
    if (view && this.take(view, event) && this.scale > 0 && view.input.drags.length < 2) {
      view.input.pending.pinch += Math.log(this.scale / last);
    }
  };

  /** Claims the event for `view`, if it zooms. */
  private take(view: View, event: MouseEvent): boolean {
    if (!claimsOf(view).wheel) return false;
    event.preventDefault();
    const { viewport, input } = view;
    const hasPlace = Number.isFinite(event.clientX + event.clientY);
    input.pending.zoomX = hasPlace ? event.clientX - viewport.left : viewport.width / 2;
    input.pending.zoomY = hasPlace ? event.clientY - viewport.top : viewport.height / 2;
    wake(view);
    return true;
  }
}
