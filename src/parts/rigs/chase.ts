import { MathUtils, Quaternion, Vector3 } from 'three';
import { numberRule, VECTOR } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineRig } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';
import { aim, readHeading, type Heading } from '../../math/aim';
import { wrapAngle } from '../../math/angles';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { readVector, type VectorLike } from '../../math/vector';
import { faceHeading } from './face-heading';

/** The options of a `<ChaseRig>`. */
export interface ChaseRigOptions {
  /** Where the camera rides in the target's own axes: right, up, back. World units. @default [0, 2, 8] */
  offset: Vector3;
  /** False leaves out the target's roll, so that the horizon stays level. @default true */
  bank: boolean;
  /** The furthest that the shot's `positionHalfLife` leaves the camera behind, in world units. @default Infinity */
  maxLag?: number;
  /** The point that it aims at and that collision sweeps out from, in the target's own axes. World units. Default: it faces as the target does, and sweeps from its origin. */
  pivot?: VectorLike;
  /** Radians added to its aim, up being positive. A `lookAt` on the shot overrules it. @default 0 */
  pitch?: number;
}

/** Its heading and `back` are from the last frame that it did not bank. */
interface ChaseMemory extends Heading {
  readonly back: Vector3;
  /** False if the last frame banked, which leaves the rest out of date. */
  isCurrent: boolean;
  /** How far into a loop the target is, from 0 to 1, and the up direction that this gives a `lookAt`. */
  looping: number;
  readonly up: Vector3;
}

// A heading flips by half a turn as the nose passes straight up. So yaw may change by only this
// many times the nose's own swing (enough for any turn below 75° of pitch), plus a steady rate.
const YAW_PER_SWING = 4;
const YAW_PER_SECOND = Math.PI;

const wanted: Heading = { yaw: NaN, pitch: NaN };
const back = /* @__PURE__ */ new Vector3();
const shift = /* @__PURE__ */ new Vector3();
const pivot = /* @__PURE__ */ new Vector3();
const tilt = /* @__PURE__ */ new Quaternion();

function removeBank(ctx: ShotContext, rotation: Quaternion, memory: ChaseMemory): void {
  readHeading(rotation, ctx.view.upRotation, wanted);
  back.set(0, 0, 1).applyQuaternion(rotation);
  const swing = 2 * Math.asin(Math.min(1, memory.back.distanceTo(back) / 2));
  const most = YAW_PER_SWING * swing + YAW_PER_SECOND * ctx.dt;
  const turn = wrapAngle(wanted.yaw - memory.yaw);

  if (ctx.snap || !memory.isCurrent || Math.abs(turn) <= most) memory.yaw = wanted.yaw;
  else memory.yaw += turn > 0 ? most : -most;
  memory.pitch = wanted.pitch;
  memory.back.copy(back);
  faceHeading(memory, ctx.view.upRotation, rotation);
}

/** 0 up to 40°, and 1 from 60° on. */
function steepnessOf(cosine: number): number {
  return 1 - MathUtils.smoothstep(cosine, 0.5, 0.766);
}

/** A `lookAt` keeps the horizon level, except from a steep climb or dive until the target is upright again. */
function upForAim({ view, snap }: ShotContext, rotation: Quaternion, memory: ChaseMemory): Vector3 {
  const upright = memory.up.set(0, 1, 0).applyQuaternion(rotation).dot(view.up);
  const flatness = back.set(0, 0, 1).applyQuaternion(rotation).cross(view.up).length();
  const before = snap ? Number(upright < 0) : memory.looping;
  memory.looping = Math.max(steepnessOf(flatness), Math.min(before, steepnessOf(upright)));
  return memory.looping > 0 ? memory.up.lerp(view.up, 1 - memory.looping).normalize() : view.up;
}

/** Takes a pose that stands on the target, and moves it out to its offset. */
function ride(ctx: ShotContext, pose: ShotPose, state: ChaseRigOptions, memory: ChaseMemory): void {
  const { position, rotation } = pose;
  if (state.pivot) {
    pose.lookAt = readVector(state.pivot, pivot).applyQuaternion(rotation).add(position);
    if (ctx.target.found) pose.pivot = pivot;
  }
  position.add(shift.copy(state.offset).applyQuaternion(rotation));
  if (state.pivot && !ctx.lookAt.found) {
    pose.up = memory.up.set(0, 1, 0).applyQuaternion(rotation);
    aim(position, pivot, pose.up, rotation);
  }
  if (state.pitch) rotation.multiply(tilt.setFromAxisAngle(shift.set(1, 0, 0), state.pitch));
  if (state.maxLag! < Infinity) pose.maxLag = state.maxLag;
  pose.isAimed = true;
}

/** Rides at an offset in the target's own axes, sharing its rotation. */
export const ChaseRigState: OptionsTrait<ChaseRigOptions> = /* @__PURE__ */ defineRig({
  id: 'chase',
  name: 'ChaseRig',
  defaults: (): ChaseRigOptions => ({
    offset: new Vector3(0, 2, 8),
    bank: true,
    maxLag: Infinity,
    pivot: undefined,
    pitch: 0,
  }),
  rules: {
    maxLag: /* @__PURE__ */ numberRule((n) => n >= 0, 'Pass 0 or more world units.'),
    pivot: VECTOR,
  },
  memory: (): ChaseMemory => ({
    yaw: 0,
    pitch: 0,
    back: new Vector3(),
    isCurrent: false,
    looping: 0,
    up: new Vector3(),
  }),
  save: (_ctx, _state, memory) => saveRecord(memory),
  load: (_ctx, _state, _memory, saved) => loadRecord(saved),
  warp(_ctx, _state, memory, warp): void {
    memory.yaw += warp.yaw;
    memory.back.applyQuaternion(warp.rotation);
  },
  update(ctx, pose, state, memory): void {
    const { target } = ctx;
    if (target.found) {
      pose.position.copy(target.position);
      pose.rotation.copy(target.rotation);
    }
    if (!state.bank) removeBank(ctx, pose.rotation, memory);
    else pose.up = upForAim(ctx, pose.rotation, memory);
    memory.isCurrent = !state.bank;
    ride(ctx, pose, state, memory);
  },
});
