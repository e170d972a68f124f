import { MathUtils, Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { Warp } from '../../contract/warp';
import type { Arm, ArmOptions } from './arm';
import type { Journey } from './detour';

/** The arm is tried at this many places along a way, closer together at its slow start. */
const PLACES = 64;
/** Places over which the arm is let go again, so that it sets off gently. */
const RELEASE = 16;
/** Seconds between checks that the way is still where it was. */
const CHECK_TIME = 0.1;
/** An arm is rushed if it must come in by more than this many times what the camera travels. */
const STEEPEST = 2;

const place = new Vector3();
const focus = new Vector3();
const drift = new Vector3();
const focusDrift = new Vector3();
const last = new Vector3();

/**
 * Draws an arm in for what a blend or a flight will take it past. Foresight has to guess from the
 * present speed, and these start from rest. But their way is known.
 */
export class WayAhead {
  /** The most of its full length that the arm should have in this frame, as a share. */
  limit = 1;
  /** Whether something is too close to the start for the arm to come in gently. */
  isRushed = false;
  /** Whether the end stands still, so that there is nothing left for foresight to guess. */
  isCertain = false;
  private readonly lastEnd = new Vector3();
  private way: Journey['way'] = null;
  /** The share of the arm that has room at each place. */
  private readonly rooms = new Array<number>(PLACES + 1).fill(1);
  /** The way's progress when it was first seen, and how many places have been passed since. */
  private startedAt = 0;
  private passed = 0;
  /** The way's end, and how far the camera was off the way, when the places were tried. */
  private readonly tried = { end: new Vector3(), drift: new Vector3(), age: 0 };

  constructor(private readonly scout: Arm) {}

  reset(): void {
    this.way = null;
    this.limit = 1;
    this.isRushed = this.isCertain = false;
  }

  warp(warp: Warp): void {
    [this.lastEnd, this.tried.end].forEach(warp.movePoint);
    this.tried.drift.applyQuaternion(warp.rotation);
  }

  /** Sets `limit` for an arm that is about to be solved from `pivot` to `position`. */
  update(
    ctx: ShotContext,
    pivot: Vector3,
    position: Vector3,
    arm: Arm,
    journey: Journey,
    options: ArmOptions
  ): void {
    const { way, end, radius } = journey;
    if (!way) return this.reset();
    const { tried, rooms } = this;
    const isNew = way !== this.way;
    if (isNew) {
      this.way = way;
      this.startedAt = Math.min(way.progress, 0.99);
      this.passed = 0;
      rooms.fill(1);
    }
    this.isCertain = isNew || this.lastEnd.distanceTo(end) <= radius * ctx.realDt;
    this.lastEnd.copy(end);
    const before = this.passed;
    const share = MathUtils.clamp((way.progress - this.startedAt) / (1 - this.startedAt), 0, 1);
    const now = (this.passed = PLACES * Math.sqrt(share));
    const kept = arm.held < arm.full ? arm.held / arm.full : 1;

    tried.age += ctx.realDt;
    if (isNew || tried.age > CHECK_TIME - 1e-9) {
      tried.age = 0;
      drift.subVectors(position, way.locate(way.progress, place, focus));
      if (isNew || tried.end.distanceTo(end) + tried.drift.distanceTo(drift) > radius) {
        tried.end.copy(end);
        tried.drift.copy(drift);
        focusDrift.subVectors(pivot, focus);
        this.survey(ctx, pivot, position, kept, journey, options);
      }
    }

    this.limit = 1;
    for (let i = 1; i <= PLACES; i++) {
      if (rooms[i] === 1) continue;
      // An obstacle may reach almost to the places on either side.
      const due = Math.max(i - 1, 0.5);
      const left = 1 - MathUtils.smoothstep(before, 0, due);
      const stays = left > 0 ? Math.min(1, (1 - MathUtils.smoothstep(now, 0, due)) / left) : 0;
      const freed = MathUtils.smoothstep(now, i, i + RELEASE);
      const limit = MathUtils.lerp(MathUtils.lerp(rooms[i], kept, stays), 1, freed);
      this.limit = Math.min(this.limit, limit);
    }
  }

  private survey(
    ctx: ShotContext,
    pivot: Vector3,
    position: Vector3,
    kept: number,
    { way, end, endPivot, radius, isBlend }: Journey,
    options: ArmOptions
  ): void {
    const { scout, rooms } = this;
    const { progress } = way!;
    let travelled = 0;
    last.copy(position);
    this.isRushed = false;
    for (let i = Math.floor(this.passed) + 1; i <= PLACES; i++) {
      const at = MathUtils.lerp(this.startedAt, 1, (i / PLACES) ** 2);
      const left = (1 - at) / (1 - progress);
      way!.locate(at, place, focus).addScaledVector(drift, left);
      // A blend's focus is where it looks, which need not be where its arm starts.
      if (isBlend) focus.lerpVectors(endPivot ?? end, pivot, left);
      else focus.addScaledVector(focusDrift, left);
      travelled += place.distanceTo(last);
      last.copy(place);
      scout.reset();
      scout.solve(ctx, focus, place, radius, options, 0);
      const lack = scout.full - scout.held;
      rooms[i] = lack > radius / 10 ? scout.held / scout.full : 1;
      this.isRushed ||= (kept - rooms[i]) * scout.full > STEEPEST * travelled + radius;
    }
  }
}
