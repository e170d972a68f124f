import type { Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import { sweepTriangle, type Probe } from '../../math/sweep-triangle';
import type { ColliderSet } from './collider-set';
import { freeStart } from './free-start';
import type { Solid } from './collider-set';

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

/** What the camera may not enter: a set of meshes, or a physics world if there is a `cast`. */
export class Obstacles {
  /** Set when `cast` gives no usable answer. Whoever needs to know clears it first. */
  hasFailed = false;

  constructor(
    readonly colliders: ColliderSet,
    private readonly options: { readonly cast: CollisionCast | undefined },
    private readonly log: Pick<ShotContext, 'warn'>
  ) {}

  /** Cuts the probe short. Returns the mesh that it hit, or true for a hit that `cast` reported. */
  sweep(probe: Probe): Solid | boolean {
    const { cast } = this.options;
    if (!cast) return this.colliders.query(probe, sweepTriangle) ?? false;
    try {
      const distance = cast(probe.origin, probe.direction, probe.radius, probe.length) ?? Infinity;
      if (typeof distance !== 'number' || Number.isNaN(distance)) {
        throw new TypeError(`It returned ${distance}.`);
      }
      if (distance > probe.length) return false;
      probe.length = Math.max(0, distance);
      return true;
    } catch (error) {
      this.hasFailed = true;
      this.log.warn('<CameraCollision> cast failed. It must return a distance or null.', error);
      return false;
    }
  }

  /** Sweeps `probe` between two points. True if it gets all the way. */
  isClear(probe: Probe, from: Vector3, to: Vector3, radius: number): boolean {
    probe.origin.copy(from);
    probe.aimAt(to);
    probe.radius = radius;
    return probe.length === 0 || !this.sweep(probe);
  }

  /** Moves the probe's start out of the meshes that it overlaps. An engine sees to that itself. */
  freeStart(probe: Probe, up: Vector3): void {
    if (!this.options.cast) freeStart(this.colliders, probe, up);
  }
}
