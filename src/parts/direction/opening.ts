import type { Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import type { Viewpoint } from '../../math/fit-spheres';
import { padWindow, type LensWindow } from '../../math/lens-window';

/** Writes what the pose's lens shows, less `padding` of the view at each edge. */
export function readOpening(
  { view }: ShotContext,
  pose: ShotPose,
  padding: number,
  out: LensWindow
): void {
  padWindow(view.windowAt(pose.fovY, pose.zoom, out), padding);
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
