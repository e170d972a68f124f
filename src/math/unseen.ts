/** CSS pixels by which the picture may jump without anybody seeing it. */
const UNSEEN_PIXELS = 1 / 8;
/** A small view may be enlarged, or drawn with more pixels than its size says. */
const LEAST_HEIGHT = 600;

/** The share of a view's height, of `height` CSS pixels, that is too small to be seen. */
export function unseenShare(height: number): number {
  return UNSEEN_PIXELS / Math.max(height, LEAST_HEIGHT);
}

/** The turn, in radians, that is too small to be seen through a lens. */
export function unseenAngle(height: number, fovY: number, zoom: number): number {
  return unseenShare(height) * Math.min(1, fovY / zoom);
}
