import { Quaternion, Vector3, type Sphere } from 'three';
import type { Opening } from './fit';

type Spheres = readonly Pick<Sphere, 'center' | 'radius'>[];

/** A lens, and the place and direction from which spheres are measured against it. */
export class Viewpoint {
  /** The world point that distances are measured from. */
  readonly origin = new Vector3();
  /** Turns world axes into the camera's. */
  readonly toCamera = new Quaternion();
  readonly opening: Opening = { x: 1, y: 1 };
  isOrthographic = false;
  near = 0;
}

const point = /* @__PURE__ */ new Vector3();

function inCameraAxes(center: Vector3, { origin, toCamera }: Viewpoint): Vector3 {
  return point.subVectors(center, origin).applyQuaternion(toCamera);
}

/**
 * How far the camera must stand from the origin to show every sphere, or, if orthographic, to have
 * them all beyond its near plane. `back` is the unit direction it moves in, in its own axes.
 */
export function distanceToFit(spheres: Spheres, viewpoint: Viewpoint, back: Vector3): number {
  const { x: wide, y: high } = viewpoint.opening;
  const secantX = Math.sqrt(1 + wide * wide);
  const secantY = Math.sqrt(1 + high * high);
  // What a unit of distance gains on each side plane. From outside the opening, backing away
  // would gain nothing, and the floor keeps the answer finite.
  const right = Math.max(back.z * wide + back.x, wide / 20);
  const left = Math.max(back.z * wide - back.x, wide / 20);
  const top = Math.max(back.z * high + back.y, high / 20);
  const bottom = Math.max(back.z * high - back.y, high / 20);
  let distance = -Infinity;
  for (let i = 0; i < spheres.length; i++) {
    const { center, radius } = spheres[i];
    const { x, y, z } = inCameraAxes(center, viewpoint);
    distance = Math.max(distance, (z + radius + viewpoint.near) / back.z);
    if (viewpoint.isOrthographic) continue;
    const sideX = radius * secantX + z * wide;
    const sideY = radius * secantY + z * high;
    distance = Math.max(distance, (sideX + x) / right, (sideX - x) / left);
    distance = Math.max(distance, (sideY + y) / top, (sideY - y) / bottom);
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

/** The slope of the line from the eye that touches a circle on its outer side. */
function tangentSlope(aside: number, depth: number, radius: number): number {
  const clear = depth * depth - radius * radius;
  return (aside * depth + radius * Math.sqrt(aside * aside + clear)) / clear;
}

/** How many times wider the opening must be to show every sphere from the origin. */
export function wideningToFit(spheres: Spheres, viewpoint: Viewpoint): number {
  const { opening, isOrthographic, near } = viewpoint;
  let widening = 0;
  for (let i = 0; i < spheres.length; i++) {
    const { center, radius } = spheres[i];
    const { x, y, z } = inCameraAxes(center, viewpoint);
    // No lens shows what is beside or behind the eye, so such a sphere counts as just ahead.
    const depth = Math.max(-z, radius + near);
    const wide = isOrthographic ? Math.abs(x) + radius : tangentSlope(Math.abs(x), depth, radius);
    const high = isOrthographic ? Math.abs(y) + radius : tangentSlope(Math.abs(y), depth, radius);
    widening = Math.max(widening, wide / opening.x, high / opening.y);
  }
  return widening;
}
