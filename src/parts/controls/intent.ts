import { Vector2, Vector3 } from 'three';
import type { CameraInput, Press } from '../../contract/camera-input';
import { codeOf, GAMEPAD, isButtonDown, isPadButtonDown, KEYBOARD } from '../../contract/input-id';
import { leaveDeadZone, LEFT_STICK, readStick, RIGHT_STICK } from '../../contract/stick';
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

const stick = /* @__PURE__ */ new Vector2();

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
    private readonly input: CameraInput,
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
    const { input, options, move, spin, look, thumb } = this;
    const held = this.heldActions(hasKeys, true);
    const hasStick = readStick(input, options, LEFT_STICK, stick);
    if (held !== 0 || hasStick || thumb?.isHeld) {
      this.isEmpty = false;
      move.x = axis(held, RIGHT, LEFT) + stick.x;
      move.y = axis(held, UP, DOWN);
      move.z = axis(held, BACK, FORWARD) + stick.y;
      if (thumb?.isHeld) this.readThumb(thumb);
      const speed = options.speed * (held & BOOST ? options.boost : 1);
      move.multiplyScalar(speed / Math.max(move.length(), 1));
      spin.z = axis(held, ROLL_LEFT, ROLL_RIGHT) * options.turnSpeed;
    }
    const signY = options.invertY ? 1 : -1;
    if (readStick(input, options, RIGHT_STICK, stick)) {
      this.isEmpty = false;
      spin.x = stick.y * options.turnSpeed * signY;
      spin.y = -stick.x * options.turnSpeed;
    }
    for (let i = 0; i < input.strokeCount; i++) {
      const stroke = input.strokes[i];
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
    const { input } = this;
    return (
      this.heldActions(false, false) !== 0 ||
      readStick(input, this.options, LEFT_STICK, stick) ||
      readStick(input, this.options, RIGHT_STICK, stick)
    );
  }

  private readThumb({ x, y, startX, startY }: Press): void {
    stick.set(x - startX, y - startY).divideScalar(THUMB_REACH);
    leaveDeadZone(stick, this.options);
    this.move.x += stick.x;
    this.move.z += stick.y;
  }

  /** The mask of the actions that are held. */
  private heldActions(hasKeys: boolean, hasMouse: boolean): number {
    const { bindings, input } = this;
    let held = 0;
    for (let i = 0; i < bindings.length; i++) {
      const { id, bit } = bindings[i];
      const device = id >> 28;
      const isDown =
        device === KEYBOARD
          ? hasKeys && input.isCanvasKeyDown(codeOf(id))
          : device === GAMEPAD
            ? this.options.gamepad !== false && isPadButtonDown(input.pads, id)
            : hasMouse && isButtonDown(input.buttons, id);
      if (isDown) held |= bit;
    }
    return held;
  }
}
