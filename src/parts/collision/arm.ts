import { Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { Warp } from '../../contract/warp';
import { Probe, sweepTriangle } from '../../math/sweep-triangle';
import { ArmReturn, type ReturnOptions } from './arm-return';
import { Footing } from './footing';
import { Foresight } from './foresight';
import { SKIN } from './free-start';
import type { Obstacles } from './obstacles';
import type { Solid } from './collider-set';

/** The options of `<CameraCollision>` that an arm reads. */
export interface ArmOptions extends ReturnOptions {
  grace: number;
  targetHeight?: number;
}

/** What a blend or a flight asks of an arm: the share of it to use, and whether that is all. */
interface KnownWay {
  readonly limit: number;
  readonly isCertain: boolean;
}

const NO_WAY: KnownWay = { limit: 1, isCertain: false };

const touch = new Probe();
const end = new Vector3();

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
  private readonly easing: ArmReturn;
  /** Seconds for which the target has been hidden, counted against `grace`. */
  private hiddenFor = 0;

  constructor(private readonly obstacles: Obstacles) {
    this.foresight = new Foresight(obstacles);
    this.easing = new ArmReturn(obstacles);
  }

  /** Forgets the past, after a cut. */
  reset(): void {
    this.full = 0;
    this.held = Infinity;
    this.hiddenFor = 0;
    this.easing.reset();
    this.isSettling = false;
    this.last.x = NaN;
    this.shift.set(0, 0, 0);
    this.footing.reset();
    this.foresight.reset();
  }

  warp(warp: Warp): void {
    [this.last, this.probe.origin].forEach(warp.movePoint);
    for (const vector of [this.shift, this.probe.direction]) vector.applyQuaternion(warp.rotation);
    this.easing.warp(warp);
    this.foresight.warp(warp);
  }

  /** Moves `position` toward `pivot` as far as it must. */
  solve(
    ctx: ShotContext,
    pivot: Vector3,
    position: Vector3,
    radius: number,
    options: ArmOptions,
    anticipate: number,
    way: KnownWay = NO_WAY
  ): void {
    const { probe, obstacles, footing, foresight, easing } = this;
    const { grace, returnHalfLife, targetHeight } = options;
    probe.origin.copy(pivot);
    probe.aimAt(position);
    if (probe.length === 0) return this.reset();
    probe.radius = radius * (1 + SKIN);
    obstacles.freeStart(probe, ctx.view.up);
    const reach = probe.length;
    obstacles.hasFailed = false;
    const blocker = obstacles.sweep(probe);
    const isOut = this.held >= reach || returnHalfLife + options.hold! === 0;
    let room = footing.findRoom(ctx, obstacles, pivot, position, probe, reach, targetHeight, isOut);
    const full = (this.full = footing.full);
    // With no answer, the last length is the only one known to be good.
    if (obstacles.hasFailed) room = Math.min(room, this.held);

    let length = Math.min(this.held, full * way.limit);
    const isCramped = room < length;
    easing.beginFrame(probe, length, room, full, ctx.realDt);
    foresight.beginFrame(ctx, pivot, position, anticipate, way.isCertain);
    // The frame is split at foresight's readings, so that each acts from its own moment.
    let limit: number;
    let time = 0;
    do {
      const span = foresight.spanWithin(ctx.realDt - time);
      limit = Math.min(foresight.draw(length, full, span, anticipate), full * way.limit);
      length = Math.min(length, limit);
      if (!isCramped) length = easing.ease(length, limit, time, span, options);
      time += span;
      foresight.pass(ctx, pivot, position, this, span, time, anticipate, grace);
    } while (ctx.realDt - time > 1e-9);
    foresight.endFrame(pivot, position, full);

    let isWaiting = false;
    if (room < length && grace > 0 && !Number.isNaN(this.last.x)) {
      probe.length = length;
      this.hiddenFor += ctx.realDt;
      isWaiting = this.hiddenFor <= grace && !this.isTouching(blocker);
    }
    if (!isWaiting) {
      this.hiddenFor = 0;
      this.room = room = Math.min(room, limit);
      if (isCramped || room - length < radius * 1e-3) length = room;
      if (isCramped) easing.reset();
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
