import { Quaternion, Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import type { Warp } from '../../contract/warp';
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
  /** Where the focus was last put. */
  readonly focus: Vector3;
  /** The radians that warps have turned the ring of samples by. */
  yaw: number;
}

/** The camera rises for ground within this share of its arm, so that it is up before a cliff comes. */
const REACH = 0.25;
const SAMPLES = 8;
const LIFT_HALF_LIFE = 0.05;

const damper = /* @__PURE__ */ new Damper();
const opening = /* @__PURE__ */ createWindow();
const fromUp = /* @__PURE__ */ new Quaternion();
const level = /* @__PURE__ */ new Vector3();
const sample = /* @__PURE__ */ new Vector3();

export function createRide(): Ride {
  return { height: NaN, heightGoal: NaN, lift: 0, liftGoal: 0, focus: new Vector3(), yaw: 0 };
}

export function warpRide({ view }: ShotContext, ride: Ride, warp: Warp): void {
  const rise = warp.movePoint(ride.focus).dot(view.up) - ride.height;
  ride.height += rise;
  ride.heightGoal += rise;
  ride.yaw += warp.yaw;
}

/** The ground's height under a point, or `fallback` where it has none. */
function heightUnder(ctx: ShotContext, ground: Ground, point: Vector3, fallback: number): number {
  const { x, z } = level.copy(point).applyQuaternion(fromUp.copy(ctx.view.upRotation).conjugate());
  const height = ground(x, z);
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
  setDamper(damper, halfLife, ctx.realDt, snap);
  ride.height = dampNumber(ride.height, ride.heightGoal, goal, damper);
  ride.heightGoal = goal;
  const rise = ride.height - lookAt.dot(up);
  position.addScaledVector(up, rise);
  ride.focus.copy(lookAt.addScaledVector(up, rise));
  pivot?.addScaledVector(up, rise);

  const underside = position.dot(up) - clearanceOf(ctx, pose);
  const reach = REACH * position.distanceTo(lookAt);
  const needed = Math.max(heightUnder(ctx, ground, position, -Infinity) - underside, 0);
  let wanted = needed;
  for (let i = 0; i < SAMPLES; i++) {
    const angle = (TAU * i) / SAMPLES - ride.yaw;
    sample.set(Math.cos(angle), 0, Math.sin(angle)).applyQuaternion(upRotation);
    sample.multiplyScalar(reach).add(position);
    wanted = Math.max(wanted, heightUnder(ctx, ground, sample, -Infinity) - underside);
  }
  setDamper(damper, LIFT_HALF_LIFE, ctx.realDt, snap);
  ride.lift = Math.max(dampNumber(ride.lift, ride.liftGoal, wanted, damper), needed);
  ride.liftGoal = wanted;
  position.addScaledVector(up, ride.lift);
}
