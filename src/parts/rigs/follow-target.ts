import { Vector3 } from 'three';
import type { Behavior } from '../../contract/behavior';
import { checkFields, HALF_LIFE, TEXT, VECTOR } from '../../contract/check';
import type { ShotPose } from '../../contract/shot-pose';
import { aim } from '../../math/aim';
import { Damper } from '../../math/damping';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { readVector, type VectorLike } from '../../math/vector';

/** The options of `createFollowTarget`. */
export interface FollowTargetOptions {
  /** The name of the target, as `addTarget` returned it. Default `'primary'`. */
  targetKey?: string;
  /** Where the camera stands from the target, in world axes and units. Default [0, 0, 10]. */
  offset?: VectorLike;
  /** Seconds to close half the way there. Default 0.11. */
  halfLife?: number;
}

/** Kept in the behavior's memory, so that one behavior can serve many shots and be made inline. */
class Follower {
  readonly position = new Vector3();
  readonly damper = new Damper();
  /** The shot's time when it last ran. */
  time = -Infinity;
}

function followerIn(memory: Record<string, unknown>): Follower {
  return (memory.follower ??= new Follower()) as Follower;
}

const from = /* @__PURE__ */ new Vector3();
const to = /* @__PURE__ */ new Vector3();

/** A behavior that eases to a target + `offset` and looks at the target. It leaves the lens alone. */
export function createFollowTarget(options: FollowTargetOptions = {}): Behavior {
  checkFields('createFollowTarget()', options, {
    targetKey: TEXT,
    offset: VECTOR,
    halfLife: HALF_LIFE,
  });
  const { targetKey = 'primary', halfLife = 0.11 } = options;
  const offset = readVector(options.offset ?? [0, 0, 10], new Vector3());

  return {
    save: (memory) => saveRecord(followerIn(memory)),
    load: (_memory, saved) => loadRecord(saved),
    warp: (memory, warp) => void warp.movePoint(followerIn(memory).position),
    update(ctx, pose, memory): ShotPose {
      const target = ctx.targets[targetKey];
      if (!target?.found) return pose;
      const follower = followerIn(memory);
      // Added or enabled mid-shot, it sets out from where the camera is.
      if (ctx.time - ctx.dt > follower.time + 1e-6) follower.position.copy(pose.position);
      follower.time = ctx.time;

      to.copy(offset).applyQuaternion(ctx.view.offsetRotation);
      from.addVectors(target.previous, to);
      to.add(target.position);
      follower.damper.halfLife = halfLife;
      pose.position.copy(follower.damper.prepare(ctx).dampVector(follower.position, from, to));
      pose.lookAt = pose.pivot = target.position;
      aim(pose.position, target.position, ctx.view.up, pose.rotation);
      return pose;
    },
  };
}
