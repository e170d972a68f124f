import { menu, slider } from '../tune/controls';

/** Controls for the props that all three schemes share. */
export const argTypes = {
  speed: slider(0, 60, 0.5),
  boost: slider(1, 6, 0.5),
  turnSpeed: slider(0, 6, 0.1),
  lookSensitivity: slider(0, 0.01, 0.0005),
  halfLife: slider(0, 1, 0.01),
  stickDeadZone: slider(0, 0.9, 0.05),
<<<<<<< HEAD
  stickCurve: slider(0.5, 4, 0.1),
  gamepad: { control: 'select', options: [false, 0, 1, 2, 3] },
  bindings: { control: 'object' },
  subject: { control: false },
  constrain: { control: false },
} as const;

export const defaults = {
  boost: 3,
  turnSpeed: 2,
  lookSensitivity: 0.003,
  invertY: false,
  enabled: true,
  enableKeys: true,
  gamepad: 0,
  stickDeadZone: 0.15,
  stickCurve: 1,
};
=======
  gamepad: menu({ none: false, first: 0, second: 1 }),
  bindings: menu({
    WASD: null,
    IJKL: { forward: ['KeyI'], left: ['KeyJ'], back: ['KeyK'], right: ['KeyL'] },
  }),
} as const;
>>>>>>> 3b0644a (Show each story's camera as JSX to copy, and a bad value as a message)
