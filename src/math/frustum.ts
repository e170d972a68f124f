import { Plane, Vector3, type Matrix4, type Vector3Like } from 'three';
import { windowOfLens, type CameraLens } from './lens';
import type { CameraPose } from './pose';
import { readVector, type VectorLike } from './vector';

/** Six planes with unit normals that point inward: left, right, bottom, top, near, far. */
export type CameraFrustum = [Plane, Plane, Plane, Plane, Plane, Plane];

/** Relative slack, so that rounding never rejects something that touches a plane. */
const ROUNDING = 1e-11;

const probe = /* @__PURE__ */ new Vector3();

function createFrustum(): CameraFrustum {
  return [new Plane(), new Plane(), new Plane(), new Plane(), new Plane(), new Plane()];
}

/** The planes that bound what a camera sees, in world space. */
export function camera3DFrustum(
  lens: CameraLens,
  pose: CameraPose,
  out: CameraFrustum = createFrustum()
): CameraFrustum {
  // Straight from the lens: a matrix loses the far plane's digits when far is much beyond near.
  const { x, y, halfWidth, halfHeight } = windowOfLens(lens, 1);
  for (let i = 0; i < 4; i++) {
    const isSide = i < 2;
    const half = isSide ? halfWidth : halfHeight;
    const inward = (i % 2 === 0 ? 1 : -1) * Math.sign(half);
    const edge = Math.abs(half) - inward * (isSide ? x : y);
    const slope = lens.projection === 'orthographic' ? 0 : edge;
    out[i].setComponents(isSide ? inward : 0, isSide ? 0 : inward, -slope, edge - slope);
  }
  out[4].setComponents(0, 0, -1, -lens.near);
  out[5].setComponents(0, 0, 1, lens.far);
  for (let i = 0; i < 6; i++) {
    out[i].normalize().normal.applyQuaternion(pose.rotation);
    out[i].translate(pose.position);
  }
  return out;
}

/** The planes of a view-projection matrix in WebGL clip space. */
export function frustumFromMatrix(
  matrix: Matrix4,
  out: CameraFrustum = createFrustum()
): CameraFrustum {
  const e = matrix.elements;
  for (let i = 0; i < 6; i++) {
    const row = i >> 1;
    const sign = i % 2 === 0 ? 1 : -1;
    const plane = out[i].setComponents(
      e[3] + sign * e[row],
      e[7] + sign * e[row + 4],
      e[11] + sign * e[row + 8],
      e[15] + sign * e[row + 12]
    );
    // A projection with no far limit has no far plane: face it back at the camera, from infinity.
    if (i === 5 && plane.normal.lengthSq() === 0) {
      plane.normal.copy(out[4].normal).negate();
      plane.constant = Infinity;
    } else plane.normalize();
  }
  return out;
}

function probeReaches(plane: Plane, radius: number): boolean {
  const scale = 1 + Math.abs(plane.constant) + probe.manhattanLength();
  return plane.distanceToPoint(probe) + radius >= -ROUNDING * scale;
}

/** Whether a point is inside the frustum or on its surface. */
export function frustumContainsPoint(frustum: readonly Plane[], point: VectorLike): boolean {
  return frustumIntersectsSphere(frustum, point, 0);
}

/** Whether a sphere may be seen. Never a false "no"; just outside an edge it can say "yes". */
export function frustumIntersectsSphere(
  frustum: readonly Plane[],
  center: VectorLike,
  radius: number
): boolean {
  readVector(center, probe);
  for (let i = 0; i < frustum.length; i++) if (!probeReaches(frustum[i], radius)) return false;
  return true;
}

/** Whether an axis-aligned box may be seen. Never a false "no". An empty `Box3` is not seen. */
export function frustumIntersectsAabb(
  frustum: readonly Plane[],
  box: { readonly min: Vector3Like; readonly max: Vector3Like }
): boolean {
  const { min, max } = box;
  if (!(min.x <= max.x && min.y <= max.y && min.z <= max.z)) return false;
  for (let i = 0; i < frustum.length; i++) {
    const { x, y, z } = frustum[i].normal;
    // The corner deepest inside. An axis along the plane is left at 0: the box may be endless.
    probe.x = x === 0 ? 0 : x > 0 ? max.x : min.x;
    probe.y = y === 0 ? 0 : y > 0 ? max.y : min.y;
    probe.z = z === 0 ? 0 : z > 0 ? max.z : min.z;
    if (!probeReaches(frustum[i], 0)) return false;
  }
  return true;
}

/** Eight world points: near top-left, top-right, bottom-right, bottom-left, then the far four. */
export function frustumCorners(lens: CameraLens, pose: CameraPose, out: Vector3[] = []): Vector3[] {
  for (let i = 0; i < 8; i++) {
    const depth = i < 4 ? lens.near : lens.far;
    const { x, y, halfWidth, halfHeight } = windowOfLens(lens, depth);
    const isRight = i % 4 === 1 || i % 4 === 2;
    const isTop = i % 4 < 2;
    (out[i] ??= new Vector3())
      .set(x + (isRight ? halfWidth : -halfWidth), y + (isTop ? halfHeight : -halfHeight), -depth)
      .applyQuaternion(pose.rotation)
      .add(pose.position);
  }
  return out;
}
