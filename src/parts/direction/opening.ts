import type { Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import type { Opening } from '../../math/fit';
import type { Viewpoint } from '../../math/fit-spheres';

/** Writes what the pose's lens shows, less `padding` of the view at each edge. */
export function readOpening(
  { view, viewport }: ShotContext,
  pose: ShotPose,
  padding: number,
  out: Opening
): void {
  const halfHeight = view.orthoSize > 0 ? view.orthoSize : Math.tan(pose.fovY / 2);
  out.y = (halfHeight / pose.zoom) * (1 - 2 * padding);
  out.x = out.y * viewport.aspect;
}

/** Writes the pose's lens and direction, as if the camera stood at `origin`. */
export function readViewpoint(
  ctx: ShotContext,
  pose: ShotPose,
  origin: Vector3,
  padding: number,
  out: Viewpoint
): Viewpoint {
  out.origin.copy(origin);
  out.toCamera.copy(pose.rotation).conjugate();
  out.isOrthographic = ctx.view.orthoSize > 0;
  out.near = pose.near;
  readOpening(ctx, pose, padding, out.opening);
  return out;
}
