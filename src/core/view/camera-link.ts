import {
  MathUtils,
  Matrix4,
  Quaternion,
  Vector3,
  type Camera,
  type OrthographicCamera,
  type PerspectiveCamera,
} from 'three';
import type { CameraPose } from '../../math/pose';
import type { Pose } from '../pipeline/shot-pose';
import type { ViewCamera } from '../traits/entities';
import type { View } from './view';

const IDENTITY = new Matrix4();
const inverse = new Matrix4();
const unused = new Vector3();
const parentRotation = new Quaternion();
const localRotation = new Quaternion();

export function isOrthographic(camera: ViewCamera): camera is OrthographicCamera {
  return (camera as OrthographicCamera).isOrthographicCamera === true;
}

/** Where a camera stands in the world, whatever its parents. */
export function readCameraPose<Out extends CameraPose>(camera: Camera, out: Out): Out {
  camera.updateWorldMatrix(true, false);
  camera.matrixWorld.decompose(out.position, out.rotation, unused);
  out.rotation.normalize();
  return out;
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

  readLens(camera: ViewCamera): void {
    const { ownLens, seen } = this;
    if (camera.zoom !== seen.zoom && camera.zoom > 0 && camera.zoom < Infinity) {
      seen.zoom = ownLens.zoom = camera.zoom;
      this.zoomEdits++;
    }
    if (camera.near !== seen.near && camera.near < camera.far)
      seen.near = ownLens.near = camera.near;
    if (camera.far !== seen.far && camera.near < camera.far) seen.far = ownLens.far = camera.far;
    if (isOrthographic(camera)) this.readBounds(camera);
    else this.readPerspective(camera);
  }

  /** Sets the camera to `pose`, and brings its matrices up to date. True if its lens changed. */
  write(camera: ViewCamera, pose: Pose, hasMoved: boolean): boolean {
    const { parent } = camera;
    let isStale = hasMoved || this.mustWrite;
    if (parent) {
      parent.updateWorldMatrix(true, false);
      if (!parent.matrixWorld.equals(this.parentMatrix)) {
        this.parentMatrix.copy(parent.matrixWorld);
        isStale = true;
      }
    }
    if (isStale) this.writePlace(camera, pose);
    this.mustWrite = false;
    return this.writeLens(camera, pose);
  }

  private readPerspective(camera: PerspectiveCamera): void {
    const { view } = this;
    if (camera.fov !== this.seen.fov && camera.fov > 0 && camera.fov < 180) {
      this.seen.fov = this.ownFov = camera.fov;
      this.ownLens.fovY = camera.fov * MathUtils.DEG2RAD;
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

  private writePlace(camera: ViewCamera, pose: Pose): void {
    const { parent } = camera;
    if (parent && !parent.matrixWorld.equals(IDENTITY)) {
      // A parent scaled to nothing has no inverse; the camera waits for it to grow.
      if (!(Math.abs(parent.matrixWorld.determinant()) > 0)) return;
      parent.matrixWorld.decompose(camera.position, parentRotation, unused);
      camera.position.copy(pose.position).applyMatrix4(inverse.copy(parent.matrixWorld).invert());
      localRotation.copy(parentRotation).normalize().conjugate().multiply(pose.rotation);
      camera.quaternion.copy(localRotation);
    } else {
      camera.position.copy(pose.position);
      camera.quaternion.copy(pose.rotation);
    }
    if (!camera.matrixAutoUpdate) camera.updateMatrix();
    camera.updateMatrixWorld();
  }

  private writeLens(camera: ViewCamera, pose: Pose): boolean {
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
}
