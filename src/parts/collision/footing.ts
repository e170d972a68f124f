import { Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import { Probe } from '../../math/sweep-triangle';
import { SKIN } from './free-start';
import type { Obstacles } from './obstacles';

/** How tall a target is taken to be, in world units, unless its arm is under twice as long. */
const PERSON = 1.8;
/** Seconds off the ground for which a pivot still counts as feet: a jump, or a fall. */
const AIR_TIME = 1.5;

const trial = new Probe();
const point = new Vector3();

/** Writes the place of the shoulders, or what a ceiling leaves of it. Returns how far up it is. */
export function raise(
  obstacles: Obstacles,
  arm: Probe,
  up: Vector3,
  height: number,
  out: Vector3
): number {
  trial.origin.copy(arm.origin);
  trial.direction.copy(up);
  trial.radius = arm.radius / 4;
  trial.length = 0.75 * height + arm.radius;
  obstacles.sweep(trial);
  trial.length = Math.max(0, trial.length - arm.radius);
  trial.getEnd(out);
  return trial.length;
}

/** Whether something low and close stops an arm whose pivot has not been seen on the ground. */
function isTripped(
  obstacles: Obstacles,
  pivot: Vector3,
  arm: Probe,
  height: number,
  up: Vector3
): boolean {
  const rise = arm.direction.dot(up);
  if (rise < 0.1 || arm.length > height || rise * arm.length > height / 3) return false;
  if (arm.length < arm.radius / 4) return true;
  // With a floor some way below, it is a head. With none, the floor is not among the colliders.
  point.copy(pivot).addScaledVector(up, -1.5 * height);
  if (!obstacles.isClear(trial, pivot, point, arm.radius / 4)) return false;
  if (arm.length < 2 * arm.radius) return true;
  // Then a barrier stands at the pivot's own level, and does not go on below it.
  trial.origin.copy(pivot).addScaledVector(up, -height / 2);
  trial.direction.copy(arm.direction).projectOnPlane(up).normalize();
  trial.length = arm.length + 2 * arm.radius;
  return !obstacles.sweep(trial);
}

/**
 * A step, a ledge or a low barrier hides a target's feet and not the target. So an arm that starts
 * at the feet and is blocked gets a second line, from the shoulders to the same camera.
 */
export class Footing {
  /** The target's height if the pivot is at its feet, else 0. */
  height = 0;
  /** The arm's length with nothing in the way. */
  full = 0;
  /** The line from the shoulders. */
  private readonly high = new Probe();
  private highFull = 0;
  /** How much of the arm's own line is known to be clear. */
  private lowRoom = 0;
  private airborneFor = Infinity;

  reset(): void {
    this.airborneFor = Infinity;
  }

  /**
   * Takes an arm that has been swept, and returns how long it may be. `isOut` says that it is to
   * be full if it can, with no easing on the way.
   */
  findRoom(
    ctx: ShotContext,
    obstacles: Obstacles,
    pivot: Vector3,
    wanted: Vector3,
    arm: Probe,
    full: number,
    targetHeight: number | undefined,
    isOut: boolean
  ): number {
    const { high } = this;
    const { up } = ctx.view;
    const room = (this.lowRoom = arm.length);
    const height = targetHeight ?? Math.min(PERSON, full / 2);
    this.full = full;
    this.airborneFor += ctx.realDt;
    const above = ctx.target.found ? point.subVectors(pivot, ctx.target.position).dot(up) : 0;
    const isLow = above < height / 4;
    if (!isLow) this.reset();
    else if (this.isOnGround(obstacles, pivot, arm, height, up)) this.airborneFor = 0;
    this.height = this.airborneFor < AIR_TIME ? height : 0;
    if (this.height === 0 && !(isLow && isTripped(obstacles, pivot, arm, height, up))) return room;
    // Freeing the start from the edge of a step may also have pushed the end aside.
    arm.getEnd(point);
    if (point.distanceTo(wanted) < arm.radius * SKIN) return room;

    const lift = raise(obstacles, arm, up, height, high.origin);
    if (lift === 0) return room;
    high.radius = arm.radius;
    high.aimAt(wanted);
    obstacles.freeStart(high, up);
    if (high.radius < arm.radius) return room;
    high.aimAt(wanted);
    this.highFull = high.length;
    // Stopping a little short leaves the camera free to come down along a wall.
    const margin = arm.radius / 50;
    const isBlocked = obstacles.sweep(high);
    const highRoom = (high.length / this.highFull) * full - margin;
    if (isBlocked && highRoom <= room) return room;
    this.airborneFor = 0;
    if (isBlocked) {
      // The sphere may brush the ground on its way, so long as the target's middle is in sight.
      point.copy(pivot).addScaledVector(up, Math.min(lift, height / 2));
      if (!isOut || !obstacles.isClear(trial, point, wanted, arm.radius * SKIN)) return highRoom;
      point.copy(wanted).addScaledVector(up, margin);
      if (!obstacles.isClear(trial, point, wanted, arm.radius)) return highRoom;
    }
    arm.aimAt(wanted);
    this.lowRoom = 0;
    return (this.full = arm.length);
  }

  /** Takes the point `length` along the arm, and lifts it onto any ground that is in its way. */
  ride(obstacles: Obstacles, length: number, position: Vector3): void {
    const { high } = this;
    if (length <= this.lowRoom || length === this.full) return;
    point.copy(high.origin).addScaledVector(high.direction, (length / this.full) * this.highFull);
    if (!obstacles.isClear(trial, point, position, high.radius)) trial.getEnd(position);
  }

  private isOnGround(
    obstacles: Obstacles,
    pivot: Vector3,
    arm: Probe,
    height: number,
    up: Vector3
  ): boolean {
    if (point.subVectors(arm.origin, pivot).dot(up) > arm.radius / 100) return true;
    if (arm.length === this.full) return false;
    point.copy(pivot).addScaledVector(up, -height / 6);
    return !obstacles.isClear(trial, pivot, point, arm.radius / 4);
  }
}
