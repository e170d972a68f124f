import { Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import { TAU } from '../../math/angles';
import { Damper, dampNumber } from '../../math/damping';
import { createWindow } from '../../math/lens-window';
import { setDamper } from '../../math/set-damper';

type Ground = (x: number, z: number) => number;

/** Heights along the view's up, in world units, each with its goal of a frame ago. */
export interface Ride {
  /** The focus's, eased. NaN before the first. */
  height: number;
  heightGoal: number;
  /** How far the camera has been raised over a hill. */
  lift: number;
  liftGoal: number;
}

/** The camera rises for ground within this share of its arm, so that it is up before a cliff comes. */
const REACH = 0.25;
const SAMPLES = 8;
const LIFT_HALF_LIFE = 0.05;

const damper = /* @__PURE__ */ new Damper();
const opening = /* @__PURE__ */ createWindow();
const sample = /* @__PURE__ */ new Vector3();

export function createRide(): Ride {
  return { height: NaN, heightGoal: NaN, lift: 0, liftGoal: 0 };
}

/** The ground's height under a point, or `fallback` where it has none. */
function heightUnder(
  ctx: ShotContext,
  ground: Ground,
  { x, y, z }: Vector3,
  fallback: number
): number {
  const { up } = ctx.view;
  const height = ground(Math.abs(up.x) > 0.9 ? y : x, Math.abs(up.z) > 0.9 ? y : z);
  if (Number.isFinite(height)) return height;
  ctx.warn(
    '<StrategyControls> ground gave no finite number. Return a height for every place, also off the map.'
  );
  return fallback;
}

/** Twice the way to a corner of the near plane, which leaves room for a slope. */
function clearanceOf({ view }: ShotContext, { fovY, zoom, near }: ShotPose): number {
  if (view.orthoSize > 0) return Math.max(near, 0);
  const { halfWidth, halfHeight } = view.windowAt(fovY, zoom, opening);
  return 2 * near * Math.sqrt(1 + halfWidth * halfWidth + halfHeight * halfHeight);
}

/** Carries the pose up or down until its focus is on the ground, and keeps the camera above that. */
export function rideGround(
  ctx: ShotContext,
  pose: ShotPose,
  ground: Ground,
  halfLife: number,
  ride: Ride
): void {
  const { up, upRotation } = ctx.view;
  const { position, lookAt, pivot } = pose;
  if (!lookAt) return;
  const snap = ctx.snap || Number.isNaN(ride.height);
  if (Number.isNaN(ride.height)) ride.height = ride.heightGoal = lookAt.dot(up);
  const goal = heightUnder(ctx, ground, lookAt, ride.heightGoal);
  setDamper(damper, halfLife, ctx.dt, snap);
  ride.height = dampNumber(ride.height, ride.heightGoal, goal, damper);
  ride.heightGoal = goal;
  const rise = ride.height - lookAt.dot(up);
  position.addScaledVector(up, rise);
  lookAt.addScaledVector(up, rise);
  pivot?.addScaledVector(up, rise);

  const underside = position.dot(up) - clearanceOf(ctx, pose);
  const reach = REACH * position.distanceTo(lookAt);
  const needed = Math.max(heightUnder(ctx, ground, position, -Infinity) - underside, 0);
  let wanted = needed;
  for (let i = 0; i < SAMPLES; i++) {
    const angle = (TAU * i) / SAMPLES;
    sample.set(Math.cos(angle), 0, Math.sin(angle)).applyQuaternion(upRotation);
    sample.multiplyScalar(reach).add(position);
    wanted = Math.max(wanted, heightUnder(ctx, ground, sample, -Infinity) - underside);
  }
  setDamper(damper, LIFT_HALF_LIFE, ctx.dt, snap);
  ride.lift = Math.max(dampNumber(ride.lift, ride.liftGoal, wanted, damper), needed);
  ride.liftGoal = wanted;
  position.addScaledVector(up, ride.lift);
}
