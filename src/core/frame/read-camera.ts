import { MathUtils, Vector3, type OrthographicCamera, type PerspectiveCamera } from 'three';
import { isOrthographic, type ViewCamera } from '../../contract/entity-traits';
import { isFiniteVector } from '../../math/vector';
import type { CameraLink } from '../state/camera-link';
import type { View } from '../state/view';
import { readWindow } from './read-window';
import { releaseCamera } from './write-camera';

const Y_AXIS = new Vector3(0, 1, 0);
const WHOLE_CANVAS = [0, 0, 1, 1] as const;

/** The view's camera as it is now, which the app may have replaced or changed since the last frame. */
export function readCamera(view: View): ViewCamera | null {
  const camera = view.ref.camera ?? null;
  if (camera !== view.camera) {
    releaseCamera(view);
    view.camera = camera;
    alignCameraUp(view);
  }
  if (camera === null) return null;
  readZoomAndPlanes(view.link, camera);
  if (isOrthographic(camera)) readBounds(view, camera);
  else readPerspective(view, camera);
  readWindow(view, camera);
  return camera;
}

/** Takes up a change to the `up` option, which may have been edited in place. */
export function readUp(view: View): void {
  const { up } = view.options;
  if (up.equals(view.givenUp) || !isFiniteVector(up) || up.lengthSq() === 0) return;
  view.upRotation.setFromUnitVectors(Y_AXIS, view.up.copy(view.givenUp.copy(up)).normalize());
  view.link.mustWrite = true;
  alignCameraUp(view);
}

/** drei's gizmos and `Bounds` take the scene's up direction from the camera. */
function alignCameraUp({ camera, up }: View): void {
  if (!up.equals(Y_AXIS)) camera?.up.copy(up);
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

function readZoomAndPlanes(link: CameraLink, camera: ViewCamera): void {
  const { ownLens, seen } = link;
  if (camera.zoom !== seen.zoom && camera.zoom > 0 && camera.zoom < Infinity) {
    seen.zoom = ownLens.zoom = camera.zoom;
    ownLens.zoomEdits++;
    link.mustWrite = true;
  }
  if ((camera.near !== seen.near || camera.far !== seen.far) && camera.near < camera.far) {
    if (camera.near !== seen.near) seen.near = ownLens.near = camera.near;
    if (camera.far !== seen.far) seen.far = ownLens.far = camera.far;
    link.mustWrite = true;
  }
}

function readPerspective(view: View, camera: PerspectiveCamera): void {
  const { link, viewport } = view;
  if (camera.fov !== link.seen.fov && camera.fov > 0 && camera.fov < 180) {
    link.seen.fov = link.ownFov = camera.fov;
    link.ownLens.fovY = camera.fov * MathUtils.DEG2RAD;
    link.mustWrite = true;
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
