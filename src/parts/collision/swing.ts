import { MathUtils, Quaternion, Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import type { Warp } from '../../contract/warp';
import { springRate, stepSpring, type Spring } from '../../math/spring';
import { Probe } from '../../math/sweep-triangle';
import type { Arm } from './arm';
import { raise } from './footing';
import { SKIN } from './free-start';
import type { Obstacles } from './obstacles';

/** Seconds between searches for a way round. */
const TICK = 0.1;
/** A swing is counted in notches. The first slides the shoulder in, and each other turns this far. */
const NOTCH = 5 * MathUtils.DEG2RAD;
const NOTCHES = 13;
const HALF_LIFE = 0.2;
/** Seconds: after the player's last turn; before swinging out; before coming back at rest. */
const HANDS_OFF = 0.5;
const SWING_AFTER = 0.15;
const RETURN_AT_REST = 0.45;
/** Seconds before coming back on the move, and the same once that has proved too soon. */
const RETURN_ON_THE_MOVE = 2.45;
const RETURN_IN_CLUTTER = 7.95;

const STILL = new Vector3();

const later: Spring = { gap: 0, speed: 0 };
const trial = new Probe();
const turn = new Quaternion();
const shoulder = new Vector3();
const low = new Vector3();
const high = new Vector3();
const start = new Vector3();
const end = new Vector3();

const angleOf = (notches: number): number => (notches - Math.sign(notches)) * NOTCH;

/** A number on a spring. */
class Eased implements Spring {
  value = 0;
  gap = 0;
  speed = 0;

  ease(goal: number, dt: number): void {
    this.gap = this.value - goal;
    stepSpring(this, springRate(HALF_LIFE), dt);
    if (Math.abs(this.gap) + Math.abs(this.speed) < 1e-4) this.gap = this.speed = 0;
    this.value = goal + this.gap;
  }
}

/**
 * Turns a pose about its pivot to where the arm is clear. It is laid over the rig's own heading,
 * which it never writes, so with the obstacle gone the heading is as the player left it.
 */
export class Swing {
  /** Whether it would change even if nothing else moved. */
  isSettling = false;
  /** How long the arm may be, to pass what lies between its heading and where it is going. */
  room = Infinity;
  private readonly slide = new Eased();
  private readonly angle = new Eased();
  /** Where it is going. The sign is the side. */
  private notches = 0;
  private age = 0;
  private idleFor = Infinity;
  /** Seconds for which it has needed more notches, or fewer, and the most that it needed then. */
  private moreFor = 0;
  private fewerFor = 0;
  private mostNeeded = 0;
  private patience = RETURN_ON_THE_MOVE;
  private hasReturned = false;
  /** What the last search saw. `ahead` is the room that the arm would have with no swing. */
  private readonly seen = { pivot: new Vector3(), position: new Vector3(), room: NaN, ahead: 0 };
  /** The rig's own turn in the last frame. */
  private readonly rotation = new Quaternion();

  constructor(private readonly obstacles: Obstacles) {}

  reset(): void {
    const { slide, angle } = this;
    slide.value = slide.speed = angle.value = angle.speed = 0;
    this.notches = this.age = this.moreFor = this.fewerFor = 0;
    this.seen.room = NaN;
    this.room = Infinity;
    this.isSettling = this.hasReturned = false;
  }

  warp(warp: Warp): void {
    [this.seen.pivot, this.seen.position].forEach(warp.movePoint);
    this.rotation.premultiply(warp.rotation);
  }

  /** With `isOn` false it only gives back what it has taken. */
  apply(ctx: ShotContext, pose: ShotPose, arm: Arm, radius: number, isOn: boolean): void {
    const { slide, angle, seen } = this;
    if (!isOn && slide.value === 0 && angle.value === 0) return this.reset();
    const { position, rotation, lookAt } = pose;
    const pivot = pose.pivot!;
    shoulder.set(1, 0, 0).applyQuaternion(rotation);
    shoulder.multiplyScalar(end.subVectors(position, pivot).dot(shoulder));
    if (!isOn) this.notches = 0;

    this.idleFor = this.isPlayerTurning(ctx, rotation) ? 0 : this.idleFor + ctx.realDt;
    if (!isOn || this.idleFor < HANDS_OFF) this.room = Infinity;
    if (this.idleFor < HANDS_OFF) {
      slide.speed = angle.speed = this.moreFor = this.fewerFor = 0;
      seen.room = NaN;
    } else if (!ctx.snap) {
      this.ease(ctx.realDt);
      if ((this.age += ctx.realDt) > TICK - 1e-9) {
        this.age = Math.max(0, this.age - TICK) % TICK;
        if (isOn) this.choose(ctx, pivot, position, arm, radius);
      }
    }
    const isSeen = seen.room === arm.room && seen.position.equals(position);
    this.isSettling =
      (isOn && !isSeen) ||
      this.moreFor + this.fewerFor > 0 ||
      this.room < Infinity ||
      slide.value !== Math.sign(this.notches) ** 2 ||
      angle.value !== angleOf(this.notches);
    if (slide.value === 0 && angle.value === 0) return;
    // The swung arm does not feel the obstacle go, and a canvas on demand may draw only this frame.
    this.isSettling ||= this.roomAhead(ctx.view.up, pivot, position, radius) !== seen.ahead;

    turn.setFromAxisAngle(ctx.view.up, angle.value);
    position.addScaledVector(shoulder, -slide.value).sub(pivot).applyQuaternion(turn).add(pivot);
    if (ctx.lookAt.isPresent) return;
    lookAt?.addScaledVector(shoulder, -slide.value).sub(pivot).applyQuaternion(turn).add(pivot);
    rotation.premultiply(turn);
  }

  /** Radians a second. */
  get rate(): number {
    return this.angle.speed;
  }

  /** The radians that it will turn in the next `seconds`; 0 while it waits for the player. */
  turnWithin(seconds: number): number {
    if (this.idleFor < HANDS_OFF) return 0;
    const gap = (later.gap = this.angle.value - angleOf(this.notches));
    later.speed = this.angle.speed;
    return stepSpring(later, springRate(HALF_LIFE), seconds).gap - gap;
  }

  private ease(dt: number): void {
    this.slide.ease(Math.sign(this.notches) ** 2, dt);
    this.angle.ease(angleOf(this.notches), dt);
  }

  private isPlayerTurning({ input, view, isLive }: ShotContext, rotation: Quaternion): boolean {
    const hasTurned = !rotation.equals(this.rotation);
    this.rotation.copy(rotation);
    const isHeld = input.grip !== null && input.grip !== 'lock';
    // Keys turn an orbit too, and make a gesture with no drag.
    const isMoved = input.lookX !== 0 || input.lookY !== 0 || (view.isInGesture && hasTurned);
    return isLive && view.acceptsInput && (isHeld || isMoved);
  }

  /** Sweeps `trial` along the arm as the rig has it, and gives how far it got. */
  private roomAhead(up: Vector3, pivot: Vector3, position: Vector3, radius: number): number {
    trial.origin.copy(pivot);
    trial.aimAt(position);
    trial.radius = radius * (1 + SKIN);
    this.obstacles.freeStart(trial, up);
    this.obstacles.sweep(trial);
    return trial.length;
  }

  /** Swings out soon and comes back late, so that a row of doorways does not rock the camera. */
  private choose(
    { view }: ShotContext,
    pivot: Vector3,
    position: Vector3,
    arm: Arm,
    radius: number
  ): void {
    const { seen, obstacles } = this;
    const isAtRest = seen.pivot.distanceTo(pivot) < radius / 100;
    seen.pivot.copy(pivot);
    seen.position.copy(position);
    seen.room = arm.room;
    seen.ahead = this.roomAhead(view.up, pivot, position, radius);
    high.copy(low.copy(trial.origin));
    if (arm.footing.height > 0) raise(obstacles, arm.probe, view.up, arm.footing.height, high);

    const needed = this.search(view.up, pivot, position, arm.foresight.travel);
    const more = Math.abs(needed) - Math.abs(this.notches);
    this.moreFor = more > 0 ? this.moreFor + TICK : 0;
    if (this.fewerFor === 0 || Math.abs(needed) > Math.abs(this.mostNeeded)) {
      this.mostNeeded = needed;
    }
    this.fewerFor = more < 0 ? this.fewerFor + TICK : 0;
    if (isAtRest) this.hasReturned = false;
    if (!this.hasReturned) this.patience = RETURN_ON_THE_MOVE;
    if (this.moreFor > SWING_AFTER) {
      if (this.hasReturned) this.patience = RETURN_IN_CLUTTER;
      this.notches = needed;
      this.moreFor = 0;
    }
    const isDue = this.fewerFor > (isAtRest ? RETURN_AT_REST : this.patience);
    const isComingBack = isDue || Math.abs(angleOf(this.notches)) < Math.abs(this.angle.value);
    const goal = isDue ? this.mostNeeded : this.notches;
    const room = isComingBack ? this.roomOnWay(goal, view.up, pivot, position) : Infinity;
    this.room = Math.max(room - radius, 0);
    // What it has gone round may now be on the way back, so the arm draws in first.
    if (isDue && (arm.probe.length <= Math.max(room, radius) || !arm.foresight.isOn)) {
      this.hasReturned = this.patience === RETURN_ON_THE_MOVE;
      this.notches = this.mostNeeded;
      this.fewerFor = 0;
      // It may need fewer still, so it looks again.
      seen.room = NaN;
    }
  }

  /** The least room that the arm has on its way to so many notches; Infinity if nothing is there. */
  private roomOnWay(notches: number, up: Vector3, pivot: Vector3, position: Vector3): number {
    const from = this.angle.value / NOTCH;
    const to = angleOf(notches) / NOTCH;
    let room = Infinity;
    for (let at = Math.round(Math.min(from, to)); at <= Math.round(Math.max(from, to)); at++) {
      if (this.isOpen(at + (at < 0 ? -1 : 1), up, pivot, position, STILL, 0)) continue;
      room = Math.min(room, trial.length);
    }
    return room;
  }

  /** The fewest notches that clear the arm, on the side that it is on; 0 if none will. */
  private search(up: Vector3, pivot: Vector3, position: Vector3, travel: Vector3): number {
    // What is passed in a moment, as a pillar is, is not worth a swing. It looks further ahead than
    // the arm does, so as to be under way before that has to come in.
    const isNear = !this.isOpen(0, up, pivot, position, travel, 0.5);
    const isLasting = this.isOpen(0, up, pivot, position, travel, 1)
      ? isNear && !this.isOpen(0, up, pivot, position, travel, 0)
      : isNear || !this.isOpen(0, up, pivot, position, travel, 1.5);
    if (!isLasting) return 0;
    for (let count = 1; count <= NOTCHES; count++) {
      for (let side = 1; side >= -1; side -= 2) {
        const notches = side * count;
        if (count > 1 && side * angleOf(this.notches) < 0) continue;
        if (!this.isOpen(notches, up, pivot, position, travel, 0.5)) continue;
        if (!this.isOpen(notches, up, pivot, position, travel, 1)) continue;
        // One more leaves a margin, where there is room for it.
        const hasMargin =
          count > 1 && this.isOpen(notches + side, up, pivot, position, travel, 0.5);
        return hasMargin ? notches + side : notches;
      }
    }
    return 0;
  }

  /** Whether the whole arm is clear at so many notches, once `share` of `travel` is behind it. */
  private isOpen(
    notches: number,
    up: Vector3,
    pivot: Vector3,
    position: Vector3,
    travel: Vector3,
    share: number
  ): boolean {
    const { obstacles } = this;
    end.subVectors(position, pivot);
    if (notches !== 0) end.sub(shoulder).applyAxisAngle(up, angleOf(notches));
    end.add(pivot).addScaledVector(travel, share);
    start.copy(low).addScaledVector(travel, share);
    if (obstacles.isClear(trial, start, end, trial.radius)) return true;
    start.copy(high).addScaledVector(travel, share);
    return !high.equals(low) && obstacles.isClear(trial, start, end, trial.radius);
  }
}
