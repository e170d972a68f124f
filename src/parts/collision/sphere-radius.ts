import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import { createWindow } from '../../math/lens-window';
import type { CameraCollisionOptions } from './collision-options';

const shown = createWindow();

/** The `radius` option, or else that of a sphere which reaches the corners of the near plane. */
export function radiusFor(ctx: ShotContext, pose: ShotPose, state: CameraCollisionOptions): number {
  const { x, y, halfWidth, halfHeight } = ctx.view.windowAt(pose.fovY, pose.zoom, shown);
  const scale = ctx.view.orthoSize > 0 ? 1 : pose.near;
  const wide = (Math.abs(x) + Math.abs(halfWidth)) * scale;
  const high = (Math.abs(y) + Math.abs(halfHeight)) * scale;
  // An orthographic camera may have its near plane far behind it, which no wall need make room for.
  const near = Math.max(pose.near, 0);
  return state.radius ?? Math.sqrt(near * near + wide * wide + high * high);
}
