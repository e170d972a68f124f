import { menu, slider } from '../tune/controls';

/** Controls for the props that all three schemes share. */
export const argTypes = {
  speed: slider(0, 60, 0.5),
  boost: slider(1, 6, 0.5),
  turnSpeed: slider(0, 6, 0.1),
  lookSensitivity: slider(0, 0.01, 0.0005),
  halfLife: slider(0, 1, 0.01),
  stickDeadZone: slider(0, 0.9, 0.05),
  stickCurve: slider(0.5, 4, 0.1),
  gamepad: menu({ none: false, first: 0, second: 1 }),
  bindings: menu({
    WASD: null,
    IJKL: { forward: ['KeyI'], left: ['KeyJ'], back: ['KeyK'], right: ['KeyL'] },
  }),
} as const;
