import { camera3DAspect, halfHeightAt, type CameraLens } from '../../math/lens';
import { createWindow, windowAt } from '../../math/lens-window';
import type { View } from '../state/view';
import { readCamera } from './read-camera';

const window = createWindow();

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

  const lens = out as CameraLens;
  const { x, y, halfWidth, halfHeight } = windowAt(view.lensShape, fovY, zoom, window);
  const high = halfHeightAt(lens, 1);
  const wide = high * camera3DAspect(lens);
  if (x === 0 && y === 0 && Math.hypot(halfWidth / wide - 1, halfHeight / high - 1) < 1e-9) {
    if (lens.crop) lens.crop = undefined;
  } else {
    const crop = (lens.crop ??= { x: 0, y: 0, width: 1, height: 1 });
    crop.x = (1 + (x - halfWidth) / wide) / 2;
    crop.y = (1 - (y + halfHeight) / high) / 2;
    crop.width = halfWidth / wide;
    crop.height = halfHeight / high;
  }
  return lens;
}
