import { PointerInput, type PointerInputState } from '../../contract/world-traits';
import type { View } from '../view/view';

export type Pads = readonly (Gamepad | null)[];

export const NO_PADS: Pads = [];

/** A world's input traits, and the bookkeeping that tells real input from input written by hand. */
export class WorldInput {
  pointer: PointerInputState = PointerInput.schema();
  keyboard = new Set<string>();
  /** Keys pressed since the last frame, so that a press shorter than a frame still counts. */
  readonly freshKeys = new Set<string>();
  /** The view that the keys go to: null for none, undefined for the first. */
  keyView: View | null | undefined;
  /** The held mouse buttons, as in `MouseEvent.buttons`, of a press that began on `mouseView`. */
  buttons = 0;
  /** Those pressed since the last frame. */
  freshButtons = 0;
  mouseView: View | null = null;
  /** The gamepads in this frame, once something has asked for them. */
  pads: Pads | null = null;
  /** Set by the DOM layer. */
  getPads: (() => Pads) | null = null;
  /** Follows every button for `isHeld` and `onInput`, which bring it, so other bundles lack it. */
  tracker: { update(): void; endFrame(): void } | null = null;
  /** How many real pointers are down. */
  pressCount = 0;
  /** The part of `pointer` that has already been handed to a view. */
  readonly routed = { deltaX: 0, deltaY: 0, scrollDelta: 0, hasTap: false };

  /** Takes the traits' current objects. One set by hand may lack fields, which keep their values. */
  hold(pointer: PointerInputState, keyboard: Set<string>): void {
    if (pointer !== this.pointer)
      this.pointer = Object.assign(pointer, { ...this.pointer, ...pointer });
    this.keyboard = keyboard;
  }

  readPads(): Pads {
    return (this.pads ??= this.getPads?.() ?? NO_PADS);
  }

  endFrame(): void {
    const { pointer, routed } = this;
    pointer.deltaX = pointer.deltaY = pointer.scrollDelta = 0;
    routed.deltaX = routed.deltaY = routed.scrollDelta = 0;
    pointer.hasTap = routed.hasTap = false;
    pointer.prevPinchDistance = pointer.pinchDistance;
    if (this.freshKeys.size > 0) this.freshKeys.clear();
    this.freshButtons = 0;
    this.pads = null;
    this.tracker?.endFrame();
  }
}
