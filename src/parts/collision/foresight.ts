import { MathUtils, Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { Warp } from '../../contract/warp';
import { stepSpring, type Spring } from '../../math/spring';
import { Probe } from '../../math/sweep-triangle';
import { ArmMotion, TICK } from './arm-motion';
import { raise } from './footing';
import { ForesightClock } from './foresight-clock';
import type { Obstacles } from './obstacles';

/** How many places along the way ahead are tried at each reading. */
const PLACES = 3;
/** The share of `anticipate` by which the goal runs ahead, to make up for the spring's lag. */
const LEAD = 0.45;
/** The spring's rate, times `anticipate`. */
const STIFFNESS = 13;
/** Radians. A turn is not expected to go on for longer than this. */
const MOST_YAW = 1.2;
const MOST_PITCH = 0.25;
/** Readings for which an obstacle is still expected, though it has slipped between the places. */
const MEMORY = 5;

const trial = new Probe();
const line = new Vector3();
const side = new Vector3();
const start = new Vector3();
const end = new Vector3();
const lift = new Vector3();
const spring: Spring = { gap: 0, speed: 0 };

/** The share of an arm that can wait, for what is `share` of `anticipate` away. */
const slackAt = (share: number): number => Math.max(0, share - LEAD);

/** What foresight reads of an arm. */
interface SweptArm {
  readonly probe: Probe;
  readonly full: number;
  readonly footing: { readonly height: number };
}

/**
 * Draws an arm in before something comes between its ends, since afterwards it can only jump. It
 * tries the arm at places that its present travel and turn lead to.
 */
export class Foresight {
  /** How far the pivot is expected to get, which is never through a wall. */
  readonly travel = new Vector3();
  /** Whether it expects anything, or is still drawing in. */
  isActive = false;
  /** What turns the arm round obstacles, and knows better than a guess how far it will. */
  swing: {
    readonly rate: number;
    readonly room: number;
    turnWithin(seconds: number): number;
  } | null = null;
  private readonly motion = new ArmMotion();
  private readonly clock = new ForesightClock();
  /** Seconds since the last reading; NaN before the first frame. */
  private age = NaN;
  /** Whether it draws the arm in at all. */
  isOn = false;
  private isKnown = false;
  private ticks = 0;
  /** Whether a wall cut `travel` short. */
  private isStopped = false;
  /** What did so reaches only just to the pivot, like a barrel, and may be pushed aside or jumped. */
  private mayGoOn = false;
  /** The length that the arm should be by now, and the one on the way there, with its speed. */
  private goal = Infinity;
  private limit = Infinity;
  private speed = 0;
  /** The most pressing obstacle: the room that it leaves, in how many seconds, and readings since. */
  private readonly threat = { room: Infinity, time: 0, age: 0 };

  constructor(private readonly obstacles: Obstacles) {}

  reset(): void {
    this.age = NaN;
    this.goal = this.limit = this.threat.room = Infinity;
    this.speed = this.ticks = 0;
    this.travel.set(0, 0, 0);
    this.isActive = false;
    this.clock.reset();
  }

  warp(warp: Warp): void {
    this.travel.applyQuaternion(warp.rotation);
    this.motion.warp(warp);
  }

  /** `isKnown`: the way ahead has been tried already, and a guess could only be wrong. */
  beginFrame(
    ctx: ShotContext,
    pivot: Vector3,
    wanted: Vector3,
    anticipate: number,
    isKnown: boolean
  ): void {
    this.isKnown = isKnown;
    if (anticipate === 0) this.reset();
    else if (!Number.isNaN(this.age)) {
      this.clock.tick(ctx, this.motion.movedBy(pivot, wanted));
      this.motion.beginFrame(pivot, wanted, ctx.realDt);
    }
    this.isOn = anticipate > 0;
  }

  /** How much of `left` seconds comes before the next reading. */
  spanWithin(left: number): number {
    return Number.isNaN(this.age) ? left : Math.min(left, (TICK - this.age) / this.clock.rate);
  }

  /** Lets `span` seconds pass, up to `time` seconds into the frame, and takes a reading if one is due. */
  pass(
    { realDt, view }: ShotContext,
    pivot: Vector3,
    wanted: Vector3,
    arm: SweptArm,
    span: number,
    time: number,
    anticipate: number,
    grace: number
  ): void {
    this.age += span * this.clock.rate;
    if (!(this.age > TICK - 1e-9)) return;
    this.age = 0;
    this.motion.measure(pivot, wanted, time / realDt, view.up);
    this.goal = Math.min(this.look(arm, view.up, anticipate, grace), this.swing?.room ?? Infinity);
  }

  endFrame(pivot: Vector3, wanted: Vector3, full: number): void {
    if (!this.isOn) return;
    if (Number.isNaN(this.age)) {
      this.motion.start(pivot, wanted);
      this.age = 0;
    } else this.motion.endFrame(pivot, wanted);
    const isExpecting = Math.min(this.limit, this.goal) < full || this.travel.lengthSq() > 0;
    this.isActive = isExpecting && this.clock.rate > 0;
  }

  /** Returns the most that the arm's length should be after `dt` more seconds. */
  draw(length: number, full: number, dt: number, anticipate: number): number {
    const from = Math.min(this.limit, length);
    if (this.goal >= from && this.speed === 0) {
      // It lets go only at a reading, which comes at the same moment at any frame rate.
      return this.age > 0 ? this.limit : (this.limit = this.goal);
    }
    // With the danger past, it brakes rather than stops dead.
    const goal = Math.min(this.goal, full);
    spring.gap = from - goal;
    spring.speed = this.speed;
    stepSpring(spring, STIFFNESS / anticipate, dt * this.clock.rate);
    this.speed = Math.min(spring.speed, 0);
    return (this.limit = MathUtils.clamp(goal + spring.gap, 0, from));
  }

  /** The longest that the arm may be now, if it is to meet all that is coming at an easy pace. */
  private look(arm: SweptArm, up: Vector3, anticipate: number, grace: number): number {
    const { motion, travel, obstacles, threat } = this;
    const { probe, full, footing } = arm;
    travel.copy(motion.velocity).multiplyScalar(anticipate);
    const turn = (Math.abs(motion.yawRate) + Math.abs(motion.pitchRate)) * anticipate;
    if (this.isKnown || travel.length() + turn * full < probe.radius / 4) {
      travel.set(0, 0, 0);
      return (threat.room = Infinity);
    }

    lift.copy(probe.origin);
    if (footing.height > 0) raise(obstacles, probe, up, footing.height, lift);
    this.isStopped = !obstacles.isClear(trial, lift, end.addVectors(lift, travel), probe.radius);
    const free = trial.length;
    this.mayGoOn = this.isStopped && footing.height === 0 && this.canHop(probe.radius, up);
    // A body stops further from a wall than the sphere does.
    if (this.isStopped) travel.setLength(Math.max(0, free - probe.radius));
    lift.sub(probe.origin);

    // Every other reading tries the places in between, so that a thin pole is not missed.
    const offset = (this.ticks++ % 2) / 2;
    threat.time -= TICK;
    if (++threat.age > MEMORY || threat.time < -TICK / 2) threat.room = Infinity;
    let goal = Math.min(full, threat.room + full * slackAt(threat.time / anticipate));
    for (let place = 1; place <= PLACES; place++) {
      const share = (place - offset) / PLACES;
      const slack = full * slackAt(share);
      const reach = goal - slack;
      if (reach <= 0) break;
      const time = share * anticipate;
      let room = this.roomAt(arm, up, time, reach);
      // What passes within `grace` will not move the arm.
      if (room < reach && grace > 0) {
        room = Math.max(room, this.roomAt(arm, up, time + grace, reach));
      }
      if (room >= reach) continue;
      goal = room + slack;
      threat.room = room;
      threat.time = time;
      threat.age = 0;
    }
    return goal < full ? goal : Infinity;
  }

  /** Whether the pivot's way is clear one radius higher up. */
  private canHop(radius: number, up: Vector3): boolean {
    const { obstacles, travel } = this;
    start.copy(lift).addScaledVector(up, radius);
    return (
      obstacles.isClear(trial, lift, start, radius) &&
      obstacles.isClear(trial, start, end.addVectors(start, travel), radius)
    );
  }

  /** How much of `reach` the arm will have, `time` seconds from now. */
  private roomAt({ probe, full }: SweptArm, up: Vector3, time: number, reach: number): number {
    const { motion, travel, obstacles, swing } = this;
    const rigRate = motion.yawRate - (swing?.rate ?? 0);
    const yaw =
      MathUtils.clamp(rigRate * time, -MOST_YAW, MOST_YAW) + (swing?.turnWithin(time) ?? 0);
    const pitch = MathUtils.clamp(motion.pitchRate * time, -MOST_PITCH, MOST_PITCH);
    line.copy(probe.direction);
    line.applyAxisAngle(side.crossVectors(line, up).normalize(), pitch).applyAxisAngle(up, yaw);
    if (this.mayGoOn) {
      start.copy(probe.origin).addScaledVector(motion.velocity, time);
      end.copy(start).addScaledVector(line, reach);
      start.addScaledVector(up, probe.radius);
      if (!obstacles.isClear(trial, start, end, probe.radius))
        reach = Math.min(reach, trial.length);
    }
    start.copy(motion.velocity).multiplyScalar(time);
    if (this.isStopped) start.clampLength(0, travel.length());
    start.add(probe.origin);
    end.copy(start).addScaledVector(line, reach);
    if (obstacles.isClear(trial, start, end, probe.radius)) return reach;
    const room = trial.length;
    if (lift.lengthSq() === 0) return room;
    end.copy(start).addScaledVector(line, full);
    if (obstacles.isClear(trial, start.add(lift), end, probe.radius)) return reach;
    return Math.max(room, (full * trial.length) / start.distanceTo(end));
  }
}
