import { MathUtils, Vector3 } from 'three';
import type { Flight } from '../../contract/context';
import type { Warp } from '../../contract/warp';
import { Probe } from '../../math/sweep-triangle';
import { SKIN } from './free-start';
import type { Obstacles } from './obstacles';

/** A way is tried as this many straight legs. */
const LEGS = 24;
/** Each bulge that is tried is this much larger than the last, from a small share of the way. */
const GROWTH = 1.25;
/** The least share of the way in which a bulge rises, or falls. */
const GENTLEST = 0.15;

const trial = new Probe();
const points = /* @__PURE__ */ Array.from({ length: LEGS + 1 }, () => new Vector3());
const side = new Vector3();
const from = new Vector3();
const to = new Vector3();

/** A bulge that takes a way over or round what is on it, and is nothing at both ends. */
export class Route {
  /** World units, at its widest. */
  private readonly bulge = new Vector3();
  /** Backs away from the start and overshoots the end, for an end that has a wall right behind it. */
  private readonly lean = new Vector3();
  private isUnderWay = false;
  /** The sphere that fits along it. */
  radius = 0;
  /** The shares of the way by which the bulge is whole, and from which it shrinks. */
  private risen = 0.5;
  private falling = 0.5;

  constructor(private readonly obstacles: Obstacles) {}

  warp({ rotation }: Warp): void {
    this.bulge.applyQuaternion(rotation);
    this.lean.applyQuaternion(rotation);
  }

  /** Adds the bulge at a share of the way to `point`. */
  addBulge(share: number, point: Vector3): Vector3 {
    const { risen, falling } = this;
    // It is steep at the ends, where the way is slow, so that it can leave or land beside a wall.
    const rise = this.isUnderWay
      ? MathUtils.smoothstep(share, 0, risen)
      : 1 - Math.max(0, 1 - share / risen) ** 2;
    const size = rise * (1 - Math.max(0, (share - falling) / (1 - falling)) ** 2);
    return point
      .addScaledVector(this.bulge, size)
      .addScaledVector(this.lean, size * (2 * share - 1));
  }

  /**
   * Takes the rest of `way`, eased onto the given ends, with no bulge. True if it is clear.
   * Call `goRound` straight afterwards, if at all.
   */
  survey(way: Flight, start: Vector3, end: Vector3, radius: number): boolean {
    const { progress } = way;
    for (let i = 0; i <= LEGS; i++) way.locate(MathUtils.lerp(progress, 1, i / LEGS), points[i]);
    from.subVectors(start, points[0]);
    to.subVectors(end, points[LEGS]);
    for (let i = 0; i <= LEGS; i++) {
      points[i].add(side.lerpVectors(from, to, MathUtils.smoothstep(i, 0, LEGS)));
    }
    // A camera may be mounted on a wall, closer than its sphere would go.
    this.radius = this.fits(start, radius) && this.fits(end, radius) ? radius : radius * SKIN;
    this.lean.copy(this.bulge.set(0, 0, 0));
    this.isUnderWay = progress > 0.05;
    let first = LEGS;
    let last = -1;
    for (let leg = 0; leg < LEGS; leg++) {
      if (this.isLegClear(leg)) continue;
      first = Math.min(first, leg);
      last = leg;
    }
    this.risen = MathUtils.clamp(first / LEGS, GENTLEST, 0.5);
    this.falling = MathUtils.clamp((last + 1) / LEGS, 0.5, 1 - GENTLEST);
    return last < 0;
  }

  /** Finds the smallest bulge, up or to a side, that clears the way. False if none does. */
  goRound(up: Vector3): boolean {
    const { bulge, lean } = this;
    const length = side.subVectors(points[LEGS], points[0]).length();
    side.cross(up).normalize();
    for (let size = length / 32; size < 2 * length; size *= GROWTH) {
      for (let turn = 0; turn < 6; turn++) {
        bulge.copy(turn % 3 === 0 ? up : side).multiplyScalar(turn % 3 === 2 ? -size : size);
        lean.subVectors(points[LEGS], points[0]).setLength(turn < 3 ? 0 : length / 8);
        if (!this.isClear()) continue;
        // Skimming a roof would leave no room for shake, or for ends that move.
        bulge.multiplyScalar(GROWTH);
        if (!this.isClear()) bulge.divideScalar(GROWTH);
        return true;
      }
    }
    lean.copy(bulge.set(0, 0, 0));
    return false;
  }

  private fits(point: Vector3, radius: number): boolean {
    side.copy(point).y += radius * SKIN * SKIN;
    return this.obstacles.isClear(trial, point, side, radius);
  }

  private isClear(): boolean {
    for (let leg = 0; leg < LEGS; leg++) if (!this.isLegClear(leg)) return false;
    return true;
  }

  private isLegClear(leg: number): boolean {
    this.addBulge(leg / LEGS, from.copy(points[leg]));
    this.addBulge((leg + 1) / LEGS, to.copy(points[leg + 1]));
    return this.obstacles.isClear(trial, from, to, this.radius);
  }
}
