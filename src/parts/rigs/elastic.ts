import { Quaternion, Vector3 } from 'three';
import { NON_NEGATIVE, numberRule, oneOf } from '../../contract/check';
import { defineRig } from '../../contract/define-part';
import { keepAwakeUnlessPaused } from '../../contract/game-time';
import type { OptionsTrait } from '../../contract/options-trait';
import { createPid, resetPid, stepPid, type Pid, type PidGains } from '../../math/pid';
import { loadRecord, saveRecord } from '../../math/saved-record';

/** A named set of gains for an `<ElasticRig>`. */
export type ElasticPreset = 'natural' | 'wobbly' | 'stiff';

/** The options of an `<ElasticRig>`. */
export interface ElasticRigOptions {
  /** Where the camera rests from the target, in world axes and units. @default [0, 0, 10] */
  offset: Vector3;
  /** `'natural'` (kp 6, kd 7.2), `'wobbly'` (12, 0.3) or `'stiff'` (720, 54). @default 'natural' */
  preset: ElasticPreset;
  /** The pull for each unit of error, in 1/s². Default: the preset's. */
  kp?: number;
  /** The pull for lasting error, in 1/s³. Held to 0.9·kp·kd, which keeps it stable. @default 0 */
  ki?: number;
  /** The pull toward the target's velocity, in 1/s. Default: the preset's. */
  kd?: number;
  /** The furthest that the camera strays from where it rests, in world units. @default Infinity */
  maxOffset: number;
}

interface ElasticMemory {
  readonly pid: Pid;
  /** The view's `offsetRotation` in the last frame. */
  readonly frame: Quaternion;
  /** Whether the last frame had a target; null before the first. */
  hadTarget: boolean | null;
}

const PRESETS: Record<ElasticPreset, { kp: number; kd: number }> = {
  natural: { kp: 6, kd: 7.2 },
  wobbly: { kp: 12, kd: 0.3 },
  stiff: { kp: 720, kd: 54 },
};

const offset = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();
const gains: PidGains = { kp: 0, ki: 0, kd: 0, maxOffset: Infinity };

function readGains(state: ElasticRigOptions): PidGains {
  gains.kp = state.kp ?? PRESETS[state.preset].kp;
  gains.ki = state.ki ?? 0;
  gains.kd = state.kd ?? PRESETS[state.preset].kd;
  gains.maxOffset = state.maxOffset;
  return gains;
}

/** Turns the spring along with its offset, about the target, so that a planet's curve is no pull. */
function carry({ pid, frame }: ElasticMemory, to: Quaternion, center: Vector3): void {
  if (frame.equals(to)) return;
  turn.multiplyQuaternions(to, frame.conjugate());
  frame.copy(to);
  pid.position.sub(center).applyQuaternion(turn).add(center);
  pid.velocity.applyQuaternion(turn);
  pid.integral.applyQuaternion(turn);
}

/** Follows on a spring: it falls behind as the target speeds up, and not at a steady speed. */
export const ElasticRigState: OptionsTrait<ElasticRigOptions> = /* @__PURE__ */ defineRig({
  id: 'elastic',
  name: 'ElasticRig',
  defaults: (): ElasticRigOptions => ({
    offset: new Vector3(0, 0, 10),
    preset: 'natural',
    kp: undefined,
    ki: undefined,
    kd: undefined,
    maxOffset: Infinity,
  }),
  rules: {
    preset: /* @__PURE__ */ oneOf('natural', 'wobbly', 'stiff'),
    kp: NON_NEGATIVE,
    ki: NON_NEGATIVE,
    kd: NON_NEGATIVE,
    maxOffset: /* @__PURE__ */ numberRule((n) => n >= 0, 'Pass 0 or more world units.'),
  },
  memory: (): ElasticMemory => ({ pid: createPid(), frame: new Quaternion(), hadTarget: null }),
  save: (_ctx, _state, memory) => saveRecord(memory),
  load: (_ctx, _state, _memory, saved) => loadRecord(saved),
  warp(_ctx, _state, { pid, frame }, warp): void {
    frame.premultiply(warp.rotation).normalize();
    warp.movePoint(pid.position);
    pid.velocity.applyQuaternion(warp.rotation);
    pid.integral.applyQuaternion(warp.rotation);
  },
  update(ctx, pose, state, memory): void {
    const { target } = ctx;
    const { pid } = memory;
    offset.copy(state.offset).applyQuaternion(ctx.view.offsetRotation);
    const from = target.found ? target.previous : pose.position;
    carry(memory, ctx.view.offsetRotation, from);
    // Only the target's own travel is velocity: a new offset or a new target is a step.
    pid.goal.addVectors(from, offset);
    const goal = pose.position.addVectors(target.found ? target.position : pose.position, offset);

    if (ctx.snap || memory.hadTarget !== target.found) resetPid(pid, goal);
    else if (stepPid(pid, goal, readGains(state), ctx.dt)) keepAwakeUnlessPaused(ctx);
    memory.hadTarget = target.found;
    pose.position.copy(pid.position);
  },
});
