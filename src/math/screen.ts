import { Quaternion, Ray, Vector3 } from 'three';
import { windowOfLens, type CameraLens } from './lens';
import type { CameraPose } from './pose';
import { readVector, type VectorLike } from './vector';

/** A place on the screen. */
export interface ScreenPoint {
  /** Pixels from the viewport's left edge. */
  x: number;
  /** Pixels down from the viewport's top edge. */
  y: number;
  /** World units in front of the camera, along the view axis. */
  depth: number;
}

const local = /* @__PURE__ */ new Vector3();
const inverseRotation = /* @__PURE__ */ new Quaternion();

function toCameraAxes(point: VectorLike, pose: CameraPose): Vector3 {
  inverseRotation.copy(pose.rotation).conjugate();
  return readVector(point, local).sub(pose.position).applyQuaternion(inverseRotation);
}

function pixelInCameraAxes(x: number, y: number, depth: number, lens: CameraLens): Vector3 {
  const shown = windowOfLens(lens, depth);
  const ndcX = lens.viewportW > 0 ? (2 * x) / lens.viewportW - 1 : 0;
  const ndcY = lens.viewportH > 0 ? 1 - (2 * y) / lens.viewportH : 0;
  return local.set(shown.x + ndcX * shown.halfWidth, shown.y + ndcY * shown.halfHeight, -depth);
}

/** Whether a world point is on or behind the plane through the camera. */
export function isPointBehindCamera(point: VectorLike, pose: CameraPose): boolean {
  return toCameraAxes(point, pose).z >= 0;
}

/**
 * Where a world point appears. Anything in front projects, even off screen or outside the clip
 * planes. `null` for a point that is NaN, or on or behind the camera plane, unless an orthographic
 * lens has its near plane further back still.
 */
export function worldToScreen(
  point: VectorLike,
  lens: CameraLens,
  pose: CameraPose,
  out: ScreenPoint = { x: 0, y: 0, depth: 0 }
): ScreenPoint | null {
  const { x, y, z } = toCameraAxes(point, pose);
  if (!(z < 0 || (lens.projection === 'orthographic' && z < -lens.near))) return null;
  const shown = windowOfLens(lens, -z);
  out.x = ((1 + (x - shown.x) / shown.halfWidth) * lens.viewportW) / 2;
  out.y = ((1 - (y - shown.y) / shown.halfHeight) * lens.viewportH) / 2;
  out.depth = -z;
  return out;
}

/** The world point under a pixel, `depth` world units along the view axis. */
export function screenToWorld(
  x: number,
  y: number,
  depth: number,
  lens: CameraLens,
  pose: CameraPose,
  out: Vector3 = new Vector3()
): Vector3 {
  const offset = pixelInCameraAxes(x, y, depth, lens).applyQuaternion(pose.rotation);
  return out.addVectors(pose.position, offset);
}

/** The ray through a pixel: from the camera, or from the near plane if the lens is orthographic. */
export function screenPointToRay(
  x: number,
  y: number,
  lens: CameraLens,
  pose: CameraPose,
  out: Ray = new Ray()
): Ray {
  if (lens.projection === 'orthographic') {
    screenToWorld(x, y, lens.near, lens, pose, out.origin);
    out.direction.set(0, 0, -1);
  } else {
    out.origin.copy(pose.position);
    out.direction.copy(pixelInCameraAxes(x, y, 1, lens));
  }
  out.direction.applyQuaternion(pose.rotation).normalize();
  return out;
}
