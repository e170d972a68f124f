import { isOrthographic, type ViewCamera } from '../../contract/entity-traits';
import type { ViewOffset } from '../state/camera-link';
import type { View } from '../state/view';
import { ownOffsetOf, readInsets, WHOLE } from './insets';

/** The camera's view offset, if it has one that can be used. */
function viewOffsetOf(view: View, camera: ViewCamera): ViewOffset {
  const offset = ownOffsetOf(view, camera);
  if (!offset?.enabled) return WHOLE;
  const area = (offset.width / offset.fullWidth) * (offset.height / offset.fullHeight);
  if (area !== 0 && Number.isFinite(area + offset.offsetX + offset.offsetY)) return offset;
  view.shot.ctx.warn("The camera's view offset has no size, or is not finite.");
  return WHOLE;
}

/**
 * Reads a camera's bounds or aspect, view offset and film offset into `view.lensShape`, as its
 * `updateProjectionMatrix` combines them, and adds the shift for the view's insets.
 * Call it once the bounds or aspect are known to be sound.
 */
export function readWindow(view: View, camera: ViewCamera): void {
  const { lensShape: shape, link } = view;
  const { x, y, halfWidth, halfHeight, stillX, stillY, orthoSize } = shape;
  let wide = view.viewport.aspect;
  let high = 1;
  if (isOrthographic(camera)) {
    const { left, right, top, bottom } = camera;
    wide *= Math.sign(right - left);
    high = Math.sign(top - bottom);
    shape.stillX = (left + right) / 2;
    shape.stillY = (top + bottom) / 2;
  } else {
    shape.stillX = camera.filmOffset ? camera.filmOffset / camera.getFilmWidth() || 0 : 0;
    shape.stillY = 0;
  }
  const { fullWidth, fullHeight, offsetX, offsetY, width, height } = viewOffsetOf(view, camera);
  shape.orthoSize = view.orthoSize;
  shape.x = wide * ((2 * offsetX + width) / fullWidth - 1);
  shape.y = high * (1 - (2 * offsetY + height) / fullHeight);
  shape.halfWidth = (wide * width) / fullWidth;
  shape.halfHeight = (high * height) / fullHeight;
  readInsets(view);
  shape.x += shape.halfWidth * (shape.covered.right - shape.covered.left);
  shape.y += shape.halfHeight * (shape.covered.top - shape.covered.bottom);
  // A view at rest must run again, since its near plane may depend on the window.
  link.mustWrite ||=
    orthoSize !== shape.orthoSize ||
    x !== shape.x ||
    y !== shape.y ||
    halfWidth !== shape.halfWidth ||
    halfHeight !== shape.halfHeight ||
    stillX !== shape.stillX ||
    stillY !== shape.stillY;
}
