import type { ShotContext } from '../../contract/context';
import type { Arm } from './arm';

/** Each guarded shot's arm, for the debug overlay. Kept apart so that reading it ships no sweep. */
export const collisionArms = /* @__PURE__ */ new WeakMap<ShotContext, Arm>();
