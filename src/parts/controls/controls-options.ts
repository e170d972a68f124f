import type { Entity } from 'koota';
import type { Object3D, Vector3, Vector3Like } from 'three';
import { FUNCTION, NON_NEGATIVE, type Rule } from '../../contract/check';
import { PAD_RULES } from '../../contract/stick';
import type { ControlBindings } from './key-bindings';

/** What controls can move: an `Object3D`, an entity, or a ref to either. */
export type ControlsSubject =
  Object3D | Entity | { readonly current: Object3D | Entity | null | undefined };

/** What all controls take. */
export interface ControlsOptions {
  /** What they move. With one, they share input with the live shot. Default: the enclosing shot. */
  subject?: ControlsSubject | null;
  /** World units a second. @default 5 */
  speed: number;
  /** Multiplies `speed` while the `boost` action is held. @default 3 */
  boost: number;
  /** Radians a second that a roll key or a full right stick turns. @default 2 */
  turnSpeed: number;
  /** Radians of turn for each CSS pixel of drag or captured mouse. @default 0.003 */
  lookSensitivity: number;
  /** True: moving down looks up. @default false */
  invertY: boolean;
  /** Seconds for velocity, and turning by key or stick, to close half the gap to the input. @default 0 */
  halfLife: number;
  /** False: no input. @default true */
  enabled: boolean;
  /** False: no keys, but mouse, touch and gamepad still work. @default true */
  enableKeys: boolean;
  /** A click captures the mouse, which then looks with no button held. @default false */
  pointerLock: boolean;
  /** The index of the gamepad to read, or false. @default 0 */
  gamepad: number | false;
  /** The share of a stick's travel, from its centre, that counts as rest. @default 0.15 */
  stickDeadZone: number;
  /** An exponent on a stick's travel past the dead zone: 2 gives finer control near the centre. @default 1 */
  stickCurve?: number;
  /** Actions to lists of ids or names. Each list replaces that action's default. Default: none. */
  bindings?: ControlBindings;
  /**
   * Called each frame with the world position before and after the step. Change `to`, or return
   * another point, to stop at walls or follow the ground. Default: none.
   */
  constrain?: (from: Readonly<Vector3>, to: Vector3) => Vector3Like | void;
}

export function controlsDefaults(): ControlsOptions {
  return {
    subject: undefined,
    speed: 5,
    boost: 3,
    turnSpeed: 2,
    lookSensitivity: 0.003,
    invertY: false,
    halfLife: 0,
    enabled: true,
    enableKeys: true,
    pointerLock: false,
    gamepad: 0,
    stickDeadZone: 0.15,
    stickCurve: 1,
    bindings: undefined,
    constrain: undefined,
  };
}

const SUBJECT: Rule = [
  (value) =>
    typeof value === 'object'
      ? 'isObject3D' in value! || 'current' in value!
      : Number.isInteger(value),
  'Pass an Object3D, an entity, or a ref to one.',
];

export function controlsRules(): Record<string, Rule> {
  return {
    ...PAD_RULES,
    subject: SUBJECT,
    speed: NON_NEGATIVE,
    boost: NON_NEGATIVE,
    turnSpeed: NON_NEGATIVE,
    lookSensitivity: NON_NEGATIVE,
    constrain: FUNCTION,
  };
}
