import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import type { Opening } from '../../math/fit';

/** Writes what the pose's lens shows, less `padding` of the view at each edge. */
export function readOpening(
  { view, viewport }: ShotContext,
  pose: ShotPose,
  out: Opening,
  margin?: { readonly padding: number }
): void {
  out.y = (view.orthoSize > 0 ? view.orthoSize : Math.tan(pose.fovY / 2)) / pose.zoom;
  if (margin) out.y *= 1 - 2 * margin.padding;
  out.x = out.y * viewport.aspect;
}
