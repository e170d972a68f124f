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
/** The share of the way in which a route leaves its own curve for the straight line. */
const STRAIGHTENED_BY = 1 / 12;
/** Radians in a leg. A route that turns the view faster, as one over its own focus does, whips it. */
const FASTEST_TURN = 25 * MathUtils.DEG2RAD;
/** In radii. It only ducks, since the ground need not be a collider. */
const DEEPEST = 4;

/** Which ways a bulge goes, in eighths of a turn from up. */
const PLAIN = [0, 2, -2];
const SLANTED = [1, -1, 3, -3, 4];
/** What is tried, in order: whether on the straight line, and which bulges. */
const SEARCHES = [
  [false, PLAIN],
  [true, PLAIN],
  [false, SLANTED],
  [true, SLANTED],
] as const;

const trial = new Probe();
const points = /* @__PURE__ */ Array.from({ length: LEGS + 1 }, () => new Vector3());
const focuses = /* @__PURE__ */ Array.from({ length: LEGS + 1 }, () => new Vector3());
const side = new Vector3();
const line = new Vector3();
const from = new Vector3();
const to = new Vector3();

/** A way round what is on another, with the same ends: bulged out, straightened, or both. */
export class Route {
  /** World units, at its widest. */
  private readonly bulge = new Vector3();
  /** Backs away from the start and overshoots the end, for an end that has a wall right behind it. */
  private readonly lean = new Vector3();
  private readonly start = new Vector3();
  private isStraight = false;
  private isUnderWay = false;
  /** True if a camera on it that kept to its focus would whip round. */
  whips = false;
  /** The sphere that fits along it. */
  radius = 0;
  /** The shares of the way by which the bulge is whole, and from which it shrinks. */
  private risen = 0.5;
  private falling = 0.5;
  /** The leg that barred the last try, and will most likely bar the next. */
  private barred = 0;

  constructor(private readonly obstacles: Obstacles) {}

  warp(warp: Warp): void {
    this.bulge.applyQuaternion(warp.rotation);
    this.lean.applyQuaternion(warp.rotation);
    warp.movePoint(this.start);
  }

  /** Moves `point`, which is at a share of the way to `end`, onto the route. */
  bend(share: number, point: Vector3, end: Vector3): Vector3 {
    const { risen, falling } = this;
    if (this.isStraight) {
      line.lerpVectors(this.start, end, share);
      point.lerp(line, MathUtils.smoothstep(share, 0, STRAIGHTENED_BY));
    }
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
    for (let i = 0; i <= LEGS; i++) {
      way.locate(MathUtils.lerp(progress, 1, i / LEGS), points[i], focuses[i]);
    }
    from.subVectors(start, points[0]);
    to.subVectors(end, points[LEGS]);
    for (let i = 0; i <= LEGS; i++) {
      points[i].add(side.lerpVectors(from, to, MathUtils.smoothstep(i, 0, LEGS)));
      focuses[i].add(side);
    }
    // A camera may be mounted on a wall, closer than its sphere would go.
    this.radius = this.fits(start, radius) && this.fits(end, radius) ? radius : radius * SKIN;
    this.start.copy(start);
    this.unbend();
    this.isUnderWay = progress > 0.05;
    return this.spanObstacles();
  }

  /** Finds the smallest bend that clears the way, and one that does not whip if it can. False if none does. */
  goRound(up: Vector3, isAimed: boolean): boolean {
    if (!isAimed) return this.search(up, () => this.isClear());
    const fastest = Math.max(FASTEST_TURN, 2 * this.fastestTurn(up));
    const isGentle = (): boolean => this.fastestTurn(up) <= fastest;
    if (this.search(up, () => isGentle() && this.isClear())) return true;
    this.whips = this.search(up, () => !isGentle() && this.isClear());
    return this.whips;
  }

  private search(up: Vector3, isGood: () => boolean): boolean {
    const { bulge, lean } = this;
    const length = side.subVectors(points[LEGS], points[0]).length();
    side.cross(up).normalize();
    for (const [isStraight, directions] of SEARCHES) {
      this.unbend();
      this.isStraight = isStraight;
      if (this.spanObstacles() && isGood()) return true;
      for (let size = length / 32; size < 2 * length; size *= GROWTH) {
        for (const reach of [0, length / 8]) {
          lean.subVectors(points[LEGS], points[0]).setLength(reach);
          for (const eighths of directions) {
            const angle = (eighths * Math.PI) / 4;
            if (-size * Math.cos(angle) > DEEPEST * this.radius + 1e-9 * size) continue;
            bulge.copy(up).multiplyScalar(size * Math.cos(angle));
            bulge.addScaledVector(side, size * Math.sin(angle));
            if (!isGood()) continue;
            // Skimming a roof would leave no room for shake, or for ends that move.
            bulge.multiplyScalar(GROWTH);
            if (!isGood()) bulge.divideScalar(GROWTH);
            return true;
          }
        }
      }
    }
    this.unbend();
    return false;
  }

  private unbend(): void {
    this.lean.copy(this.bulge.set(0, 0, 0));
    this.isStraight = this.whips = false;
  }

  /** Has a bulge be whole for as long as something is on the way. True if nothing is. */
  private spanObstacles(): boolean {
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

  /** The most that the heading to the focus turns in a leg, allowing for the slow ends. */
  private fastestTurn(up: Vector3): number {
    let fastest = 0;
    for (let leg = 0; leg < LEGS; leg++) {
      this.readLeg(leg);
      from.sub(focuses[leg]).projectOnPlane(up);
      to.sub(focuses[leg + 1]).projectOnPlane(up);
      const share = (leg + 0.5) / LEGS;
      fastest = Math.max(fastest, from.angleTo(to) * 2 * Math.sqrt(share * (1 - share)));
    }
    return fastest;
  }

  private fits(point: Vector3, radius: number): boolean {
    side.copy(point).y += radius * SKIN * SKIN;
    return this.obstacles.isClear(trial, point, side, radius);
  }

  private isClear(): boolean {
    for (let tried = 0; tried < LEGS; tried++) {
      if (!this.isLegClear(this.barred)) return false;
      this.barred = (this.barred + 1) % LEGS;
    }
    return true;
  }

  private readLeg(leg: number): void {
    this.bend(leg / LEGS, from.copy(points[leg]), points[LEGS]);
    this.bend((leg + 1) / LEGS, to.copy(points[leg + 1]), points[LEGS]);
  }

  private isLegClear(leg: number): boolean {
    this.readLeg(leg);
    return this.obstacles.isClear(trial, from, to, this.radius);
  }
}
