import { codeOf, KEYBOARD, MOUSE } from '../../contract/input-id';
import type { WorldInput } from './world-input';

/** Each `MouseEvent.button`'s bit in `buttons`, where the middle and the right swap places. */
export const MOUSE_BITS = [1, 4, 2, 8, 16];

/** True if the key or button is down, or was pressed since the last frame. */
export function isDown(input: WorldInput, id: number): boolean {
  const device = id >> 28;
  if (device === KEYBOARD) {
    const code = codeOf(id);
    return input.keyboard.has(code) || input.freshKeys.has(code);
  }
  if (device === MOUSE) return ((input.buttons | input.freshButtons) & MOUSE_BITS[id & 7]) !== 0;
  return input.readPads()[(id >> 8) & 255]?.buttons[id & 255]?.pressed === true;
}
