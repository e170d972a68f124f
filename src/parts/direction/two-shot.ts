import { MathUtils, Quaternion, Vector3 } from 'three';
import { fail, NON_NEGATIVE, numberRule, type Rule } from '../../contract/check';
import type { Place, ShotContext, Target } from '../../contract/context';
import { defineRig } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';
import { isPointLike, TARGET } from '../../contract/target';
import { wrapAngle } from '../../math/angles';
import { createWindow } from '../../math/lens-window';
import { firstPersonRotation } from '../../math/pose';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { fitSpan, levelPitch, pitchLeverage, type SpanFit } from '../../math/two-shot';
import { readOpening } from './opening';

type ScreenPlace = readonly [x: number, y: number];

/** The options of a `<TwoShotRig>`. */
export interface TwoShotRigOptions {
  /** The first subject. Default: the shot's target. */
  a?: Target;
  /** The second subject. Required. */
  b?: Target;
  /** Where `a` belongs, in fractions of the view from its top left. @default [0.33, 0.4] */
  screenA: ScreenPlace;
  /** Where `b` belongs. It must be to one side of `screenA`. @default [0.67, 0.4] */
  screenB: ScreenPlace;
  /** From 0, over `a`'s shoulder, to 1, over `b`'s. @default 0.5 */
  angle: number;
  /** The steepest that it looks up or down to give both heights, in radians. @default 1.5 */
  pitchMax: number;
}

interface TwoShot {
  readonly a: ReturnType<ShotContext['createTracker']>;
  readonly b: ReturnType<ShotContext['createTracker']>;
  /** The last frame's pitch, and direction from `a` to `b`; NaN before the first. */
  pitch: number;
  bearing: number;
  /** The last frame's `angle`. */
  angle: number;
}

/** Over one's shoulder, the other is this many times as far ahead. */
const SHOULDER_RATIO = 4;
/** Radians a second. Level poses come and go, and two who pass swap sides, all in an instant. */
const PITCH_RATE = Math.PI;
const BEARING_RATE = 4 * Math.PI;
/**
 * From the side, pitch does little for the heights, and a nod would ask for a dive. So the pitch's
 * rate falls with its leverage, from `PITCH_RATE` at 1 to this.
 */
const PITCH_CREEP = 0.03;
/** A larger change of `angle` in one frame is a cut. */
const ANGLE_CUT = 0.1;

const PLACE: Rule = [
  (value) =>
    Array.isArray(value) && value.length === 2 && value.every((n) => NON_NEGATIVE[0](n) && n <= 1),
  'Pass [x, y] in fractions of the view, each from 0 to 1.',
];

const opening = /* @__PURE__ */ createWindow();
/** The subjects in the camera's axes, up to a scale. */
const seenA = /* @__PURE__ */ new Vector3();
const seenB = /* @__PURE__ */ new Vector3();
const seen = /* @__PURE__ */ new Vector3();
const span = /* @__PURE__ */ new Vector3();
const middle = /* @__PURE__ */ new Vector3();
const toLevel = /* @__PURE__ */ new Quaternion();
const fit: SpanFit = { pitch: 0, yaw: 0, scale: 1, excess: 0 };
/** Of the plane through the camera and both. A pitch must keep it facing the same way up. */
const normal = /* @__PURE__ */ new Vector3();

function isAllowed(pitch: number): boolean {
  const { y, z } = normal;
  return Math.abs(pitch) < Math.PI / 2 && (y * Math.cos(pitch) - z * Math.sin(pitch)) * y > 0;
}

function pointAt([x, y]: ScreenPlace, out: Vector3): Vector3 {
  return out.set(
    opening.x + (2 * x - 1) * opening.halfWidth,
    opening.y + (1 - 2 * y) * opening.halfHeight,
    -1
  );
}

/** Fills `seenA`, `seenB` and `seen`. Returns the pitch that puts the camera at the subjects' height. */
function look(
  isOrthographic: boolean,
  { screenA, screenB, angle, pitchMax }: TwoShotRigOptions
): number {
  pointAt(screenA, seenA);
  pointAt(screenB, seenB);
  normal.crossVectors(seenA, seenB);
  const flat = isOrthographic ? 0 : -Math.atan((seenA.y + seenB.y) / 2);
  if (isOrthographic) {
    normal.set(0, 1, 0);
    seenB.z += (2 * angle - 1) * Math.abs(seenB.x - seenA.x) * Math.sqrt(SHOULDER_RATIO);
  } else seenA.multiplyScalar(SHOULDER_RATIO ** (2 * angle - 1));
  seen.subVectors(seenB, seenA);
  return MathUtils.clamp(flat, -pitchMax, pitchMax);
}

/** Moves `from` toward `to` by at most `most`. */
function approach(from: number, to: number, most: number): number {
  const gap = wrapAngle(to - from);
  return Math.abs(gap) > most ? from + Math.sign(gap) * most : to;
}

