import type { VectorLike } from '../math/vector';
import type { Rule } from './check';
import type { ShotContext } from './context';

/** What an action adds to the pose in one frame, in the camera's own axes. */
export interface ActionDelta {
  /** World units: right, up, back. */
  position?: VectorLike;
  /** Radians of pitch (x), yaw (y) and roll (z), as a YXZ Euler. */
  rotation?: VectorLike;
  /** Radians added to the field of view. */
  fovY?: number;
  /** Added to the zoom factor. */
  zoom?: number;
}

/** A short additive offset that removes itself, such as recoil. */
export interface Action {
  /** Returns this frame's whole offset. It is not carried over, so nothing drifts. */
  update(ctx: ShotContext): ActionDelta | void;
  /** Asked after each `update`; true removes the action. */
  isDone(ctx: ShotContext): boolean;
  /** True runs before smoothing, false after it and after any blend. Default true. */
  damped?: boolean;
  /** Names it in a warning. Default `'action'`. */
  key?: string;
}

export const ACTION: Rule = [
  (value) =>
    typeof (value as Action | null)?.update === 'function' &&
    typeof (value as Action).isDone === 'function',
  'Pass { update(ctx), isDone(ctx) }.',
];
