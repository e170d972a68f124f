import { MathUtils, Matrix4, type OrthographicCamera, type PerspectiveCamera } from 'three';
import type { ViewCamera } from '../../contract/entity-traits';
import type { Pose } from '../../contract/shot-pose';
import { placeCamera } from './place-camera';
import type { View } from './view';

const IDENTITY = new Matrix4();

export function isOrthographic(camera: ViewCamera): camera is OrthographicCamera {
  return (camera as OrthographicCamera).isOrthographicCamera === true;
}

/** The only code that writes a view's camera. It also notices what the app sets on the lens. */
export class CameraLink {
  /** The lens that the app gave the camera, for shots that name none. */
  readonly ownLens = { fovY: Math.PI / 3, zoom: 1, near: 0.1, far: 1000 };
  /** Counts the app's own changes to `camera.zoom`. */
  zoomEdits = 0;
  /** The next write happens even if the pose is unchanged. */
  mustWrite = true;
  private ownFov = 60;
  /** The camera's lens as the last frame left it; a difference is the app's doing. */
  private readonly seen = { fov: NaN, zoom: NaN, near: NaN, far: NaN };
  private readonly goodBounds = { left: -1, right: 1, top: 1, bottom: -1 };
  private readonly parentMatrix = new Matrix4();
  /** The camera's parents move, turn or scale it. */
  private isInParent = false;

  constructor(private readonly view: View) {}

  /** Gives the camera its own lens back, and forgets it. */
  release(camera: ViewCamera): void {
    const { ownLens, seen } = this;
    if (camera.near === seen.near) camera.near = ownLens.near;
    if (camera.far === seen.far) camera.far = ownLens.far;
    if (!isOrthographic(camera) && camera.fov === seen.fov) camera.fov = this.ownFov;
    if (!isOrthographic(camera) && camera.zoom === seen.zoom) camera.zoom = ownLens.zoom;
    camera.updateProjectionMatrix();
    seen.fov = seen.zoom = seen.near = seen.far = NaN;
    this.mustWrite = true;
  }

  /** Takes up what the app has changed on the lens. */
  readLens(camera: ViewCamera): void {
    const { seen } = this;
    if (camera.zoom !== seen.zoom || camera.near !== seen.near || camera.far !== seen.far) {
      this.readZoomAndPlanes(camera);
    }
    if (isOrthographic(camera)) this.readBounds(camera);
    else if (camera.fov !== seen.fov || camera.aspect !== this.view.viewport.aspect) {
      this.readPerspective(camera);
    }
  }

  /** Sets the camera's place to `pose`, unless neither that nor its parents have moved. */
  writePlace(camera: ViewCamera, pose: Pose, hasMoved: boolean): void {
    const { parent } = camera;
    if (parent || this.isInParent) {
      parent?.updateWorldMatrix(true, false);
      const matrix = parent?.matrixWorld ?? IDENTITY;
      if (!matrix.equals(this.parentMatrix)) {
        this.isInParent = !this.parentMatrix.copy(matrix).equals(IDENTITY);
        hasMoved = true;
      }
    }
    if (!hasMoved && !this.mustWrite) return;
    this.mustWrite = false;
    placeCamera(camera, pose, this.isInParent ? this.parentMatrix : null);
  }

  /** Sets the camera's lens to `pose`'s. True if that changed it. */
  writeLens(camera: ViewCamera, pose: Pose): boolean {
    const { seen } = this;
    let hasChanged =
      camera.zoom !== pose.zoom || camera.near !== pose.near || camera.far !== pose.far;
    if (!isOrthographic(camera)) {
      // Degrees do not survive a round trip through radians, so the camera's own are kept.
      const fov =
        pose.fovY === this.ownLens.fovY
          ? this.ownFov
          : Math.round(pose.fovY * MathUtils.RAD2DEG * 1e12) / 1e12;
      if (camera.fov !== fov) {
        seen.fov = camera.fov = fov;
        hasChanged = true;
      }
    }
    if (!hasChanged) return false;
    seen.zoom = camera.zoom = pose.zoom;
    seen.near = camera.near = pose.near;
    seen.far = camera.far = pose.far;
    camera.updateProjectionMatrix();
    return true;
  }

  private readZoomAndPlanes(camera: ViewCamera): void {
    const { ownLens, seen } = this;
    if (camera.zoom !== seen.zoom && camera.zoom > 0 && camera.zoom < Infinity) {
      seen.zoom = ownLens.zoom = camera.zoom;
      this.zoomEdits++;
      this.mustWrite = true;
    }
    if ((camera.near !== seen.near || camera.far !== seen.far) && camera.near < camera.far) {
      if (camera.near !== seen.near) seen.near = ownLens.near = camera.near;
      if (camera.far !== seen.far) seen.far = ownLens.far = camera.far;
      this.mustWrite = true;
    }
  }

  private readPerspective(camera: PerspectiveCamera): void {
    const { view } = this;
    if (camera.fov !== this.seen.fov && camera.fov > 0 && camera.fov < 180) {
      this.seen.fov = this.ownFov = camera.fov;
      this.ownLens.fovY = camera.fov * MathUtils.DEG2RAD;
      this.mustWrite = true;
    }
    view.orthoSize = 0;
    if (camera.aspect === view.viewport.aspect) return;
    if (camera.aspect > 0 && camera.aspect < Infinity) {
      view.viewport.aspect = camera.aspect;
      view.measure();
    } else {
      camera.aspect = view.viewport.aspect;
      this.repaired(camera);
    }
  }

  private readBounds(camera: OrthographicCamera): void {
    const { view, goodBounds } = this;
    const { left, right, top, bottom } = camera;
    const aspect = Math.abs((right - left) / (top - bottom));
    if (!(aspect > 0 && aspect < Infinity)) {
      this.repaired(Object.assign(camera, goodBounds));
      view.orthoSize = Math.abs(goodBounds.top - goodBounds.bottom) / 2;
      return;
    }
    const size = Math.abs(top - bottom) / 2;
    if (aspect === view.viewport.aspect && size === view.orthoSize) return;
    Object.assign(goodBounds, { left, right, top, bottom });
    view.viewport.aspect = aspect;
    view.orthoSize = size;
    view.measure();
  }

  private repaired(camera: ViewCamera): void {
    camera.updateProjectionMatrix();
    this.view.shot.warn('The canvas has no size, so the camera keeps its last good lens.');
  }
}
