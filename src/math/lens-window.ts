/** How far in from each edge of a view something reaches. */
export interface Insets {
  /** Down from the top. */
  top: number;
  /** In from the right. */
  right: number;
  /** Up from the bottom. */
  bottom: number;
  /** In from the left. */
  left: number;
}

/**
 * The rectangle that a lens shows, in the camera's own axes: one unit ahead of a perspective
 * camera, and at any depth for an orthographic one. In world units, right and up.
 */
export interface LensWindow {
  /** Its middle; 0 for a centred lens. */
  x: number;
  /** Its middle; 0 for a centred lens. */
  y: number;
  /** Negative if the picture is mirrored. */
  halfWidth: number;
  /** Negative if the picture is upside down. */
  halfHeight: number;
  /** The point that keeps its place on screen as `zoom` changes. */
  stillX: number;
  /** The point that keeps its place on screen as `zoom` changes. */
  stillY: number;
  /** The view's `insets` as they stand, in shares of its width and height. Read it only. */
  covered: Insets;
  /** The same, once they have eased. */
  willCover: Insets;
}

/**
 * A lens's window at any field of view and zoom. `stillX` and `stillY` are as in `LensWindow`. The
 * rest are measured from there, in half heights of the whole picture before any view offset.
 */
export interface LensShape extends LensWindow {
  /** Half that height at zoom 1 for an orthographic lens, in world units; else 0. */
  orthoSize: number;
}

export function createWindow(): LensWindow {
  const covered = { top: 0, right: 0, bottom: 0, left: 0 };
  const willCover = { ...covered };
  return { x: 0, y: 0, halfWidth: 1, halfHeight: 1, stillX: 0, stillY: 0, covered, willCover };
}

/** True while a view's insets are still easing. */
export function isCoverChanging({ covered: a, willCover: b }: LensWindow): boolean {
  return a.top !== b.top || a.right !== b.right || a.bottom !== b.bottom || a.left !== b.left;
}

/** The window of a lens of this shape, at a vertical field of view in radians and a zoom. */
export function windowAt(
  shape: Readonly<LensShape>,
  fovY: number,
  zoom: number,
  out: LensWindow
): LensWindow {
  const unit = (shape.orthoSize || Math.tan(fovY / 2)) / zoom;
  out.covered = shape.covered;
  out.willCover = shape.willCover;
  out.stillX = shape.stillX;
  out.stillY = shape.stillY;
  out.x = shape.stillX + shape.x * unit;
  out.y = shape.stillY + shape.y * unit;
  out.halfWidth = shape.halfWidth * unit;
  out.halfHeight = shape.halfHeight * unit;
  return out;
}

/**
 * Shrinks a window to the part that a subject may fill: what `insets` leave free, less `padding` of
 * that at each edge. The lens shifts with the insets, so the middle is the same for any.
 */
export function padWindow(
  window: LensWindow,
  padding: number,
  insets: Insets = window.covered
): LensWindow {
  const { covered } = window;
  window.x += window.halfWidth * (covered.left - covered.right);
  window.y += window.halfHeight * (covered.bottom - covered.top);
  window.halfWidth *= (1 - insets.left - insets.right) * (1 - 2 * padding);
  window.halfHeight *= (1 - insets.top - insets.bottom) * (1 - 2 * padding);
  return window;
}
