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
  return { x: 0, y: 0, halfWidth: 1, halfHeight: 1, stillX: 0, stillY: 0 };
}

/** The window of a lens of this shape, at a vertical field of view in radians and a zoom. */
export function windowAt(
  shape: Readonly<LensShape>,
  fovY: number,
  zoom: number,
  out: LensWindow
): LensWindow {
  const unit = (shape.orthoSize || Math.tan(fovY / 2)) / zoom;
  out.stillX = shape.stillX;
  out.stillY = shape.stillY;
  out.x = shape.stillX + shape.x * unit;
  out.y = shape.stillY + shape.y * unit;
  out.halfWidth = shape.halfWidth * unit;
  out.halfHeight = shape.halfHeight * unit;
  return out;
}

/** Shrinks a window to the part that a subject may fill: `padding` of it goes from each edge. */
export function padWindow(window: LensWindow, padding: number): LensWindow {
  window.halfWidth *= 1 - 2 * padding;
  window.halfHeight *= 1 - 2 * padding;
  return window;
}
