import type { Grip, Stroke } from '../contract/camera-input';
import { claimsOf } from '../core/input/claims';
import { lockedView } from '../core/input/pointer-lock';
import { settleDrags } from '../core/input/strokes';
import type { View } from '../core/state/view';
import type { Drag } from '../core/state/view-input';
import { acceptsInput } from '../core/state/view-queries';
import { extendTrail, type Sample } from './flick';
import { pageOf } from './listen';

/** CSS pixels of travel within which a press is a tap. */
export const TAP_TRAVEL = 8;

function gripOf({ pointerType, buttons, button, shiftKey }: PointerEvent): Grip {
  if (pointerType === 'touch') return 'one';
  if (lockedView()) return 'lock';
  if (buttons ? buttons & 2 : button === 2) return 'right';
  if (buttons ? buttons & 4 : button === 1) return 'middle';
  return shiftKey ? 'shift' : 'left';
}

/** True when neither the live shot nor any controls would take a drag. */
export function ignoresDrags(view: View): boolean {
  return !acceptsInput(view) && !claimsOf(view).drag;
}

/** One mouse, pen or finger, from its press to its release. */
export class HeldPointer implements Drag {
  readonly id: number;
  readonly isTouch: boolean;
  /** The document that it was pressed in. */
  readonly page: Document;
  grip: Grip;
  x: number;
  y: number;
  readonly startX: number;
  readonly startY: number;
  settledX: number;
  settledY: number;
  isMuted: boolean;
  /** In a scrolling page, a finger waits until it is known to go sideways. */
  isUndecided: boolean;
  /** Its entry in `PointerInput.pointers`. */
  readonly point: { x: number; y: number };
  /** Client coordinates minus its own. */
  private readonly left: number;
  private readonly top: number;
  readonly trail: Sample[];
  /** When the other of two fingers was lifted, and how the pair was moving then. */
  pairLift: { time: number; flick: Stroke | null } | null = null;
  isHeld = true;
  travel = 0;
  /** It has shared its view with another pointer, so it is no tap. */
  wasShared = false;
  /** An input client has taken it, as controls do for a move stick. */
  isTaken = false;

  constructor(
    event: PointerEvent,
    /** Null in a world that has no view, where only `PointerInput` is filled. */
    readonly view: View | null
  ) {
    const { left = 0, top = 0, width = 0, height = 0 } = view?.viewport ?? {};
    this.id = event.pointerId;
    this.page = pageOf(event);
    this.grip = gripOf(event);
    this.isTouch = this.grip === 'one';
    // A captured mouse points at the middle of its view.
    const x = this.grip === 'lock' ? width / 2 : event.clientX - left;
    const y = this.grip === 'lock' ? height / 2 : event.clientY - top;
    this.x = this.startX = this.settledX = x;
    this.y = this.startY = this.settledY = y;
    this.point = { x, y };
    this.trail = [{ time: event.timeStamp, x, y }];
    this.left = event.clientX - x;
    this.top = event.clientY - y;
    this.isMuted = this.isUndecided = this.isTouch && !!view && claimsOf(view).embedded;
  }

  follow(event: PointerEvent): void {
    const { view } = this;
    const x = event.clientX - this.left;
    const y = event.clientY - this.top;
    const grip = gripOf(event);
    this.travel += Math.hypot(x - this.x, y - this.y);
    if (this.isUndecided && this.travel > TAP_TRAVEL) {
      this.isUndecided = Math.abs(x - this.startX) <= Math.abs(y - this.startY);
      // What it travelled while waiting counts, so the turn matches the whole swipe.
      if (!this.isUndecided) {
        this.settledX = this.startX;
        this.settledY = this.startY;
        this.isMuted = false;
      }
    }
    const isMuted = this.isUndecided || !view || ignoresDrags(view);
    if (view && (grip !== this.grip || isMuted !== this.isMuted)) settleDrags(view.input);
    this.grip = grip;
    this.isMuted = isMuted;
    this.point.x = this.x = x;
    this.point.y = this.y = y;
    extendTrail(this.trail, { time: event.timeStamp, x, y });
  }
}
