// The only code that writes a view's camera.
import { MathUtils, Matrix4 } from 'three';
import { isOrthographic, type ViewCamera } from '../../contract/entity-traits';
import type { Pose } from '../../contract/shot-pose';
import { placeCamera } from '../../math/place-camera';
import type { CameraLink } from '../state/camera-link';
import type { View } from '../state/view';

const IDENTITY = new Matrix4();

/** Keeps `pose` as the view's final one, and sets the camera to it. True if anything changed. */
export function writeCamera(view: View, camera: ViewCamera, pose: Pose): boolean {
  const { pose: last, link } = view;
  const hasMoved =
    !view.hasPose || !pose.position.equals(last.position) || !pose.rotation.equals(last.rotation);
  last.copy(pose);
  view.hasPose = true;
  const shown = view.override ? view.override(last) : last;
  if (hasParentMoved(link, camera) || hasMoved || shown !== last || link.mustWrite) {
    link.mustWrite = false;
    placeCamera(camera, shown, link.isInParent ? link.parentMatrix : null);
  }
  return writeLens(link, camera, shown) || hasMoved;
}

/** Gives the view's camera its own lens back, and forgets it. */
export function releaseCamera({ camera, link }: View): void {
  if (!camera) return;
  const { ownLens, seen } = link;
  if (camera.near === seen.near) camera.near = ownLens.near;
  if (camera.far === seen.far) camera.far = ownLens.far;
  if (!isOrthographic(camera) && camera.fov === seen.fov) camera.fov = link.ownFov;
  if (!isOrthographic(camera) && camera.zoom === seen.zoom) camera.zoom = ownLens.zoom;
  camera.updateProjectionMatrix();
  seen.fov = seen.zoom = seen.near = seen.far = NaN;
  link.mustWrite = true;
}

function hasParentMoved(link: CameraLink, { parent }: ViewCamera): boolean {
  if (!parent && !link.isInParent) return false;
  parent?.updateWorldMatrix(true, false);
  const matrix = parent?.matrixWorld ?? IDENTITY;
  if (matrix.equals(link.parentMatrix)) return false;
  link.isInParent = !link.parentMatrix.copy(matrix).equals(IDENTITY);
  return true;
}

/** True if it changed the lens. */
function writeLens({ seen, ownLens, ownFov }: CameraLink, camera: ViewCamera, pose: Pose): boolean {
  let hasChanged =
    camera.zoom !== pose.zoom || camera.near !== pose.near || camera.far !== pose.far;
  if (!isOrthographic(camera)) {
    const fov =
      pose.fovY === ownLens.fovY ? ownFov : Math.round(pose.fovY * MathUtils.RAD2DEG * 1e12) / 1e12;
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
