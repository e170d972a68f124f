import { FINITE, type Rule } from './check';
import type { ShotContext } from './context';
import type { ShotPose } from './shot-pose';
import type { Warp } from './warp';

/** A lasting change to a shot's pose, held under a key. */
export interface Behavior {
  /**
   * Changes `pose` and returns it, or returns another. `memory` starts empty and lasts as long as
   * the key does, even when a re-render brings a new behavior object.
   */
  update(
    ctx: ShotContext,
    pose: ShotPose,
    memory: Record<string, unknown>
  ): Partial<ShotPose> | void;
  /** Lower runs first. Default 0. */
  priority?: number;
  /** False skips it. Default true. */
  enabled?: boolean;
  /** Runs when its key is added. */
  onAttach?(ctx: ShotContext): void;
  /** Runs when its key is removed or replaced, or its shot goes. */
  onDetach?(ctx: ShotContext): void;
  /** Copies `memory`, for `takeSnapshot`. Without it, the behavior snaps after `applySnapshot`. */
  save?(memory: Record<string, unknown>): unknown;
  /** Puts back what `save` gave. It may be given the same value many times. */
  load?(memory: Record<string, unknown>, saved: unknown): void;
  /** Moves the places and directions in `memory`, for `warpCamera`. Without it, the behavior snaps. */
  warp?(memory: Record<string, unknown>, warp: Warp): void;
}

export const BEHAVIOR: Rule = [
  (value) =>
    typeof (value as Behavior | null)?.update === 'function' &&
    FINITE[0]((value as Behavior).priority ?? 0),
  'Pass { update(ctx, pose) }, with a finite priority if any.',
];
