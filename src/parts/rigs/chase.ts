import { MathUtils, Vector3, type Quaternion } from 'three';
import type { ShotContext } from '../../contract/context';
import { defineRig } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { readHeading, type Heading } from '../../math/aim';
import { wrapAngle } from '../../math/angles';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { faceHeading } from './face-heading';

/** The options of a `<ChaseRig>`. */
export interface ChaseRigOptions {
  /** Where the camera rides in the target's own axes: right, up, back. World units. @default [0, 2, 8] */
  offset: Vector3;
  /** False leaves out the target's roll, so that the horizon stays level. @default true */
  bank: boolean;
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
  const ownUp = memory.up.set(0, 1, 0).applyQuaternion(rotation);
  const upright = ownUp.dot(view.up);
  const flatness = back.set(0, 0, 1).applyQuaternion(rotation).cross(view.up).length();
  const before = snap ? Number(upright < 0) : memory.looping;
  memory.looping = Math.max(steepnessOf(flatness), Math.min(before, steepnessOf(upright)));
  return memory.looping > 0 ? ownUp.lerp(view.up, 1 - memory.looping).normalize() : view.up;
}

/** Rides at an offset in the target's own axes, sharing its rotation. */
export const ChaseRigState: OptionsTrait<ChaseRigOptions> = /* @__PURE__ */ defineRig({
  id: 'chase',
  name: 'ChaseRig',
  defaults: (): ChaseRigOptions => ({ offset: new Vector3(0, 2, 8), bank: true }),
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
  update(ctx, pose, state, memory): void {
    const { target } = ctx;
    if (target.found) {
      pose.position.copy(target.position);
      pose.rotation.copy(target.rotation);
    }
    if (!state.bank) removeBank(ctx, pose.rotation, memory);
    else pose.up = upForAim(ctx, pose.rotation, memory);
    memory.isCurrent = !state.bank;
    pose.position.add(shift.copy(state.offset).applyQuaternion(pose.rotation));
  },
});
