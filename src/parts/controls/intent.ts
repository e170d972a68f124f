import { Vector3 } from 'three';
import { GAMEPAD, KEYBOARD } from '../../contract/input-id';
import { LEFT_STICK, readStick, RIGHT_STICK, stick } from '../../contract/stick';
import { isDown } from '../../core/input/is-down';
import type { Press } from '../../core/input/view-input';
import type { View } from '../../core/view/view';
import { lengthOf, scale } from '../../math/unboxed';
import type { ControlsOptions } from './controls-options';
import {
  BACK,
  BOOST,
  DOWN,
  FORWARD,
  LEFT,
  RIGHT,
  ROLL_LEFT,
  ROLL_RIGHT,
  UP,
  type KeyBinding,
} from './key-bindings';

/** CSS pixels from where a thumb landed at which it asks for full speed. */
const THUMB_REACH = 60;

/** True if the keys go to this view or to another on its canvas, as in split screen. */
export function sharesKeys(view: View): boolean {
  const { input, views } = view.runtime;
  const keyView = input.keyView === undefined ? views[0] : input.keyView;
  return keyView === view || (keyView !== null && keyView.ref.canvas === view.ref.canvas);
}

/** 1, −1 or 0, by which of two actions are in `held`. */
function axis(held: number, plus: number, minus: number): number {
  return (held & plus ? 1 : 0) - (held & minus ? 1 : 0);
}

/** What the user asks of one set of controls in a frame, from every device. */
export class Intent {
  /** World units a second: right, up, back. */
  readonly move = new Vector3();
  /** Radians a second: pitch up, yaw left, roll left. */
  readonly spin = new Vector3();
  /** Radians to turn at once: pitch up, yaw left. */
  readonly look = new Vector3();
  bindings: readonly KeyBinding[] = [];
  /** The finger that is the move stick. */
  thumb: Press | null = null;
  isEmpty = true;

  constructor(
    private readonly view: View,
    private readonly options: ControlsOptions
  ) {}

  clear(): void {
    if (this.isEmpty) return;
    this.isEmpty = true;
    this.move.set(0, 0, 0);
    this.spin.set(0, 0, 0);
    this.look.set(0, 0, 0);
  }

  /** Adds this frame's input to a cleared intent. */
  read(hasKeys: boolean): void {
    const { view, options, move, spin, look, thumb } = this;
    const { input } = view.runtime;
    const held = this.heldActions(hasKeys, view === input.mouseView);
    const hasStick = readStick(input, options, LEFT_STICK);
    if (held !== 0 || hasStick || thumb?.isHeld) {
      this.isEmpty = false;
      move.x = axis(held, RIGHT, LEFT) + (hasStick ? stick.x : 0);
      move.y = axis(held, UP, DOWN);
      move.z = axis(held, BACK, FORWARD) + (hasStick ? stick.y : 0);
      if (thumb?.isHeld) this.readThumb(thumb);
      const speed = options.speed * (held & BOOST ? options.boost : 1);
      scale(move, speed / Math.max(lengthOf(move), 1));
      spin.z = axis(held, ROLL_LEFT, ROLL_RIGHT) * options.turnSpeed;
    }
    const signY = options.invertY ? 1 : -1;
    if (readStick(input, options, RIGHT_STICK)) {
      this.isEmpty = false;
      spin.x = stick.y * options.turnSpeed * signY;
      spin.y = -stick.x * options.turnSpeed;
    }
    for (let i = 0; i < view.input.strokeCount; i++) {
      const stroke = view.input.strokes[i];
      // That is the view's own gamepad, and controls read theirs.
      if (stroke.grip === 'stick') continue;
      this.isEmpty = false;
      look.x += stroke.dy * options.lookSensitivity * signY;
      look.y -= stroke.dx * options.lookSensitivity;
    }
  }

  isBound(id: number): boolean {
    return this.bindings.some((binding) => binding.id === id);
  }

  usesPad(): boolean {
    const { input } = this.view.runtime;
    return (
      this.heldActions(false, false) !== 0 ||
      readStick(input, this.options, LEFT_STICK) ||
      readStick(input, this.options, RIGHT_STICK)
    );
  }

  private readThumb({ x, y, startX, startY }: Press): void {
    const dx = (x - startX) / THUMB_REACH;
    const dy = (y - startY) / THUMB_REACH;
    const length = Math.sqrt(dx * dx + dy * dy);
    const { stickDeadZone } = this.options;
    if (length <= stickDeadZone) return;
    const gain = (Math.min(length, 1) - stickDeadZone) / (1 - stickDeadZone) / length;
    this.move.x += dx * gain;
    this.move.z += dy * gain;
  }

  /** The mask of the actions that are held. A device with nothing down is not searched. */
  private heldActions(hasKeys: boolean, hasMouse: boolean): number {
    const { bindings } = this;
    const { input } = this.view.runtime;
    const keys = hasKeys && input.keyboard.size + input.freshKeys.size > 0;
    const mouse = hasMouse && (input.buttons | input.freshButtons) !== 0;
    const pads = this.options.gamepad !== false && input.readPads().some(Boolean);
    let held = 0;
    for (let i = 0; (keys || mouse || pads) && i < bindings.length; i++) {
      const { id, bit } = bindings[i];
      const device = id >> 28;
      const isOn = device === KEYBOARD ? keys : device === GAMEPAD ? pads : mouse;
      if (isOn && isDown(input, id)) held |= bit;
    }
    return held;
  }
}
