import { Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import { Probe, sweepTriangle } from '../../math/sweep-triangle';
import { Footing } from './footing';
import { Foresight } from './foresight';
import { SKIN } from './free-start';
import type { Obstacles } from './obstacles';
import type { Solid } from './collider-set';

/** The options of `<CameraCollision>` that an arm reads. */
interface ArmOptions {
  returnHalfLife: number;
  grace: number;
  hold: number;
  targetHeight: number | undefined;
}

const touch = new Probe();
const end = new Vector3();

/** What a clock shows after `time`, if it takes `ramp` seconds to come up to speed. */
function rampedTime(time: number, ramp: number): number {
  if (time <= 0) return 0;
  return time < ramp ? time ** 2 / (2 * ramp) : time - ramp / 2;
}

/** The line from a pivot to a camera: shortened at once by what is in the way, and eased back. */
export class Arm {
  readonly probe = new Probe();
  /** Its length if nothing were in the way; 0 while it is not in use. */
  full = 0;
  /** The length that it is held to, or Infinity once it is fully out. */
  held = Infinity;
  /** Whether it would change even if nothing else moved. */
  isSettling = false;
  /** Where the camera was left; NaN before the first frame. */
  readonly last = new Vector3(NaN, NaN, NaN);
  /** What it moved the camera by. */
  readonly shift = new Vector3();
  /** How long it could have been in the last frame. */
  room = 0;
  readonly footing = new Footing();
  readonly foresight: Foresight;
  private wasBlocked = false;
  /** Seconds for which the target has been hidden, counted against `grace`. */
  private hiddenFor = 0;
  /** Seconds for which there has been room to ease out, counted against `hold`. */
  private freeFor = 0;

  constructor(private readonly obstacles: Obstacles) {
    this.foresight = new Foresight(obstacles);
  }

  /** Forgets the past, after a cut. */
  reset(): void {
    this.full = 0;
    this.held = Infinity;
    this.hiddenFor = this.freeFor = 0;
    this.isSettling = false;
    this.last.x = NaN;
    this.shift.set(0, 0, 0);
    this.footing.reset();
    this.foresight.reset();
  }

  /** Moves `position` toward `pivot` as far as it must. */
  solve(
    ctx: ShotContext,
    pivot: Vector3,
    position: Vector3,
    radius: number,
    options: ArmOptions,
    anticipate: number
  ): void {
    const { probe, obstacles, footing, foresight } = this;
    const { grace, returnHalfLife, targetHeight } = options;
    probe.origin.copy(pivot);
    probe.aimAt(position);
    if (probe.length === 0) return this.reset();
    probe.radius = radius * (1 + SKIN);
    obstacles.freeStart(probe, ctx.view.up);
    const reach = probe.length;
    obstacles.hasFailed = false;
    const blocker = obstacles.sweep(probe);
    const isOut = this.held >= reach || returnHalfLife + options.hold === 0;
    let room = footing.findRoom(ctx, obstacles, pivot, position, probe, reach, targetHeight, isOut);
    const full = (this.full = footing.full);
    // With no answer, the last length is the only one known to be good.
    if (obstacles.hasFailed) room = Math.min(room, this.held);
    const limit = foresight.update(ctx, pivot, position, this, anticipate, grace);

    let length = Math.min(this.held, full, limit);
    let isWaiting = false;
    if (room < length && grace > 0 && !Number.isNaN(this.last.x)) {
      probe.length = length;
      this.hiddenFor += ctx.dt;
      isWaiting = this.hiddenFor <= grace && !this.isTouching(blocker);
    }
    if (!isWaiting) {
      this.hiddenFor = 0;
      room = Math.min(room, limit);
      length = this.easeOut(length, room, radius * 1e-3, ctx.dt, options);
    }
    this.held = length < full ? length : Infinity;
    this.isSettling =
      isWaiting || foresight.isActive || (length < room && returnHalfLife < Infinity);

    probe.length = length;
    this.shift.copy(position);
    if (length < full || !probe.origin.equals(pivot)) probe.getEnd(position);
    if (!isWaiting) footing.ride(obstacles, length, position);
    this.shift.subVectors(position, this.shift);
    this.last.copy(position);
  }

  /** The arm's next length: `room` at once if that is less, and else eased toward it. */
  private easeOut(
    length: number,
    room: number,
    tolerance: number,
    dt: number,
    { hold, returnHalfLife }: ArmOptions
  ): number {
    const isBlocked = room < this.full;
    // A wall that recedes is eased as steady motion, which is alike at any frame rate. One that
    // comes or goes is eased as a jump.
    const from = isBlocked === this.wasBlocked ? this.room : room;
    this.room = room;
    this.wasBlocked = isBlocked;
    if (room - length < tolerance) {
      if (isBlocked) this.freeFor = 0;
      return room;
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
    const lag = (room - from) / decay;
    const eased = Math.max(length, room - lag + (length - from + lag) * Math.exp(-decay));
    return room - eased < tolerance ? room : eased;
  }

  /** Whether the camera, were it to stay out, would meet, jump through or be inside something. */
  private isTouching(blocker: Solid | boolean): boolean {
    const { probe, obstacles } = this;
    probe.getEnd(end);
    touch.radius = probe.radius * (1 - SKIN);
    touch.origin.copy(this.last);
    touch.direction.copy(probe.direction);
    touch.aimAt(end);
    if (obstacles.sweep(touch)) return true;

    touch.origin.copy(end);
    touch.direction.copy(probe.direction);
    if (typeof blocker === 'boolean') {
      // An engine may overlook an overlap that the sphere is leaving, so ask it the other way too.
      touch.direction.negate();
      touch.length = touch.radius * SKIN;
      return obstacles.sweep(touch) !== false;
    }
    // From inside a closed mesh, the way out is through the back of a face.
    touch.radius *= SKIN;
    touch.length = 2 * (blocker.box[3] + blocker.box[4] + blocker.box[5]);
    return (
      obstacles.colliders.querySolid(blocker, touch, sweepTriangle) &&
      touch.face.dot(touch.direction) > 0
    );
  }
}
