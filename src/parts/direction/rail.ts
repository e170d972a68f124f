import { CatmullRomCurve3, MathUtils, Vector3, type Curve } from 'three';
import { check, oneOf, type Rule } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineRig } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { aim } from '../../math/aim';
import { Damper } from '../../math/damping';
import { Rail, type NearestPlace } from '../../math/rail';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { isVectorLike, readVector, type VectorLike } from '../../math/vector';
import { createRailFrames, readRailUp, type RailFrames } from './rail-frames';

/** The options of a `<RailRig>`. */
export interface RailRigOptions {
  /** A three.js `Curve`, or two or more points to pass smoothly through. World units. Required. */
  curve?: Curve<Vector3> | readonly VectorLike[];
  /** Joins the last of the points to the first. Any rail that ends where it starts wraps. @default false */
  closed: boolean;
  /** The place on the rail, from 0 to 1 by arc length. `speed` and `track` keep it current. @default 0 */
  progress: number;
  /** World units a second along the rail; below 0 goes backward. @default 0 */
  speed: number;
  /** Follows the point nearest the target, in place of `progress` and `speed`. @default false */
  track: boolean;
  /** Seconds to close half the way to a new `progress` or tracked point, along the rail. @default 0 */
  halfLife: number;
  /** Where it looks without a `lookAt`: at the target (forward if there is none), forward, or by the shot's `rotation`. @default 'target' */
  face: 'target' | 'forward' | 'none';
  /** True keeps `speed` going under reduced motion. @default false */
  essential: boolean;
}

const CURVE: Rule = [
  (value) => {
    if (Array.isArray(value)) return value.length > 1 && value.every(isVectorLike);
    const curve = value as (Partial<Curve<Vector3>> & { points?: unknown[] }) | undefined;
    return (curve?.points?.length ?? 2) > 1 && Number.isFinite(curve?.getPoint?.(0.5)?.x);
  },
  'Pass a three.js Curve, or two or more finite points.',
];

/** Tracking goes at most this many times as fast as the target, plus twice its distance a second. */
const TRACK_GAIN = 4;
/** Forward is taken over this share of the rail each way, which rounds off the joints. */
const FORWARD_SPAN = 0.002;

function buildRail({ curve, closed }: RailRigOptions): Rail {
  const points = Array.isArray(curve) && curve.map((point) => readVector(point, new Vector3()));
  return new Rail(points ? new CatmullRomCurve3(points, closed) : (curve as Curve<Vector3>));
}

/** A camera's place on a rail. Distances are world units from its start. */
class Ride {
  readonly damper = new Damper();
  readonly nearest: NearestPlace = { along: NaN, gap: NaN };
  /** Where `progress` was in the last frame; NaN before the first. */
  goal = NaN;
  /** How far the camera trails `goal`. */
  behind = 0;
  /** A warp has moved the target since the last frame, and perhaps not the rail. */
  hasWarped = false;
  /** Made when it first faces forward. */
  frames: RailFrames | null = null;

  constructor(public rail: Rail) {}

  /** Moves to another rail, at the same share of its length. */
  switchTo(rail: Rail): void {
    const scale = rail.length / this.rail.length;
    this.rail = rail;
    this.goal *= scale;
    this.nearest.along *= scale;
  }
}

const here = /* @__PURE__ */ new Vector3();
const ahead = /* @__PURE__ */ new Vector3();
const above = /* @__PURE__ */ new Vector3();

/** Moves `progress` toward the place nearest the target. Returns how far it went, or 0 for a cut. */
function track({ target, snap, dt }: ShotContext, state: RailRigOptions, ride: Ride): number {
  const { rail, nearest } = ride;
  let isCut = snap || Number.isNaN(ride.goal);
  if (isCut) nearest.along = NaN;
  rail.findNearest(target.position, nearest);
  const step = rail.shortestStep(nearest.along - ride.goal);
  const most = TRACK_GAIN * target.position.distanceTo(target.previous) + 2 * nearest.gap * dt;
  if (ride.hasWarped && Math.abs(step) > most) isCut = true;
  ride.hasWarped = false;
  const tracked = isCut ? 0 : MathUtils.clamp(step, -most, most);
  state.progress = (isCut || tracked === step ? nearest.along : ride.goal + tracked) / rail.length;
  return tracked;
}

function advance(ctx: ShotContext, state: RailRigOptions, ride: Ride): void {
  const { rail, damper } = ride;
  const { length, isClosed } = rail;
  let driven = 0;
  let tracked = 0;
  if (state.track && ctx.target.found) tracked = track(ctx, state, ride);
  else {
    ride.nearest.along = NaN;
    if (!state.track && (state.essential || !ctx.view.reducedMotion)) driven = state.speed * ctx.dt;
  }
  const before = state.progress;
  const after = before + driven / length;
  state.progress = isClosed ? after - Math.floor(after) : MathUtils.clamp(after, 0, 1);
  // `speed` carries the camera and its goal together, so only other changes are eased.
  const start = isClosed ? before : MathUtils.clamp(before, 0, 1);
  const step = rail.shortestStep(start * length - ride.goal);
  ride.goal = state.progress * length;
  damper.halfLife = state.halfLife;
  const { kept, lag } = damper.prepare(ctx);
  // Tracking is eased as steady motion, and the rest of the step as a jump.
  const behind = (ride.behind + step - tracked) * kept + tracked * lag;
  ride.behind = Math.abs(behind) > 1e-5 ? behind : 0;
}

/** Rides a curve: by `progress`, at a `speed`, or abreast of the target. */
export const RailRigState: OptionsTrait<RailRigOptions> = /* @__PURE__ */ defineRig({
  id: 'rail',
  name: 'RailRig',
  defaults: (): RailRigOptions => ({
    curve: undefined,
    closed: false,
    progress: 0,
    speed: 0,
    track: false,
    halfLife: 0,
    face: 'target',
    essential: false,
  }),
  rules: { face: /* @__PURE__ */ oneOf('target', 'forward', 'none') },
  check: (state, owner) => check(owner, 'curve', state.curve, CURVE),
  liveOptions: ['progress'],
  memory: (_ctx, state) => new Ride(buildRail(state)),
  save: (_ctx, _state, ride) => saveRecord(ride, 'rail', 'frames'),
  load(_ctx, _state, ride, saved): void {
    // The curve may have changed since, and the new one stays.
    const { rail } = ride;
    loadRecord(saved);
    ride.switchTo(rail);
  },
  warp: (_ctx, _state, ride) => void (ride.hasWarped = true),
  changed(_ctx, changes, state, ride): void {
    if ('curve' in changes || 'closed' in changes) ride.switchTo(buildRail(state));
  },
  update(ctx, pose, state, ride): void {
    const { rail } = ride;
    if (rail.length > 0) advance(ctx, state, ride);
    const place = ride.goal - ride.behind;
    rail.read(place, pose.position);
    // A rail says where the camera is: collision must not pull it off.
    pose.pivot = null;
    if (state.face === 'target' && ctx.target.found) pose.lookAt = ctx.target.position;
    else if (state.face !== 'none') {
      const span = rail.length * (state.speed < 0 ? -FORWARD_SPAN : FORWARD_SPAN);
      if (ride.frames?.rail !== rail) ride.frames = createRailFrames(rail, Math.abs(span));
      aim(
        rail.read(place - span, here),
        rail.read(place + span, ahead),
        readRailUp(ride.frames, place, ctx.view.up, above),
        pose.rotation
      );
    }
  },
});
