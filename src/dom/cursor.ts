import { pageOf } from './listen';

/** Chromium's false movements are hundreds of pixels, against the way that the hand was going. */
const SPIKE_PIXELS = 200;
/** A hand that turns round starts slowly: not this many times as fast as it was going. */
const SPIKE_RATIO = 4;

/** Turns mouse events into movement, in CSS pixels, whether or not the mouse is captured. */
export class Cursor {
  /** Client coordinates, or NaN while it is off the page. */
  x = NaN;
  y = NaN;
  dx = 0;
  dy = 0;
  private lastX = 0;
  private lastY = 0;

  place(event: MouseEvent): void {
    this.x = event.clientX;
    this.y = event.clientY;
  }

  /** Leaves the event's movement in `dx` and `dy`. */
  follow(event: MouseEvent): this {
    const { lastX, lastY } = this;
    const isLocked = pageOf(event).pointerLockElement;
    const dx = (isLocked ? event.movementX : event.clientX - this.x) || 0;
    const dy = (isLocked ? event.movementY : event.clientY - this.y) || 0;
    const isSpike =
      isLocked &&
      dx * lastX + dy * lastY < 0 &&
      Math.hypot(dx, dy) > Math.max(SPIKE_PIXELS, SPIKE_RATIO * Math.hypot(lastX, lastY));
    this.dx = isSpike ? 0 : dx;
    this.dy = isSpike ? 0 : dy;
    this.lastX = isLocked ? dx : 0;
    this.lastY = isLocked ? dy : 0;
    this.place(event);
    return this;
  }
}
