import { Quaternion, Vector3, type Sphere } from 'three';
import { createWindow } from './lens-window';

type Spheres = readonly Pick<Sphere, 'center' | 'radius'>[];

/** A lens, and the place and direction from which spheres are measured against it. */
export class Viewpoint {
  /** The world point that distances are measured from. */
  readonly origin = new Vector3();
  /** Turns world axes into the camera's. */
  readonly toCamera = new Quaternion();
  /** The part of the lens's window that the spheres may fill. */
  readonly opening = createWindow();
  isOrthographic = false;
  near = 0;
}

const point = /* @__PURE__ */ new Vector3();

function inCameraAxes(center: Vector3, { origin, toCamera }: Viewpoint): Vector3 {
  return point.subVectors(center, origin).applyQuaternion(toCamera);
}

/**
 * The room from `from` to one edge of an opening, on the `side` 1 or -1. From outside the opening
 * there is none, and the floor keeps what is divided by it finite.
 */
function roomTo(middle: number, half: number, side: number, from: number, scale = 1): number {
  return Math.max(scale * (Math.abs(half) + side * middle) - side * from, Math.abs(half) / 20);
}

/**
 * How far the camera must stand from the origin to show every sphere, or, if orthographic, to have
 * them all beyond its near plane. `back` is the unit direction it moves in, in its own axes.
 */
export function distanceToFit(spheres: Spheres, viewpoint: Viewpoint, back: Vector3): number {
  const { opening } = viewpoint;
  let distance = -Infinity;
  for (let i = 0; i < spheres.length; i++) {
    const { center, radius } = spheres[i];
    const { x, y, z } = inCameraAxes(center, viewpoint);
    distance = Math.max(distance, (z + radius + viewpoint.near) / back.z);
    if (viewpoint.isOrthographic) continue;
    for (let edge = 0; edge < 4; edge++) {
      const side = edge & 1 ? 1 : -1;
      const middle = edge < 2 ? opening.x : opening.y;
      const half = edge < 2 ? opening.halfWidth : opening.halfHeight;
      const slope = Math.abs(half) + side * middle;
      const outside = side * (edge < 2 ? x : y) + z * slope + radius * Math.sqrt(1 + slope * slope);
      // What a unit of distance gains on this side's plane.
      const gain = roomTo(middle, half, side, edge < 2 ? -back.x : -back.y, back.z);
      distance = Math.max(distance, outside / gain);
    }
  }
  return distance;
}

/** How far the spheres reach beyond the origin, along the view axis. */
export function farthestDepth(spheres: Spheres, viewpoint: Viewpoint): number {
  let depth = -Infinity;
  for (let i = 0; i < spheres.length; i++) {
    const { center, radius } = spheres[i];
    depth = Math.max(depth, radius - inCameraAxes(center, viewpoint).z);
  }
  return depth;
}

/** The slope of the line from the eye that touches a circle on the side where `aside` grows. */
function tangentSlope(aside: number, depth: number, radius: number): number {
  const clear = depth * depth - radius * radius;
  return (aside * depth + radius * Math.sqrt(aside * aside + clear)) / clear;
}

/** How many times wider a zoom must make the opening to show every sphere from the origin. */
export function wideningToFit(spheres: Spheres, viewpoint: Viewpoint): number {
  const { opening, isOrthographic, near } = viewpoint;
  let widening = 0;
  for (let i = 0; i < spheres.length; i++) {
    const { center, radius } = spheres[i];
    const { x, y, z } = inCameraAxes(center, viewpoint);
    // No lens shows what is beside or behind the eye, so such a sphere counts as just ahead.
    const depth = Math.max(-z, radius + near);
    for (let edge = 0; edge < 4; edge++) {
      const side = edge & 1 ? 1 : -1;
      const aside = side * (edge < 2 ? x : y);
      const still = edge < 2 ? opening.stillX : opening.stillY;
      const reach = isOrthographic ? aside + radius : tangentSlope(aside, depth, radius);
      const room =
        edge < 2
          ? roomTo(opening.x, opening.halfWidth, side, still)
          : roomTo(opening.y, opening.halfHeight, side, still);
      widening = Math.max(widening, (reach - side * still) / room);
    }
  }
  return widening;
}
