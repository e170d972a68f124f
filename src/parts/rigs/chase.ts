import { Vector3, type Quaternion } from 'three';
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

/** Where the camera faced in the last frame that it did not bank. */
interface LevelMemory extends Heading {
  readonly back: Vector3;
  /** False if the last frame banked, which leaves the rest out of date. */
  isCurrent: boolean;
}

// A heading flips by half a turn as the nose passes straight up. So yaw may change by only this
// many times the nose's own swing (enough for any turn below 75° of pitch), plus a steady rate.
const YAW_PER_SWING = 4;
const YAW_PER_SECOND = Math.PI;

const wanted: Heading = { yaw: NaN, pitch: NaN };
const back = /* @__PURE__ */ new Vector3();
const shift = /* @__PURE__ */ new Vector3();

function removeBank(ctx: ShotContext, rotation: Quaternion, memory: LevelMemory): void {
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

/** Rides at an offset in the target's own axes, sharing its rotation. */
export const ChaseRigState: OptionsTrait<ChaseRigOptions> = /* @__PURE__ */ defineRig({
  id: 'chase',
  name: 'ChaseRig',
  defaults: (): ChaseRigOptions => ({ offset: new Vector3(0, 2, 8), bank: true }),
  memory: (): LevelMemory => ({ yaw: 0, pitch: 0, back: new Vector3(), isCurrent: false }),
  save: (_ctx, _state, memory) => saveRecord(memory),
  load: (_ctx, _state, _memory, saved) => loadRecord(saved),
  update(ctx, pose, state, memory): void {
    const { target } = ctx;
    if (target.found) {
      pose.position.copy(target.position);
      pose.rotation.copy(target.rotation);
    }
    if (!state.bank) removeBank(ctx, pose.rotation, memory);
    memory.isCurrent = !state.bank;
    pose.position.add(shift.copy(state.offset).applyQuaternion(pose.rotation));
  },
});
