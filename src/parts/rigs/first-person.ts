import { fail, NON_NEGATIVE, numberRule } from '../../contract/check';
import { defineRig } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { nearestTurn } from '../../math/angles';
import { CAMERA_RIG_MAX_PITCH } from '../../math/look';
import { faceHeading } from './face-heading';

/** The options of a `<FirstPersonRig>`. Looking writes `yaw` and `pitch`, so they are live. */
export interface FirstPersonRigOptions {
  /** World units above the target. @default 1.6 */
  eyeHeight: number;
  /** Where it starts, in radians: 0 looks down −Z, and left is positive. @default 0 */
  yaw: number;
  /** Where it starts, in radians: up is positive. @default 0 */
  pitch: number;
  /** The furthest down, in radians. @default -CAMERA_RIG_MAX_PITCH */
  pitchMin: number;
  /** The furthest up, in radians. @default CAMERA_RIG_MAX_PITCH */
  pitchMax: number;
  /** Radians a CSS pixel. @default 0.003 */
  lookSensitivity: number;
  /** True: moving down looks up. @default false */
  invertY: boolean;
  /** A click captures the mouse, which then looks with no button held. @default false */
  pointerLock: boolean;
  /** False: no input, but it still follows. @default true */
  enabled: boolean;
  /** Takes the outgoing shot's direction when it goes live, and hands its own back. @default false */
  inheritHeading: boolean;
}

/** The pitch limits that stand in for the defaults, which yield to a value that the user gave. */
interface DefaultLimits {
  min: number;
  max: number;
}

const PITCH = /* @__PURE__ */ numberRule(
  (n) => Math.abs(n) <= Math.PI / 2 + 1e-9,
  'Pass radians from -Math.PI / 2 to Math.PI / 2.'
);

function widen(limits: DefaultLimits, given: Partial<FirstPersonRigOptions>): DefaultLimits {
  for (const pitch of [given.pitch, given.pitchMin, given.pitchMax]) {
    limits.min = Math.min(limits.min, pitch ?? 0);
    limits.max = Math.max(limits.max, pitch ?? 0);
  }
  return limits;
}

function clampPitch(state: FirstPersonRigOptions, limits: DefaultLimits): void {
  const min = state.pitchMin === -CAMERA_RIG_MAX_PITCH ? limits.min : state.pitchMin;
  const max = state.pitchMax === CAMERA_RIG_MAX_PITCH ? limits.max : state.pitchMax;
  state.pitch = Math.min(Math.max(state.pitch, min), max);
}

/** Stands at the target's eyes, and looks where the user turns it. */
export const FirstPersonRigState: OptionsTrait<FirstPersonRigOptions> = /* @__PURE__ */ defineRig<
  FirstPersonRigOptions,
  DefaultLimits
>({
  id: 'first-person',
  name: 'FirstPersonRig',
  liveOptions: ['yaw', 'pitch'],
  defaults: () => ({
    eyeHeight: 1.6,
    yaw: 0,
    pitch: 0,
    pitchMin: -CAMERA_RIG_MAX_PITCH,
    pitchMax: CAMERA_RIG_MAX_PITCH,
    lookSensitivity: 0.003,
    invertY: false,
    pointerLock: false,
    enabled: true,
    inheritHeading: false,
  }),
  rules: { pitch: PITCH, pitchMin: PITCH, pitchMax: PITCH, lookSensitivity: NON_NEGATIVE },
  check({ pitchMin, pitchMax }, owner): void {
    const areGiven = pitchMin !== -CAMERA_RIG_MAX_PITCH && pitchMax !== CAMERA_RIG_MAX_PITCH;
    if (areGiven && pitchMin > pitchMax) {
      fail(owner, 'pitchMin', pitchMin, `Pass at most pitchMax (${pitchMax}).`);
    }
  },
  memory: (_ctx, state) => widen({ min: -CAMERA_RIG_MAX_PITCH, max: CAMERA_RIG_MAX_PITCH }, state),
  changed(_ctx, changes, _state, limits): void {
    widen(limits, changes);
  },
  claim(claims, state): void {
    claims.drag ||= state.enabled;
    claims.pointerLock ||= state.enabled && state.pointerLock;
  },
  input({ input }, state, limits): boolean {
    if (!state.enabled || (input.lookX === 0 && input.lookY === 0)) return false;
    state.yaw -= input.lookX * state.lookSensitivity;
    state.pitch -= input.lookY * state.lookSensitivity * (state.invertY ? -1 : 1);
    clampPitch(state, limits);
    return true;
  },
  update({ target, view }, pose, state, limits): void {
    clampPitch(state, limits);
    if (target.found) pose.position.copy(target.position);
    pose.position.addScaledVector(view.up, state.eyeHeight);
    faceHeading(state, view.upRotation, pose.rotation);
    // The camera is inside its target, so there is no arm for collision to shorten.
    pose.pivot = null;
  },
  warp: (_ctx, state, _limits, warp) => void (state.yaw += warp.yaw),
  eyes: (_ctx, state) => state,
  takeHeading(_ctx, { yaw, pitch }, state, limits): void {
    state.yaw = nearestTurn(yaw, state.yaw, -Infinity, Infinity);
    state.pitch = pitch;
    clampPitch(state, limits);
  },
});
