import { MathUtils, Vector3 } from 'three';
import type { Flight, ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import type { Warp } from '../../contract/warp';
import { carriedDistance } from '../../math/spring';
import { Probe } from '../../math/sweep-triangle';
import { SKIN } from './free-start';
import type { Obstacles } from './obstacles';
import { Route } from './route';

/** Seconds to come off a detour whose flight has been stopped. */
const HOMING_TIME = 0.6;
/** Seconds in which the speed of an earlier detour is given up. */
const CARRY_TIME = 0.4;

/** A blend or a flight, as it stands in this frame. */
export interface Journey {
  /** Null once it is over. */
  way: Flight | null;
  /** Where it ends, and what an arm will then move the camera by. */
  readonly end: Vector3;
  readonly endShift: Vector3;
  /** What an arm has been moving the camera by. */
  readonly shift: Vector3;
  endPivot: Vector3 | null;
  radius: number;
  /** One end is on a detour of its own, so its pivot may go through anything. */
  barsArm: boolean;
  /** The radius at the end, where the lens may be another. */
  endRadius: number;
  isBlend: boolean;
  /** Whether an arm would have to come in too fast for something on the way. */
  isRushed: boolean;
}

const trial = new Probe();
const from = new Vector3();
const to = new Vector3();
const before = new Vector3();
const bent = new Vector3();

/**
 * Keeps a blend or a flight out of what stands between its ends. An arm cannot: its pivot goes
 * through the building too. So the arm stands aside while the camera takes a route of its own.
 */
export class Detour {
  /** With no way, it is `'cut'` and waits at the end, or `'held'` where its flight was stopped. */
  state: 'off' | 'round' | 'cut' | 'held' = 'off';
  /** Where the camera was left. */
  readonly last = new Vector3();
  private readonly route: Route;
  private way: Flight | null = null;
  /** Where the end was when the route was found, the progress then, and the seconds since. */
  private readonly plannedEnd = new Vector3();
  private plannedAt = 0;
  private elapsed = 0;
  private share = 0;
  /** What it moves the camera and its aim by: now, and when the route was found. */
  private readonly offset = new Vector3();
  private readonly aimOffset = new Vector3();
  private readonly start = { offset: new Vector3(), aim: new Vector3(), velocity: new Vector3() };
  private readonly velocity = new Vector3();

  constructor(private readonly obstacles: Obstacles) {
    this.route = new Route(obstacles);
  }

  reset(): void {
    this.state = 'off';
    this.way = null;
  }

  warp(warp: Warp): void {
    const { offset, aimOffset, velocity, start, plannedEnd } = this;
    // An end at infinity asks for a new route, and still must.
    if (plannedEnd.x < Infinity) warp.movePoint(plannedEnd);
    warp.movePoint(this.last);
    for (const vector of [offset, aimOffset, velocity, ...Object.values(start)])
      vector.applyQuaternion(warp.rotation);
    this.route.warp(warp);
  }

  /** Moves the pose onto its route, if it needs one. True if the arm must leave it alone. */
  steer(ctx: ShotContext, pose: ShotPose, journey: Journey): boolean {
    const { way, end, endShift } = journey;
    const { offset, aimOffset, plannedEnd } = this;
    const isNew = way !== this.way;
    const wasStopped = !way && !journey.isBlend && (this.way?.progress ?? 1) < 0.99;
    const mayHold = !way && (wasStopped || this.state === 'held');
    this.way = way;
    if (this.state === 'off') {
      aimOffset.copy(offset.copy(journey.shift));
      this.velocity.set(0, 0, 0);
    }
    const isHome = isNew ? offset.distanceTo(endShift) < journey.radius / 10 : this.share === 1;
    const isOver = isHome || (this.state === 'cut' && !wasStopped);
    const mayLeap = mayHold || (ctx.snap && !journey.isBlend);
    if (!way && (isOver || (mayLeap && this.hasLeapt(pose)))) this.reset();
    if (!way && this.state === 'off') return false;
    const drift = plannedEnd.distanceTo(end);
    const isStale =
      (way || mayHold) && drift > Math.max(journey.radius, pose.position.distanceTo(end) / 16);
    const mustTakeOver = journey.barsArm && this.state === 'off';
    if (isNew || mustTakeOver || (isStale && this.state !== 'cut')) this.plan(ctx, pose, journey);
    if (this.state === 'off') return false;
    if (this.state === 'cut' && mayHold) this.state = 'held';

    if (this.state !== 'held') this.advance(ctx, pose, journey);
    pose.position.add(offset);
    if (!ctx.view.live.lookAt.isPresent) pose.lookAt?.add(aimOffset);
    before.copy(pose.position);
    this.guard(pose.position);
    this.last.copy(pose.position);
    // Held up by something that the route did not know of, it looks for another.
    if (before.distanceTo(pose.position) > journey.radius) {
      offset.add(pose.position).sub(before);
      this.velocity.set(0, 0, 0);
      plannedEnd.setScalar(Infinity);
    }
    return true;
  }

  /** Whether a move has arrived at once, which leaves no detour to come off. */
  private hasLeapt({ position, pivot }: ShotPose): boolean {
    const step = to.addVectors(position, this.offset).distanceTo(this.last);
    return step > Math.min(this.offset.length(), position.distanceTo(pivot!) / 2);
  }

  /** Takes the offsets one frame along the route. */
  private advance(ctx: ShotContext, pose: ShotPose, { way, end, endShift }: Journey): void {
    const { offset, aimOffset, start, route } = this;
    this.elapsed += ctx.realDt;
    const share = way
      ? (way.progress - this.plannedAt) / (1 - this.plannedAt || 1)
      : MathUtils.smoothstep(this.elapsed, 0, HOMING_TIME);
    this.share = MathUtils.clamp(share, this.share, 1);
    const eased = MathUtils.smoothstep(this.share, 0, 1);
    before.copy(offset);
    aimOffset.lerpVectors(start.aim, endShift, eased);
    offset
      .lerpVectors(start.offset, endShift, eased)
      .addScaledVector(start.velocity, carriedDistance(this.elapsed, CARRY_TIME) * (1 - eased));
    route.bend(this.share, bent.addVectors(pose.position, offset), to.addVectors(end, endShift));
    bent.sub(pose.position);
    // The aim goes along with a route that would whip the view round.
    if (route.whips) aimOffset.add(bent).sub(offset);
    offset.copy(bent);
    if (ctx.realDt > 0) this.velocity.subVectors(offset, before).divideScalar(ctx.realDt);
    if (this.state === 'cut') {
      aimOffset.copy(offset.subVectors(end, pose.position).add(endShift));
      this.velocity.set(0, 0, 0);
      this.last.addVectors(end, endShift);
    }
    ctx.keepAwake();
  }

  /** Stops a camera on its way from `last`, at whatever it would touch. */
  guard(position: Vector3): void {
    const { route, obstacles, last } = this;
    if (obstacles.isClear(trial, last, position, route.radius)) return;
    // A sphere left touching could not set off again.
    trial.length = Math.max(0, trial.length - route.radius / 10);
    trial.getEnd(position);
  }

  private plan(ctx: ShotContext, pose: ShotPose, journey: Journey): void {
    const { route, start, offset } = this;
    const { end, endShift, radius } = journey;
    const { position, pivot } = pose;
    const way = journey.way ?? {
      progress: 0,
      locate: (_, out, focus) => (focus?.copy(pose.lookAt ?? position), out.copy(position)),
    };
    this.plannedEnd.copy(end);
    if (this.state === 'off') this.last.addVectors(position, offset);
    const isClear = route.survey(way, this.last, to.addVectors(end, endShift), radius);
    const { up } = ctx.view;
    const isAimed = pose.lookAt !== null;
    const suitsArm = this.state === 'off' && this.suitsArm(pivot, position, journey, isClear, up);
    if (suitsArm && !(journey.isRushed && this.canPassBehind(way, journey, up, isAimed))) return;

    this.state = suitsArm || isClear || route.goRound(up, isAimed) ? 'round' : 'cut';
    this.plannedAt = way.progress;
    this.elapsed = this.share = 0;
    start.offset.copy(offset);
    start.aim.copy(this.aimOffset);
    start.velocity.copy(this.velocity);
  }

  /** Passing behind something is better than a leap in front of it, if there is room for either lens. */
  private canPassBehind(way: Flight, journey: Journey, up: Vector3, isAimed: boolean): boolean {
    const { route, last } = this;
    const radius = Math.max(journey.radius, journey.endRadius);
    const isClear = route.survey(way, last, to.addVectors(journey.end, journey.endShift), radius);
    return route.radius === radius && (isClear || route.goRound(up, isAimed));
  }

  /** Whether an arm can see to this journey: its pivot is in the open, and it need not pull in, or stays near. */
  private suitsArm(
    pivot: Vector3 | null,
    position: Vector3,
    { end, endPivot, radius, barsArm }: Journey,
    isClear: boolean,
    up: Vector3
  ): boolean {
    if (barsArm) return false;
    if (!pivot && !endPivot) return isClear;
    this.liftFeet(pivot ?? position, up, radius, from);
    this.liftFeet(endPivot ?? end, up, radius, to);
    const isNear = from.distanceTo(to) < from.distanceTo(position) / 2;
    return isNear || (isClear && this.obstacles.isClear(trial, from, to, radius * SKIN));
  }

  /** Feet are on the ground, which is not in their way. Any other point stays where it is. */
  private liftFeet(point: Vector3, up: Vector3, radius: number, out: Vector3): void {
    out.copy(point).addScaledVector(up, radius);
    before.copy(point).addScaledVector(up, -radius);
    if (this.obstacles.isClear(trial, out, before, radius * SKIN)) out.copy(point);
  }
}
