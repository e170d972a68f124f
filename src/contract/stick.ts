import type { Vector2 } from 'three';
import type { CameraInput } from './camera-input';
import { NON_NEGATIVE, numberRule, POSITIVE, type Rule } from './check';

/** Which gamepad a view or controls read. */
export interface PadOptions {
  gamepad: number | false;
  stickDeadZone: number;
  stickCurve?: number;
}

export const PAD_RULES: Record<keyof PadOptions, Rule> = {
  gamepad: [
    (pad) => pad === false || (Number.isInteger(pad) && NON_NEGATIVE[0](pad)),
    "Pass a pad's index, such as 0, or false.",
  ],
  stickDeadZone: numberRule((n) => n >= 0 && n < 1, 'Pass from 0 to under 1.'),
  stickCurve: POSITIVE,
};

/** Each stick's first axis in the standard mapping. */
export const LEFT_STICK = 0;
export const RIGHT_STICK = 2;

/** Rescales a stick's travel to go from the dead zone's edge to 1, along its curve. False if inside. */
export function leaveDeadZone(stick: Vector2, options: PadOptions): boolean {
  const { stickDeadZone: deadZone, stickCurve = 1 } = options;
  const length = stick.length();
  const isOutside = length > deadZone;
  const travel = (Math.min(length, 1) - deadZone) / (1 - deadZone);
  if (isOutside) stick.multiplyScalar(travel ** stickCurve / length);
  else stick.set(0, 0);
  return isOutside;
}

/** Reads a stick into `out`, with right and down positive. False, and 0, if it is at rest. */
export function readStick(
  input: CameraInput,
  options: PadOptions,
  axis: number,
  out: Vector2
): boolean {
  const { gamepad } = options;
  const pad = gamepad === false ? null : input.pads[gamepad];
  // On a wheel or a pad of unknown layout these axes may be pedals, which rest at −1.
  if (!pad || pad.mapping === '') out.set(0, 0);
  else out.set(pad.axes[axis], pad.axes[axis + 1]);
  return leaveDeadZone(out, options);
}
