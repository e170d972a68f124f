import { MathUtils } from 'three';
import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import { readHeading, type Heading } from '../../math/aim';
import { Damper, dampNumber } from '../../math/damping';
import { createWindow } from '../../math/lens-window';
import { setDamper } from '../../math/set-damper';
import type { CameraResponseOptions } from './response-options';
import { STOPPED_AFTER, type Speedometer } from './speedometer';

/** How far through its range a response is, from 0 to 1. */
export interface Response {
  /** Eased. NaN before the first frame. */
  share: number;
  goal: number;
}

const damper = /* @__PURE__ */ new Damper();
const heading: Heading = { yaw: 0, pitch: 0 };
const opening = /* @__PURE__ */ createWindow();

function shareOf(value: number, { range }: CameraResponseOptions): number {
  return MathUtils.clamp(MathUtils.inverseLerp(range[0], range[1], value), 0, 1);
}

/** Eases for `dt` seconds toward a goal that went from `from` to `goal` in them. */
function ease(
  response: Response,
  from: number,
  goal: number,
  halfLife: number,
  dt: number,
  snap: boolean
): void {
  const isCut = snap || Number.isNaN(response.share);
  setDamper(damper, halfLife, dt, isCut);
  response.share = isCut ? goal : dampNumber(response.share, from, goal, damper);
  response.goal = goal;
}

export function respondToSpeed(
  ctx: ShotContext,
  options: CameraResponseOptions,
  meter: Speedometer,
  response: Response
): void {
  const { dt, snap } = ctx;
  const moving = shareOf(meter.speed, options);
  const still = shareOf(0, options);
  // The frame is split where the target counts as stopped, so that the frame rate makes no difference.
  const stoppedFor = MathUtils.clamp(meter.stillFor - STOPPED_AFTER, 0, dt);
  ease(response, moving, moving, options.halfLife, dt - stoppedFor, snap);
  if (stoppedFor > 0) ease(response, still, still, options.halfLife, stoppedFor, snap);
  else if (moving !== still && dt > 0) ctx.keepAwake();
}

/** `value` is the rig's, from before the response, which so cannot feed back on itself. The player steers it, in real time. */
export function respondToRig(
  ctx: ShotContext,
  options: CameraResponseOptions,
  value: number,
  response: Response
): void {
  ease(response, response.goal, shareOf(value, options), options.halfLife, ctx.realDt, ctx.snap);
}

export function respondToApp(
  ctx: ShotContext,
  options: CameraResponseOptions,
  value: unknown,
  response: Response
): void {
  const isNumber = typeof value === 'number' && !Number.isNaN(value);
  if (!isNumber)
    ctx.warn('<CameraResponse> by gave no number, so the response holds. Return a number.');
  const goal = isNumber ? shareOf(value, options) : response.goal;
  ease(response, goal, goal, options.halfLife, ctx.dt, ctx.snap);
}

export function pitchOf({ view }: ShotContext, pose: ShotPose): number {
  return readHeading(pose.rotation, view.upRotation, heading).pitch;
}

/** The height that an orthographic lens shows, in world units. */
export function heightShown({ view }: ShotContext, { fovY, zoom }: ShotPose): number {
  return 2 * Math.abs(view.windowAt(fovY, zoom, opening).halfHeight);
}