/** True if it is now someone else. A fresh point is the same subject in a new place. */
function readSubject(subject: TwoShot['a'], target: Target): boolean {
  const { source } = subject;
  subject.read(target);
  return subject.source !== source && !isPointLike(subject.source as Place);
}

function frameBoth(
  ctx: ShotContext,
  pose: ShotPose,
  options: TwoShotRigOptions,
  shot: TwoShot
): void {
  const { view } = ctx;
  const isOrthographic = view.orthoSize > 0;
  const isCut = Number.isNaN(shot.pitch) || Math.abs(options.angle - shot.angle) > ANGLE_CUT;
  const dt = ctx.snap || isCut ? Infinity : ctx.dt;
  shot.angle = options.angle;
  readOpening(ctx, pose, 0, opening);
  const flat = look(isOrthographic, options);

  span
    .subVectors(shot.b.position, shot.a.position)
    .applyQuaternion(toLevel.copy(view.upRotation).conjugate());
  // Two who meet, or stand one above the other, are taken to be just apart, the way that they last were.
  const apart = Math.hypot(span.x, span.z);
  const least = Math.max(Math.abs(pose.near), 1e-6);
  const bearing = apart > least / 100 ? Math.atan2(span.x, span.z) : shot.bearing || Math.PI / 2;
  shot.bearing = approach(shot.bearing, bearing, BEARING_RATE * dt);
  span.setFromCylindricalCoords(Math.max(apart, least), shot.bearing, span.y);

  const exact = levelPitch(seen, span, dt < Infinity ? shot.pitch : flat, isAllowed);
  const pitch = Number.isNaN(exact)
    ? flat
    : MathUtils.clamp(exact, -options.pitchMax, options.pitchMax);
  const rate = Math.max(PITCH_RATE * pitchLeverage(seen, span) ** 4, PITCH_CREEP);
  const isTooSteep = Math.abs(shot.pitch) > options.pitchMax;
  shot.pitch = approach(shot.pitch, pitch, (isTooSteep ? PITCH_RATE : rate) * dt);
  fitSpan(seen, span, shot.pitch, fit);
  firstPersonRotation(fit.yaw, fit.pitch, pose.rotation).premultiply(view.upRotation);

  // Where the heights cannot both be met, each subject is off by as much on screen as the other.
  const shareOfA = isOrthographic ? 0.5 : seenA.z / (seenA.z + seenB.z);
  seenA.multiplyScalar(fit.scale).y -= fit.excess * shareOfA;
  if (isOrthographic) {
    pose.zoom /= fit.scale;
    seenA.x += opening.stillX * (1 - fit.scale);
    seenA.y += opening.stillY * (1 - fit.scale);
    seenA.z = -2 * (span.length() + least);
  }
  pose.position.subVectors(shot.a.position, seenA.applyQuaternion(pose.rotation));
  pose.lookAt = pose.pivot = middle.lerpVectors(shot.a.position, shot.b.position, 0.5);
  pose.isAimed = true;
}

/** Stands so that two targets are at two places on screen, with a level horizon. */
export const TwoShotRigState: OptionsTrait<TwoShotRigOptions> = /* @__PURE__ */ defineRig<
  TwoShotRigOptions,
  TwoShot
>({
  id: 'two-shot',
  name: 'TwoShotRig',
  defaults: () => ({
    a: undefined,
    b: undefined,
    screenA: [0.33, 0.4],
    screenB: [0.67, 0.4],
    angle: 0.5,
    pitchMax: 1.5,
  }),
  rules: {
    a: TARGET,
    b: TARGET,
    screenA: PLACE,
    screenB: PLACE,
    angle: /* @__PURE__ */ numberRule((n) => n >= 0 && n <= 1, 'Pass a number from 0 to 1.'),
    pitchMax: /* @__PURE__ */ numberRule(
      (n) => n >= 0 && n < Math.PI / 2,
      'Pass radians from 0 to under π/2.'
    ),
  },
  check({ screenA, screenB }, owner): void {
    if (Math.abs(screenA[0] - screenB[0]) >= 0.01) return;
    fail(
      owner,
      'screenB',
      screenB,
      `Pass a place to the left or right of screenA (x ${screenA[0]}).`
    );
  },
  memory: (ctx) => ({
    a: ctx.createTracker(),
    b: ctx.createTracker(),
    pitch: NaN,
    bearing: NaN,
    angle: NaN,
  }),
  update(ctx, pose, options, shot): void {
    const hasNewA = readSubject(shot.a, options.a ?? ctx.givenTarget);
    if (readSubject(shot.b, options.b) || hasNewA) shot.pitch = NaN;
    if (shot.a.found && shot.b.found) frameBoth(ctx, pose, options, shot);
    else if (options.b === undefined) ctx.warn('<TwoShotRig> has no second subject. Pass b.');
  },
  warp(_ctx, _options, shot, warp): void {
    shot.a.warp(warp);
    shot.b.warp(warp);
    shot.bearing += warp.yaw;
  },
  save: (_ctx, _options, shot) => saveRecord(shot, 'source'),
  load: (_ctx, _options, _shot, saved) => loadRecord(saved),
});
