import type { CameraLens } from '../../math/lens';
import type { View } from '../state/view';
import { readCamera } from './read-camera';

/** The lens that a view's camera has now, with its zoom folded in. */
export function lensOf(view: View, out: Partial<CameraLens> = {}): CameraLens {
  readCamera(view);
  const { viewport, orthoSize } = view;
  const { fovY, zoom, near, far } = view.hasPose ? view.pose : view.link.ownLens;
  out.viewportW = viewport.width;
  out.viewportH = viewport.height;
  out.projection = orthoSize > 0 ? 'orthographic' : 'perspective';
  out.fovY = zoom === 1 ? fovY : 2 * Math.atan(Math.tan(fovY / 2) / zoom);
  out.orthoSize = orthoSize > 0 ? orthoSize / zoom : 5;
  out.near = near;
  out.far = far;
  return out as CameraLens;
}
