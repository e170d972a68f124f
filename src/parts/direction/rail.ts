import { CatmullRomCurve3, Vector3, type Curve } from 'three';
import { check, oneOf, type Rule } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineRig } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { aim } from '../../math/aim';
import { Damper } from '../../math/damping';
import { Rail } from '../../math/rail';
import { lengthOf } from '../../math/unboxed';
import { isVectorLike, readVector, type VectorLike } from '../../math/vector';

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

/** A camera's place on a rail. Distances are world units from its start. */
class Ride {
  rail!: Rail;
  readonly damper = new Damper();
  /** The point nearest the target; NaN to search the whole rail. */
  nearest = NaN;
  goal = NaN;
  /** How far the camera trails `goal`. */
  behind = 0;
  /** How much of this frame's change of goal came as steady motion. */
  ramp = NaN;

  constructor(state: RailRigOptions) {
    this.lay(state);
  }

  lay({ curve, closed }: RailRigOptions): void {
    const old = this.rail?.length;
    const points = Array.isArray(curve) && curve.map((point) => readVector(point, new Vector3()));
    this.rail = new Rail(points ? new CatmullRomCurve3(points, closed) : (curve as Curve<Vector3>));
    const scale = this.rail.length / old;
    this.goal *= scale;
    this.nearest *= scale;
  }
}

const here = /* @__PURE__ */ new Vector3();
const ahead = /* @__PURE__ */ new Vector3();

function track({ target, snap, dt }: ShotContext, state: RailRigOptions, ride: Ride): void {
  const { rail } = ride;
  const { length } = rail;
  const isCut = snap || Number.isNaN(ride.goal);
  rail.cursor = ride.nearest;
  if (isCut) rail.cursor = NaN;
  rail.seek(target.position);
  ride.nearest = rail.cursor;
  let step = ride.nearest - ride.goal;
  if (rail.isClosed) step -= length * Math.round(step / length);
  const moved = lengthOf(here.subVectors(target.position, target.previous));
  const distance = Math.sqrt(rail.gapSq);
  const most = TRACK_GAIN * moved + 2 * distance * dt;
  ride.ramp = isCut ? 0 : Math.min(Math.max(step, -most), most);
  state.progress = (isCut || ride.ramp === step ? ride.nearest : ride.goal + ride.ramp) / length;
}

function advance(ctx: ShotContext, state: RailRigOptions, ride: Ride): void {
  const { rail, damper } = ride;
  const { length, isClosed } = rail;
  let driven = 0;
  ride.ramp = 0;
  if (state.track && ctx.target.found) track(ctx, state, ride);
  else {
    ride.nearest = NaN;
    if (!state.track && (state.essential || !ctx.view.reducedMotion)) driven = state.speed * ctx.dt;
  }
  const before = state.progress;
  const after = before + driven / length;
  state.progress = isClosed ? after - Math.floor(after) : Math.min(Math.max(after, 0), 1);
  // `speed` carries the camera and its goal together, so only other changes are eased.
  let step = (isClosed ? before : Math.min(Math.max(before, 0), 1)) * length - ride.goal;
  if (isClosed) step -= length * Math.round(step / length);
  ride.goal = state.progress * length;
  damper.halfLife = state.halfLife;
  const { kept, lag } = damper.prepare(ctx);
  const behind = (ride.behind + step - ride.ramp) * kept + ride.ramp * lag;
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
  memory: (_ctx, state) => new Ride(state),
  changed(_ctx, changes, state, ride): void {
    if ('curve' in changes || 'closed' in changes) ride.lay(state);
  },
  update(ctx, pose, state, ride): void {
    const { rail } = ride;
    if (rail.length > 0) advance(ctx, state, ride);
    const place = ride.goal - ride.behind;
    rail.cursor = place;
    rail.read(pose.position);
    // A rail says where the camera is: collision must not pull it off.
    pose.pivot = null;
    if (state.face === 'target' && ctx.target.found) pose.lookAt = ctx.target.position;
    else if (state.face !== 'none') {
      const span = rail.length * (state.speed < 0 ? -FORWARD_SPAN : FORWARD_SPAN);
      rail.cursor = place - span;
      rail.read(here);
      rail.cursor = place + span;
      aim(here, rail.read(ahead), ctx.view.up, pose.rotation);
    }
  },
});
