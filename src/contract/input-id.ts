import type { CameraInput } from './camera-input';
import { check, fail, numberRule, type Rule } from './check';
import { nearestName } from './nearest-name';

/** The top 4 bits of an id. They name its device. */
export const KEYBOARD = 1;
export const MOUSE = 2;
export const GAMEPAD = 3;

/** The `KeyboardEvent.code` values that follow no pattern. */
const NAMED_KEYS =
  'Space Enter Tab Escape Backspace Delete Insert Home End PageUp PageDown CapsLock NumLock ' +
  'ScrollLock Pause PrintScreen ContextMenu Backquote Minus Equal Backslash Semicolon Quote ' +
  'Comma Period Slash IntlBackslash IntlRo IntlYen Convert NonConvert KanaMode Help Fn';

/** Names by id, and ids by name. They are made on first use. */
const names = /* @__PURE__ */ new Map<number, string>();
const ids = /* @__PURE__ */ new Map<string, number>();

function learn(name: string, id: number): number {
  names.set(id, name);
  ids.set(name, id);
  return id;
}

/** A hash of the code, so that an id is the same in every session and can be saved. */
function learnKey(code: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < code.length; i++) hash = Math.imul(hash ^ code.charCodeAt(i), 0x1000193);
  return learn(code, (KEYBOARD << 28) | (hash >>> 4));
}

function knownIds(): Map<string, number> {
  if (ids.size > 0) return ids;
  const family = (start: string, ends: string): void =>
    ends.split(' ').forEach((end) => learnKey(start + end));
  family('', NAMED_KEYS);
  family('Arrow', 'Up Down Left Right');
  family('Numpad', 'Add Subtract Multiply Divide Decimal Enter Equal Comma');
  for (const pair of ['Shift', 'Control', 'Alt', 'Meta', 'Bracket']) family(pair, 'Left Right');
  for (let i = 0; i < 32; i++) {
    if (i < 26) learnKey(`Key${String.fromCharCode(65 + i)}`);
    if (i < 24) learnKey(`F${i + 1}`);
    if (i < 10) family('', `Digit${i} Numpad${i}`);
    if (i < 5) learnKey(`Lang${i + 1}`);
    if (i < 5) learn(`Mouse${i}`, (MOUSE << 28) | i);
    learn(`GamepadButton${i}`, padId(i, 0));
  }
  return ids;
}

/** Each `MouseEvent.button`'s bit in `buttons`, where the middle and the right swap places. */
const MOUSE_BITS = [1, 4, 2, 8, 16];

/** True if the mouse button of this id is among a `MouseEvent`'s `buttons`. */
export function isButtonDown(buttons: number, id: number): boolean {
  return (buttons & MOUSE_BITS[id & 7]) !== 0;
}

export function isPadButtonDown(pads: CameraInput['pads'], id: number): boolean {
  return pads[(id >> 8) & 255]?.buttons[id & 255]?.pressed === true;
}

export function padId(button: number, pad: number): number {
  return (GAMEPAD << 28) | (pad << 8) | button;
}

/** The id of a key that was really pressed, however rare. */
export function keyId(code: string): number {
  return knownIds().get(code) ?? learnKey(code);
}

/** The id for a name such as `'KeyW'`. An unknown one throws, with the nearest that is known. */
export function idOfName(owner: string, label: string, name: string): number {
  return (
    knownIds().get(name) ??
    fail(owner, label, name, `Did you mean '${nearestName(name, ids.keys())}'?`)
  );
}

/** The `KeyboardEvent.code` of a keyboard id; empty for a rare key that has not been pressed yet. */
export function codeOf(id: number): string {
  knownIds();
  return names.get(id) ?? '';
}

export const INPUT_ID: Rule = /* @__PURE__ */ numberRule(
  (id) => id === id >> 0 && id >> 28 >= KEYBOARD && id >> 28 <= GAMEPAD,
  "Pass an id from inputId, such as inputId.keyboard('KeyW')."
);
const MOUSE_BUTTON = /* @__PURE__ */ numberRule((n) => n === (n & 7) && n < 5, 'Pass 0 to 4.');
const INDEX = /* @__PURE__ */ numberRule((n) => n === (n & 255), 'Pass 0 to 255.');

/** Makes the unsigned 32-bit id of any key or button: 4 bits of device, then 28 of code. */
export const inputId = {
  /** A key by its `KeyboardEvent.code`, which names its place whatever the layout. */
  keyboard(code: string): number {
    const id = idOfName('inputId.keyboard()', 'code', code);
    if (id >> 28 !== KEYBOARD) {
      fail('inputId.keyboard()', 'code', code, 'Use inputId.mouse() or inputId.gamepad().');
    }
    return id;
  },
  /** A mouse button by its `MouseEvent.button`: 0 left, 1 middle, 2 right, 3 back, 4 forward. */
  mouse(button: number): number {
    check('inputId.mouse()', 'button', button, MOUSE_BUTTON);
    return (MOUSE << 28) | button;
  },
  /** A button, by its index in the standard mapping, of the pad with this index (default 0). */
  gamepad(button: number, pad: number = 0): number {
    check('inputId.gamepad()', 'button', button, INDEX);
    check('inputId.gamepad()', 'pad', pad, INDEX);
    return padId(button, pad);
  },
};

/** An id's name, as `bindings` takes it: `'KeyW'`, `'Mouse2'`, or `'GamepadButton0'` on any pad. */
export function inputName(id: number): string {
  check('inputName()', 'id', id, INPUT_ID);
  return id >> 28 === GAMEPAD ? `GamepadButton${id & 255}` : codeOf(id);
}
