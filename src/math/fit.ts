import { Vector2, Vector3, type Box3, type Quaternion, type Sphere } from 'three';
import type { LensWindow } from './lens-window';

/** A shape as the camera sees it: points in its axes, each with a ball of `radius` round it. */
export interface Outline {
  /** The world point that the points are measured from. */
  center: Vector3;
  /** The radius of a sphere round it all. */
  size: number;
  points: Iterable<Vector3>;
  radius: number;
  /** A fit centres its picture, and not its `center`. */
  isSilhouette?: boolean;
}

/** Where a camera must stand to show an outline. */
export interface Framing {
  /** How far the outline reaches toward the camera. */
  front: number;
  /** Perspective: the least distance. Orthographic: how many times wider the window must be. */
  scale: number;
  /** How far right of the view axis, and above it, the outline's centre then is, in world units. */
  aside: Vector2;
}

export function outlineOfSphere({ center, radius }: Sphere): Outline {
  return { center: center.clone(), size: radius, points: [new Vector3()], radius };
}

export function outlineOfBox(box: Box3, rotation: Quaternion): Outline {
  const half = box.getSize(new Vector3()).multiplyScalar(0.5);
  const toCamera = rotation.clone().conjugate();
  const points = Array.from({ length: 8 }, (_, i) =>
    new Vector3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1)
      .multiply(half)
      .applyQuaternion(toCamera)
  );
  return { center: box.getCenter(new Vector3()), size: half.length(), points, radius: 0 };
}

/**
 * Where a subject's centre goes along one side of a window. That is 0, where the lens puts the
 * focus, unless there is little room round it or none: then it slides to the window's middle.
 */
export function seatIn(middle: number, half: number): number {
  const off = Math.abs(middle);
  return Math.sign(middle) * Math.min(Math.max(4 * off - 3 * half, 0), off);
}

/** Fits an outline into `opening` by distance, or by zoom if the lens is orthographic. */
export function frameOutline(
  { points, radius, isSilhouette }: Outline,
  opening: LensWindow,
  isOrthographic: boolean
): Framing {
  // Backing away shrinks the picture toward the view axis, and zooming toward the still point.
  const still = isOrthographic ? new Vector2(opening.stillX, opening.stillY) : new Vector2();
  const middle = new Vector2(opening.x, opening.y).sub(still);
  const half = new Vector2(Math.abs(opening.halfWidth), Math.abs(opening.halfHeight));
  const seat = new Vector2(seatIn(middle.x, half.x), seatIn(middle.y, half.y));
  const edges = (['x', 'y'] as const).flatMap((axis) =>
    [1, -1].map((side) => {
      const edge = half[axis] + side * middle[axis];
      const slope = isOrthographic ? 0 : edge;
      const ball = radius * Math.hypot(1, slope);
      return { axis, side, slope, ball, room: edge - side * seat[axis], reach: -Infinity };
    })
  );
  let front = 0;
  let scale = 0;
  for (const point of points) {
    front = Math.max(front, point.z + radius);
    for (const edge of edges) {
      const { axis, side, slope, ball } = edge;
      edge.reach = Math.max(edge.reach, side * point[axis] + slope * point.z + ball);
    }
  }
  edges.forEach(({ reach, room }, i) => {
    // A silhouette may slide, so opposite edges share their room.
    const across = edges[isSilhouette ? i ^ 1 : i];
    scale = Math.max(scale, (reach + across.reach) / (room + across.room));
  });
  // A line seen end on has no width, and the camera must still stay clear of it.
  if (!isOrthographic) scale = Math.max(scale, front * 1.0001);
  const aside = still.addScaledVector(seat, scale);
  if (isSilhouette) {
    for (const { axis, side, reach, room } of edges)
      aside[axis] += (side * (room * scale - reach)) / 2;
  }
  return { front, scale, aside };
}
