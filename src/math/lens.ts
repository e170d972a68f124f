import { Matrix4, Quaternion, Vector3 } from 'three';
import { createWindow, type LensWindow } from './lens-window';
import type { CameraPose } from './pose';

/** A part of a centred picture, in fractions of it: three.js's `setViewOffset(1, 1, …)`. */
export interface LensCrop {
  /** From the picture's left edge to the part's. */
  x: number;
  /** From the picture's top edge down to the part's. */
  y: number;
  /** Negative mirrors it. */
  width: number;
  /** Negative turns it upside down. */
  height: number;
}

/** How a camera projects the world onto a viewport. Plain data. */
export interface CameraLens {
  /** Width of the viewport, in pixels. */
  viewportW: number;
  /** Height of the viewport, in pixels. */
  viewportH: number;
  /** Default `'perspective'`. */
  projection: 'perspective' | 'orthographic';
  /** Vertical field of view of a perspective lens, in radians. Default π/3 (60°). */
  fovY: number;
  /** Half the height that an orthographic lens sees, in world units. Default 5. */
  orthoSize: number;
  /** Distance to the near plane, in world units. Default 0.1. */
  near: number;
  /** Distance to the far plane, in world units. Default 1000. */
  far: number;
  /** The part of that picture which fills the viewport, for an off-centre lens. Default: all. */
  crop?: LensCrop;
}

/** What `makeCamera3D` takes: the viewport's size, and any other part of a lens. */
export type CameraLensOptions = Pick<CameraLens, 'viewportW' | 'viewportH'> & Partial<CameraLens>;

const inverseRotation = /* @__PURE__ */ new Quaternion();
const inversePosition = /* @__PURE__ */ new Vector3();
const viewMatrix = /* @__PURE__ */ new Matrix4();
const shown = /* @__PURE__ */ createWindow();

function reject(name: string, value: unknown, fix: string): never {
  const text = typeof value === 'string' ? `'${value}'` : String(value);
  throw new RangeError(`makeCamera3D() ${name} is ${text}. ${fix}`);
}

function isBetween(value: number, low: number, high: number): boolean {
  return Number.isFinite(value) && value > low && value < high;
}

/** Makes a lens, with defaults for what is left out. Throws if it could not project. */
export function makeCamera3D(options: CameraLensOptions, out?: CameraLens): CameraLens {
  const {
    viewportW,
    viewportH,
    projection = 'perspective',
    fovY = Math.PI / 3,
    orthoSize = 5,
    near = 0.1,
    far = 1000,
    crop,
  } = options;

  if (!isBetween(viewportW, 0, Infinity)) reject('viewportW', viewportW, 'Pass pixels above 0.');
  if (!isBetween(viewportH, 0, Infinity)) reject('viewportH', viewportH, 'Pass pixels above 0.');
  if (projection !== 'perspective' && projection !== 'orthographic') {
    reject('projection', projection, "Pass 'perspective' or 'orthographic'.");
  }
  if (!isBetween(fovY, 0, Math.PI)) {
    reject('fovY', fovY, 'Pass radians between 0 and π; 60 degrees is Math.PI / 3.');
  }
  if (!isBetween(orthoSize, 0, Infinity)) {
    reject('orthoSize', orthoSize, 'Pass half the height of the view, above 0.');
  }
  if (!isBetween(near, projection === 'perspective' ? 0 : -Infinity, Infinity)) {
    reject('near', near, 'Pass a finite distance; a perspective lens needs one above 0.');
  }
  if (!isBetween(far, near, Infinity)) {
    reject('far', far, `Pass a finite distance beyond near, which is ${near}.`);
  }
  if (crop) {
    for (const key of ['x', 'y', 'width', 'height'] as const) {
      const isSize = key === 'width' || key === 'height';
      if (!Number.isFinite(crop[key]) || (isSize && crop[key] === 0)) {
        reject(`crop.${key}`, crop[key], 'Pass a fraction of the picture; a size cannot be 0.');
      }
    }
  }

  const lens: CameraLens = { viewportW, viewportH, projection, fovY, orthoSize, near, far };
  if (crop || out?.crop) lens.crop = crop && { ...crop };
  return out ? Object.assign(out, lens) : lens;
}

/** Width over height. 1 for a viewport with no area, so that nothing downstream is NaN. */
export function camera3DAspect(lens: CameraLens): number {
  return lens.viewportW > 0 && lens.viewportH > 0 ? lens.viewportW / lens.viewportH : 1;
}

/** Half the height that the lens sees at `depth`, in world units. */
export function halfHeightAt(lens: CameraLens, depth: number): number {
  return lens.projection === 'orthographic' ? lens.orthoSize : depth * Math.tan(lens.fovY / 2);
}

/** What the lens shows at `depth`, in the camera's axes. The result is reused. */
export function windowOfLens(lens: CameraLens, depth: number): Readonly<LensWindow> {
  const { crop } = lens;
  const high = halfHeightAt(lens, depth);
  const wide = high * camera3DAspect(lens);
  shown.x = crop ? wide * (2 * crop.x + crop.width - 1) : 0;
  shown.y = crop ? high * (1 - 2 * crop.y - crop.height) : 0;
  shown.halfWidth = wide * (crop?.width ?? 1);
  shown.halfHeight = high * (crop?.height ?? 1);
  return shown;
}

/** The matrix from the camera's axes to WebGL clip space (z from −1 to 1). */
export function camera3DProjectionMatrix(lens: CameraLens, out: Matrix4 = new Matrix4()): Matrix4 {
  const { near, far } = lens;
  const { x, y, halfWidth: wide, halfHeight: high } = windowOfLens(lens, near);
  return lens.projection === 'orthographic'
    ? out.makeOrthographic(x - wide, x + wide, y + high, y - high, near, far)
    : out.makePerspective(x - wide, x + wide, y + high, y - high, near, far);
}

/** The matrix from world space to the camera's axes. */
export function camera3DViewMatrix(pose: CameraPose, out: Matrix4 = new Matrix4()): Matrix4 {
  inverseRotation.copy(pose.rotation).conjugate();
  inversePosition.copy(pose.position).negate().applyQuaternion(inverseRotation);
  return out.makeRotationFromQuaternion(inverseRotation).setPosition(inversePosition);
}

/** The matrix from world space to WebGL clip space: projection × view. */
export function camera3DViewProjection(
  lens: CameraLens,
  pose: CameraPose,
  out: Matrix4 = new Matrix4()
): Matrix4 {
  return camera3DProjectionMatrix(lens, out).multiply(camera3DViewMatrix(pose, viewMatrix));
}
