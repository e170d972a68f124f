import { check, fail } from '../../contract/check';
import { GAMEPAD, idOfName, INPUT_ID, padId } from '../../contract/input-id';
import { nearestName } from '../../contract/nearest-name';

/** What a key or button can be bound to. */
export type ControlAction =
  'forward' | 'back' | 'left' | 'right' | 'up' | 'down' | 'rollLeft' | 'rollRight' | 'boost';

/** Actions to lists of ids or names, such as `'KeyW'`, `'Mouse2'` or `'GamepadButton0'`. */
export type ControlBindings = {
  readonly [Action in ControlAction]?: readonly (number | string)[];
};

/** What each action is bound to unless `bindings` names it. */
export const DEFAULT_BINDINGS: Readonly<Record<ControlAction, readonly string[]>> = {
  forward: ['KeyW', 'ArrowUp', 'GamepadButton12'],
  back: ['KeyS', 'ArrowDown', 'GamepadButton13'],
  left: ['KeyA', 'ArrowLeft', 'GamepadButton14'],
  right: ['KeyD', 'ArrowRight', 'GamepadButton15'],
  up: ['Space', 'GamepadButton0'],
  down: ['KeyC', 'GamepadButton1'],
  rollLeft: ['KeyQ', 'GamepadButton4'],
  rollRight: ['KeyE', 'GamepadButton5'],
  boost: ['ShiftLeft', 'ShiftRight', 'GamepadButton10'],
};

/** Each action's bit in a mask, in the order of `DEFAULT_BINDINGS`. */
export const FORWARD = 1;
export const BACK = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const UP = 16;
export const DOWN = 32;
export const ROLL_LEFT = 64;
export const ROLL_RIGHT = 128;
export const BOOST = 256;

/** One key or button, and the bit of the action that it is bound to. */
export interface KeyBinding {
  readonly id: number;
  readonly bit: number;
}

type AnyBindings = Readonly<Record<string, readonly (number | string)[] | undefined>>;

/** Checks `bindings`, and lists every action's ids. A pad button's name means the pad `gamepad`. */
export function listBindings(
  { bindings = {}, gamepad }: { bindings?: AnyBindings; gamepad: number | false },
  owner: string,
  defaults: Readonly<Record<string, readonly string[]>> = DEFAULT_BINDINGS
): KeyBinding[] {
  const actions = Object.keys(defaults);
  if (typeof bindings !== 'object' || Array.isArray(bindings)) {
    fail(owner, 'bindings', bindings, "Pass lists by action, such as { forward: ['KeyW'] }.");
  }
  for (const action in bindings) {
    if (actions.includes(action)) continue;
    fail(owner, 'bindings action', action, `Did you mean '${nearestName(action, actions)}'?`);
  }
  return actions.flatMap((action, index) => {
    const list = bindings[action] ?? defaults[action];
    check(owner, `bindings.${action}`, list, [Array.isArray, "Pass a list, such as ['KeyW']."]);
    return list.map((entry, place) => {
      const label = `bindings.${action}[${place}]`;
      if (typeof entry !== 'string') check(owner, label, entry, INPUT_ID);
      const id = typeof entry === 'string' ? idOfName(owner, label, entry) : entry;
      const isOwnPad = id !== entry && id >> 28 === GAMEPAD;
      return { id: isOwnPad ? padId(id & 255, gamepad || 0) : id, bit: 1 << index };
    });
  });
}
