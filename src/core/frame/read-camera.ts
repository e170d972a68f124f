import { MathUtils, type OrthographicCamera, type PerspectiveCamera } from 'three';
import { isOrthographic, type ViewCamera } from '../../contract/entity-traits';
import { Placement, type CameraLink } from '../state/camera-link';
import type { View } from '../state/view';
import { readWindow } from './read-window';
import { alignCameraUp, releaseCamera, setInHeadset } from './write-camera';

const WHOLE_CANVAS = [0, 0, 1, 1] as const;
/** A write within this share of a shot's own lens value was worked out from that value. */
const NUDGE = 0.05;

const placements = new WeakMap<ViewCamera, Placement>();

/** The view's camera as it is now, which the app may have replaced or changed since the last frame. */
export function readCamera(view: View): ViewCamera | null {
  const { link, ref } = view;
  const xr = ref.renderer?.xr;
  const camera = ref.camera ?? null;
  // @react-three/xr makes the headset's camera the default one, until just after the session.
  const isInHeadset = !!xr && (xr.isPresenting || camera === xr.getCamera?.());
  if (isInHeadset !== link.isInHeadset) setInHeadset(view, isInHeadset);
  if (camera !== view.camera && !(isInHeadset && view.camera)) {
    releaseCamera(view);
    view.camera = camera;
    if (camera) {
      link.placed = placements.get(camera) ?? new Placement();
      placements.set(camera, link.placed);
    }
    alignCameraUp(view);
  }
  if (camera === null) return null;
  if (isInHeadset) return view.camera;
  readZoomAndPlanes(view.link, camera);
  if (isOrthographic(camera)) readBounds(view, camera);
  else readPerspective(view, camera);
  readWindow(view, camera);
  return camera;
}

/** Reads the canvas's place on the page. That forces a layout, so no steady frame calls it. */
export function measureView({ ref: { canvas }, viewport, options }: View): void {
  if (!canvas) {
    viewport.width = viewport.height * viewport.aspect;
    return;
  }
  const rect = canvas.getBoundingClientRect?.();
  const width = rect?.width || canvas.clientWidth;
  const height = rect?.height || canvas.clientHeight;
  if (!(width > 0 && height > 0)) return;
  const [x, y, w, h] = options.viewport ?? WHOLE_CANVAS;
  viewport.left = (rect?.left ?? 0) + x * width;
  viewport.top = (rect?.top ?? 0) + y * height;
  viewport.width = w * width;
  viewport.height = h * height;
}

/**
 * True if the app has given the camera a lens value of its own. A nudge to what a shot has put
 * there, as in `camera.fov += 0.01`, says nothing of the lens that the camera is to get back.
 */
function isOwnValue(value: number, seen: number, own: number): boolean {
  return value !== seen && !(seen !== own && Math.abs(value / seen - 1) < NUDGE);
}

function readZoomAndPlanes(link: CameraLink, { zoom, near, far }: ViewCamera): void {
  const { ownLens, seen } = link;
  if (zoom === seen.zoom && near === seen.near && far === seen.far) return;
  link.mustWrite = true;
  if (zoom !== seen.zoom && zoom > 0 && zoom < Infinity) {
    seen.zoom = ownLens.zoom = zoom;
    ownLens.zoomEdits++;
  }
  if (!(near < far)) return;
  if (isOwnValue(near, seen.near, ownLens.near)) ownLens.near = near;
  if (isOwnValue(far, seen.far, ownLens.far)) ownLens.far = far;
  seen.near = near;
  seen.far = far;
}

function readPerspective(view: View, camera: PerspectiveCamera): void {
  const { link, viewport } = view;
  const { fov } = camera;
  link.mustWrite ||= fov !== link.seen.fov;
  if (fov > 0 && fov < 180) {
    if (isOwnValue(fov, link.seen.fov, link.ownFov)) {
      link.ownFov = fov;
      link.ownLens.fovY = fov * MathUtils.DEG2RAD;
    }
    link.seen.fov = fov;
  }
  view.orthoSize = 0;
  if (camera.aspect === viewport.aspect) return;
  if (camera.aspect > 0 && camera.aspect < Infinity) {
    viewport.aspect = camera.aspect;
    measureView(view);
  } else repair(view, camera, { aspect: viewport.aspect });
}

function readBounds(view: View, camera: OrthographicCamera): void {
  const { goodBounds } = view.link;
  const { left, right, top, bottom } = camera;
  const aspect = Math.abs((right - left) / (top - bottom));
  if (!(aspect > 0 && aspect < Infinity)) {
    repair(view, camera, goodBounds);
    view.orthoSize = Math.abs(goodBounds.top - goodBounds.bottom) / 2;
    return;
  }
  const size = Math.abs(top - bottom) / 2;
  if (aspect === view.viewport.aspect && size === view.orthoSize) return;
  Object.assign(goodBounds, { left, right, top, bottom });
  view.viewport.aspect = aspect;
  view.orthoSize = size;
  measureView(view);
}

function repair(view: View, camera: ViewCamera, good: object): void {
  Object.assign(camera, good).updateProjectionMatrix();
  view.shot.ctx.warn('The canvas has no size, so the camera keeps its last good lens.');
}
