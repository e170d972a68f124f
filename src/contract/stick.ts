import type { WorldInput } from '../core/input/world-input';
import { NON_NEGATIVE, numberRule, type Rule } from './check';

/** Which gamepad a view or controls read. */
export interface PadOptions {
  gamepad: number | false;
  stickDeadZone: number;
}

export const PAD_RULES: Record<keyof PadOptions, Rule> = {
  gamepad: [
    (pad) => pad === false || (Number.isInteger(pad) && NON_NEGATIVE[0](pad)),
    "Pass a pad's index, such as 0, or false.",
  ],
  stickDeadZone: numberRule((n) => n >= 0 && n < 1, 'Pass from 0 to under 1.'),
};

/** Each stick's first axis in the standard mapping. */
export const LEFT_STICK = 0;
export const RIGHT_STICK = 2;

/** The stick last read: right and down are positive, and its length is at most 1. */
export const stick = { x: 0, y: 0 };

/** Reads a stick into `stick`, rescaled to start at the dead zone's edge. False if it is inside. */
export function readStick(input: WorldInput, options: PadOptions, axis: number): boolean {
  const pad = options.gamepad === false ? null : input.readPads()[options.gamepad];
  // On a wheel or a pad of unknown layout these axes may be pedals, which rest at −1.
  if (!pad || pad.mapping === '') return false;
  const x = pad.axes[axis];
  const y = pad.axes[axis + 1];
  const length = Math.sqrt(x * x + y * y);
  const { stickDeadZone } = options;
  if (!(length > stickDeadZone)) return false;
  const scale = (Math.min(length, 1) - stickDeadZone) / (1 - stickDeadZone) / length;
  stick.x = x * scale;
  stick.y = y * scale;
  return true;
}
