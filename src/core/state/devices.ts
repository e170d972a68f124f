import { PointerInput, type PointerInputState } from '../../contract/world-traits';

export type Pads = readonly (Gamepad | null)[];

export const NO_PADS: Pads = [];

/** What a world knows of the keyboard, the mouse and the gamepads. Its views share one. */
export interface Devices {
  /** The world's `PointerInput`. */
  pointer: PointerInputState;
  /** The world's `Keyboard`. */
  keyboard: Set<string>;
  /** The part of `pointer` that the views have already been given. The rest was written by hand. */
  readonly routed: { deltaX: number; deltaY: number; scrollDelta: number; hasTap: boolean };
  /** Keys pressed since the last frame, so that a press shorter than a frame still counts. */
  readonly freshKeys: Set<string>;
  /** The held mouse buttons, as in `MouseEvent.buttons`. */
  buttons: number;
  /** Those pressed since the last frame. */
  freshButtons: number;
  /** How many real pointers are down. */
  pressCount: number;
  /** The gamepads in this frame, once something has asked for them. */
  pads: Pads | null;
  /** Set by the DOM layer. */
  getPads: (() => Pads) | null;
  /** The system's setting, reported by the DOM layer. */
  prefersReducedMotion: boolean;
  /** A view may now want other things of the page, such as another `touch-action`. */
  haveClaimsChanged: boolean;
}

export function createDevices(): Devices {
  return {
    pointer: PointerInput.schema(),
    keyboard: new Set(),
    routed: { deltaX: 0, deltaY: 0, scrollDelta: 0, hasTap: false },
    freshKeys: new Set(),
    buttons: 0,
    freshButtons: 0,
    pressCount: 0,
    pads: null,
    getPads: null,
    prefersReducedMotion: false,
    haveClaimsChanged: false,
  };
}

export function readPads(devices: Devices): Pads {
  return (devices.pads ??= devices.getPads?.() ?? NO_PADS);
}

/** True if the key is down, or was pressed since the last frame. */
export function isKeyHeld({ keyboard, freshKeys }: Devices, code: string): boolean {
  return keyboard.has(code) || freshKeys.has(code);
}
