import { Quaternion, Vector3 } from 'three';
import { Pose } from '../../contract/shot-pose';
import { wrapAngle } from '../../math/angles';
import type { PoseVelocity, Trail } from '../state/blend';

const STILL = /* @__PURE__ */ new Vector3();

const turn = /* @__PURE__ */ new Quaternion();
const rest = /* @__PURE__ */ new Quaternion();

export function createTrail(): Trail {
  return { samples: [0, 1, 2].map(() => ({ pose: new Pose(), dt: 0 })), count: 0 };
}

/** Adds this frame's pose. One that took no time replaces the latest. */
export function extendTrail(trail: Trail, pose: Pose, dt: number): void {
  const { samples } = trail;
  if (dt > 0 || trail.count === 0) {
    const oldest = samples[2];
    samples[2] = samples[1];
    samples[1] = samples[0];
    samples[0] = oldest;
    oldest.dt = dt;
    trail.count = Math.min(trail.count + 1, 3);
  }
  samples[0].pose.copy(pose);
}

export function createVelocity(): PoseVelocity {
  const [position, lookAt, pivot, yaw, tilt] = [0, 1, 2, 3, 4].map(() => new Vector3());
  return { position, lookAt, pivot, yaw, tilt };
}

function velocityBetween(from: Pose, to: Pose, dt: number, up: Vector3): PoseVelocity {
  const velocity = createVelocity();
  for (const key of ['position', 'lookAt', 'pivot'] as const) {
    if (from[key] && to[key]) velocity[key].subVectors(to[key], from[key]).divideScalar(dt);
  }
  turn.copy(from.rotation).conjugate().premultiply(to.rotation);
  const yaw = wrapAngle(2 * Math.atan2(up.dot(turn), turn.w));
  velocity.yaw.copy(up).multiplyScalar(yaw / dt);
  rest.copy(from.rotation).conjugate().multiply(turn.setFromAxisAngle(up, -yaw));
  const sin = velocity.tilt.copy(rest.multiply(to.rotation)).length();
  velocity.tilt.setLength(wrapAngle(2 * Math.atan2(sin, rest.w)) / dt);
  return velocity;
}

/**
 * Each of two velocities is that in the middle of its frame, so a steady change is carried on by
 * `share` to the end. What slows to `base` stays there, as a move that has just ended does.
 */
function carryOn(now: Vector3, before: Vector3, share: number, base: Vector3): void {
  const own = now.clone().sub(base);
  now.lerp(before, -share).sub(base);
  // The margin is for rounding, where the move had ended before the last frame.
  if (now.dot(own) <= 1e-6 * now.lengthSq()) now.set(0, 0, 0);
  now.add(base);
}

/**
 * The velocity at the end of a trail. A jump in one frame does not count as speed. `travel` is
 * the velocity of the shot's target.
 */
export function velocityOf({ samples, count }: Trail, up: Vector3, travel: Vector3): PoseVelocity {
  if (count < 2) return createVelocity();
  const [last, middle, first] = samples;
  const velocity = velocityBetween(middle.pose, last.pose, last.dt, up);
  if (count < 3) return velocity;
  const earlier = velocityBetween(first.pose, middle.pose, middle.dt, up);
  for (const key of Object.keys(velocity) as (keyof PoseVelocity)[]) {
    const [now, before] = [velocity[key], earlier[key]];
    const base = key === 'yaw' || key === 'tilt' ? STILL : travel;
    const change = now.distanceTo(before);
    if (change > before.length() && now.length() > before.length()) now.copy(before);
    else if (change <= Math.max(before.length(), before.distanceTo(base)))
      carryOn(now, before, last.dt / (last.dt + middle.dt), base);
  }
  return velocity;
}
