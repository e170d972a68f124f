import { MathUtils, Vector3 } from 'three';
import type { Warp } from '../../contract/warp';
import { Probe } from '../../math/sweep-triangle';
import type { Obstacles } from './obstacles';

/** Seconds to which the moment that an obstacle passed is found. */
const PRECISION = 1 / 1000;

const trial = new Probe();

/** What a clock shows after `time`, if it takes `ramp` seconds to come up to speed. */
function rampedTime(time: number, ramp: number): number {
  if (time <= 0) return 0;
  return time < ramp ? time ** 2 / (2 * ramp) : time - ramp / 2;
}

/** The options of `<CameraCollision>` that say how an arm goes back out. */
export interface ReturnOptions {
  returnHalfLife: number;
  hold?: number;
}

/** Eases an arm back out, from the moment within a frame at which it got its room. */
export class ArmReturn {
  /** How long the arm could be in this frame and in the last, and its line in the last. */
  private room = 0;
  private readonly before = { room: 0, origin: new Vector3(), direction: new Vector3() };
  private isBlocked = false;
  private full = 0;
  private tolerance = 0;
  private dt = 0;
  /** Seconds into the frame at which the room leapt, or NaN if it changed steadily. */
  private leapAt = NaN;
  /** Seconds for which there has been room to ease out, counted against `hold`. */
  private freeFor = 0;

  constructor(private readonly obstacles: Obstacles) {}

  reset(): void {
    this.freeFor = 0;
  }

  warp(warp: Warp): void {
    warp.movePoint(this.before.origin);
    this.before.direction.applyQuaternion(warp.rotation);
  }

  /** Takes the frame's swept arm, and the length that it comes with. */
  beginFrame(arm: Probe, length: number, room: number, full: number, dt: number): void {
    const { before } = this;
    const isBlocked = room < full;
    before.room = this.room;
    this.leapAt = isBlocked === this.isBlocked ? NaN : 0;
    this.room = room;
    this.isBlocked = isBlocked;
    this.full = full;
    this.dt = dt;
    this.tolerance = arm.radius * 1e-3;
    if (length < room && before.room < this.full && room - before.room > arm.radius) {
      this.findLeap(arm);
    }
    before.origin.copy(arm.origin);
    before.direction.copy(arm.direction);
  }

  /** The arm's length after `span` seconds that begin `start` seconds into the frame. */
  ease(length: number, limit: number, start: number, span: number, options: ReturnOptions): number {
    const { before, room, leapAt, dt } = this;
    // An arm that is fully out has nothing to ease, even as the rig lengthens it.
    if (!this.isBlocked && length >= this.full) return length;
    if (Number.isNaN(leapAt)) {
      // A wall that recedes is eased as steady motion, which is alike at any frame rate.
      const from = MathUtils.lerp(before.room, room, dt > 0 ? start / dt : 1);
      const to = MathUtils.lerp(before.room, room, dt > 0 ? Math.min(1, (start + span) / dt) : 1);
      return this.approach(length, Math.min(from, limit), Math.min(to, limit), span, options);
    }
    const early = MathUtils.clamp(leapAt - start, 0, span);
    const was = Math.min(before.room, limit);
    const is = Math.min(room, limit);
    if (early > 0) length = this.approach(length, was, was, early, options);
    return early < span || leapAt === 0
      ? this.approach(length, is, is, span - early, options)
      : length;
  }

  /** Halves the frame until it has the moment at which half of the new room was there. */
  private findLeap(arm: Probe): void {
    const { before, room, dt } = this;
    const gain = room - before.room;
    let [early, late, least, most] = [0, dt, before.room, room];
    while (late - early > PRECISION) {
      const time = (early + late) / 2;
      trial.origin.lerpVectors(before.origin, arm.origin, time / dt);
      trial.direction.lerpVectors(before.direction, arm.direction, time / dt).normalize();
      trial.radius = arm.radius;
      trial.length = room;
      this.obstacles.sweep(trial);
      if (trial.length < room - gain / 2) [early, least] = [time, trial.length];
      else [late, most] = [time, trial.length];
    }
    if (most - least > gain / 2) this.leapAt = early;
  }

  /** `to` at once if that is less, and else eased toward a room that goes there from `from`. */
  private approach(
    length: number,
    from: number,
    to: number,
    dt: number,
    { hold = 0, returnHalfLife }: ReturnOptions
  ): number {
    if (to - length < this.tolerance) {
      if (to < this.full) this.freeFor = 0;
      return to;
    }
    this.freeFor += dt;
    // From the standstill of a hold it gathers speed, where full speed would be a jolt.
    const ramp = Math.min(hold, returnHalfLife);
    const since = this.freeFor - hold;
    const span =
      ramp > 0 ? rampedTime(since, ramp) - rampedTime(since - dt, ramp) : Math.min(dt, since);
    if (span <= 0) return length;
    const decay = (Math.LN2 * span) / returnHalfLife;
    if (decay === 0) return length;
    const lag = (to - from) / decay;
    const eased = Math.max(length, to - lag + (length - from + lag) * Math.exp(-decay));
    return to - eased < this.tolerance ? to : eased;
  }
}
