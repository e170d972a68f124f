import type { CameraInput, Grip, Stroke } from '../../contract/camera-input';
import { readStick, RIGHT_STICK, stick } from '../../contract/stick';
import type { View } from '../view/view';
import type { InputClient } from './input-client';
import { InputFrame } from './input-frame';

/** A pointer that was pressed on a view. Positions are CSS pixels from the view's top left. */
export interface Press {
  readonly id: number;
  readonly isTouch: boolean;
  grip: Grip;
  x: number;
  y: number;
  readonly startX: number;
  readonly startY: number;
  isHeld: boolean;
  /** Where it was when its movement was last turned into a stroke. */
  settledX: number;
  settledY: number;
  /** While true its movement is not a stroke: the view is disabled, or the page may scroll. */
  isMuted: boolean;
}

function gripOf(presses: readonly Press[]): Grip {
  return presses.length > 1 && presses[0].isTouch ? 'two' : presses[0].grip;
}

/** Gathers one view's input between frames, and hands it out a frame at a time. */
export class ViewInput implements CameraInput {
  readonly presses: Press[] = [];
  readonly clients: InputClient[] = [];
  /** A client is moving something, so an on-demand loop must go on. */
  isBusy = false;
  /** What has arrived since the last frame. */
  pending = new InputFrame();
  /** The grip of a drag that was written to `PointerInput` by hand. */
  writtenGrip: Grip | null = null;
  lookX = 0;
  lookY = 0;
  hasKeys = false;
  private frame = new InputFrame();

  constructor(private readonly view: View) {}

  get grip(): Grip | null {
    return this.presses.length === 0 ? this.writtenGrip : gripOf(this.presses);
  }

  get strokes(): readonly Stroke[] {
    return this.frame.strokes;
  }

  get strokeCount(): number {
    return this.frame.strokeCount;
  }

  /** True when the last frame had no input, and none is held or waiting. */
  get isIdle(): boolean {
    const { frame, pending } = this;
    return !this.hasKeys && !this.grip && frame.isEmpty && pending.isEmpty && !this.clients.length;
  }

  get hadPress(): boolean {
    return this.frame.hadPress;
  }

  get wheel(): number {
    return this.frame.wheel;
  }

  get pinch(): number {
    return this.frame.pinch;
  }

  get zoomX(): number {
    return this.frame.zoomX;
  }

  get zoomY(): number {
    return this.frame.zoomY;
  }

  isKeyDown(code: string): boolean {
    const { keyboard, freshKeys } = this.view.runtime.input;
    return this.hasKeys && (keyboard.has(code) || freshKeys.has(code));
  }

  /**
   * Turns the presses' movement into a stroke. Browsers report each finger on its own, so this
   * waits for the frame, or for a change in what is held.
   */
  settle(): void {
    const { presses, pending } = this;
    if (presses.length === 0) return;
    pending.hadPress = true;
    const grip = this.grip!;
    const a = presses[0];
    const b = grip === 'two' ? presses[1] : a;
    const dx = (a.x - a.settledX + (b.x - b.settledX)) / 2;
    const dy = (a.y - a.settledY + (b.y - b.settledY)) / 2;
    if (!a.isMuted && !b.isMuted) {
      if (dx !== 0 || dy !== 0) {
        const stroke = pending.stroke(grip);
        stroke.dx += dx;
        stroke.dy += dy;
        stroke.x = (a.x + b.x) / 2;
        stroke.y = (a.y + b.y) / 2;
      }
      const before = (a.settledX - b.settledX) ** 2 + (a.settledY - b.settledY) ** 2;
      const after = (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
      if (before >= 1 && after >= 1 && before !== after) {
        pending.pinch += Math.log(after / before) / 2;
        pending.zoomX = (a.x + b.x) / 2;
        pending.zoomY = (a.y + b.y) / 2;
      }
    }
    for (let i = 0; i < presses.length; i++) {
      presses[i].settledX = presses[i].x;
      presses[i].settledY = presses[i].y;
    }
  }

  /** Makes all that has arrived this frame's input. */
  beginFrame(): void {
    const { view, pending } = this;
    const { input, views } = view.runtime;
    this.hasKeys =
      input.keyboard.size + input.freshKeys.size > 0 &&
      view === (input.keyView === undefined ? views[0] : input.keyView);
    this.isBusy = false;
    if (this.presses.length > 0) this.settle();
    if (view.options.gamepad !== false) this.addStick();
    this.pending = this.frame;
    this.pending.clear();
    this.frame = pending;
    this.lookX = this.lookY = 0;
    for (let i = 0; i < pending.strokeCount; i++) {
      this.lookX += pending.strokes[i].dx;
      this.lookY += pending.strokes[i].dy;
    }
  }

  private addStick(): void {
    const { runtime, options, dt } = this.view;
    if (!readStick(runtime.input, options, RIGHT_STICK)) return;
    const stroke = this.pending.stroke('stick');
    stroke.dx = stick.x * options.stickSpeed * dt;
    stroke.dy = stick.y * options.stickSpeed * dt;
  }
}
