import { Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import { Probe, sweepTriangle } from '../../math/sweep-triangle';
import type { ColliderSet } from './collider-set';
import { freeStart, SKIN } from './free-start';
import type { Solid } from './watched-object';

/**
 * Sweeps a sphere through a physics world. Returns how far its centre gets before it touches
 * something, or null. The vectors are reused: do not keep or change them.
 */
export type CollisionCast = (
  origin: Vector3,
  direction: Vector3,
  radius: number,
  maxDistance: number
) => number | null | undefined;

/** The options of `<CameraCollision>` that an arm reads. */
interface ArmOptions {
  returnHalfLife: number;
  grace: number;
  cast: CollisionCast | undefined;
}

const touch = new Probe();
const end = new Vector3();

/** The mesh that was hit, or true for a hit that `cast` reported. */
function sweep(probe: Probe, colliders: ColliderSet, cast?: CollisionCast): Solid | boolean {
  if (!cast) return colliders.query(probe, sweepTriangle) ?? false;
  const distance = cast(probe.origin, probe.direction, probe.radius, probe.length) ?? Infinity;
  if (typeof distance !== 'number' || Number.isNaN(distance)) {
    throw new TypeError(`<CameraCollision> cast returned ${distance}. Return a distance or null.`);
  }
  if (distance > probe.length) return false;
  probe.length = Math.max(0, distance);
  return true;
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
  /** How long it could have been in the last frame. */
  private room = 0;
  private wasBlocked = false;
  /** Seconds for which the target has been hidden, counted against `grace`. */
  private hiddenFor = 0;

  constructor(private readonly colliders: ColliderSet) {}

  /** Forgets the past, after a cut. */
  reset(): void {
    this.full = 0;
    this.held = Infinity;
    this.hiddenFor = 0;
    this.isSettling = false;
    this.last.x = NaN;
  }

  /** Moves `position` toward `pivot` as far as it must. */
  solve(
    ctx: ShotContext,
    pivot: Vector3,
    position: Vector3,
    radius: number,
    options: ArmOptions
  ): void {
    const { probe, colliders } = this;
    const { cast, grace, returnHalfLife } = options;
    probe.origin.copy(pivot);
    probe.aimAt(position);
    if (probe.length === 0) return this.reset();
    probe.radius = radius * (1 + SKIN);
    if (!cast) freeStart(colliders, probe, ctx.view.up);
    const full = (this.full = probe.length);
    const blocker = sweep(probe, colliders, cast);
    const isBlocked = blocker !== false;
    const room = probe.length;

    let length = Math.min(this.held, full);
    let isWaiting = false;
    if (room < length && grace > 0 && !Number.isNaN(this.last.x)) {
      probe.length = length;
      this.hiddenFor += ctx.dt;
      isWaiting = this.hiddenFor <= grace && !this.isTouching(blocker, cast);
    }
    if (!isWaiting) {
      this.hiddenFor = 0;
      const decay = (Math.LN2 * ctx.dt) / returnHalfLife;
      if (length < room && decay < Infinity) {
        // A wall that recedes is eased as steady motion, which is alike at any frame rate. One that
        // comes or goes is eased as a jump.
        const from = isBlocked === this.wasBlocked ? this.room : room;
        const lag = decay > 0 ? (room - from) / decay : 0;
        if (decay > 0) length = room - lag + (length - from + lag) * Math.exp(-decay);
        length = Math.max(length, this.held);
      } else length = room;
      if (room - length < radius * 1e-3) length = room;
      this.held = length < full ? length : Infinity;
      this.room = room;
      this.wasBlocked = isBlocked;
    }
    this.isSettling = isWaiting || (length < room && returnHalfLife < Infinity);

    probe.length = length;
    if (length < full || !probe.origin.equals(pivot)) probe.getEnd(position);
    this.last.copy(position);
  }

  /** Whether the camera, were it to stay out, would meet, jump through or be inside something. */
  private isTouching(blocker: Solid | boolean, cast?: CollisionCast): boolean {
    const { probe, colliders } = this;
    probe.getEnd(end);
    touch.radius = probe.radius * (1 - SKIN);
    touch.origin.copy(this.last);
    touch.direction.copy(probe.direction);
    touch.aimAt(end);
    if (sweep(touch, colliders, cast)) return true;

    touch.origin.copy(end);
    touch.direction.copy(probe.direction);
    if (typeof blocker === 'boolean') {
      // An engine may overlook an overlap that the sphere is leaving, so ask it the other way too.
      touch.direction.negate();
      touch.length = touch.radius * SKIN;
      return sweep(touch, colliders, cast) !== false;
    }
    // From inside a closed mesh, the way out is through the back of a face.
    touch.radius *= SKIN;
    touch.length = 2 * (blocker.box[3] + blocker.box[4] + blocker.box[5]);
    return (
      colliders.querySolid(blocker, touch, sweepTriangle) && touch.face.dot(touch.direction) > 0
    );
  }
}
