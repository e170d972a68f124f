// The only code that writes a view's camera.
import { MathUtils, Matrix4, Vector3 } from 'three';
import { isOrthographic, type ViewCamera } from '../../contract/entity-traits';
import type { Pose } from '../../contract/shot-pose';
import { placeCamera } from '../../math/place-camera';
import { unstretch } from '../../math/unstretch';
import type { CameraLink } from '../state/camera-link';
import type { View } from '../state/view';
import { clearShift, writeShift } from './insets';
import { writeMorph } from './morph';

const IDENTITY = new Matrix4();
const Y_AXIS = new Vector3(0, 1, 0);

/** Keeps `pose` as the view's final one, and sets the camera to it. True if anything changed. */
export function writeCamera(view: View, camera: ViewCamera, pose: Pose): boolean {
  const { pose: last, link } = view;
  const hasMoved =
    !view.hasPose || !pose.position.equals(last.position) || !pose.rotation.equals(last.rotation);
  const isNewInHeadset = link.isInHeadset && (hasMoved || !isSameLens(pose, last));
  last.copy(pose);
  view.hasPose = true;
  if (link.isInHeadset) return isNewInHeadset;
  const shown = view.override ? view.override(last) : last;
  if (hasParentMoved(link, camera) || hasMoved || shown !== last || link.mustWrite) {
    link.mustWrite = false;
    placeCamera(camera, shown, link.isInParent ? link.parentMatrix : null);
    link.placed.position.copy(camera.position);
    if (link.placed.writer !== link) alignCameraUp(view);
    link.placed.writer = link;
  }
  const hasShifted = writeShift(view, camera);
  const hasNewLens = writeLens(link, camera, shown);
  return writeMorph(view, camera) || hasNewLens || hasShifted || hasMoved;
}

/** drei's gizmos and `Bounds` take the scene's up direction from the camera. */
export function alignCameraUp({ camera, link, up }: View): void {
  if (!camera) return;
  if (up.equals(Y_AXIS)) return restoreUp(camera, link);
  const kept = (link.placed.up ??= { own: camera.up.clone(), given: camera.up.clone() });
  if (!kept.given.equals(camera.up)) kept.own.copy(camera.up);
  camera.up.copy(kept.given.copy(up));
}

function restoreUp(camera: ViewCamera, { placed }: CameraLink): void {
  if (placed.up?.given.equals(camera.up)) camera.up.copy(placed.up.own);
  placed.up = null;
}

/** Leaves the camera to an XR session, or takes it back when that has ended. */
export function setInHeadset(view: View, isInHeadset: boolean): void {
  const { camera, link } = view;
  link.isInHeadset = isInHeadset;
  link.mustWrite = view.mustStep = true;
  if (!camera) return;
  unstretch(camera, null);
  if (isInHeadset) return;
  // The session left the head's place and lens on the camera, and they are no edits of the app's.
  link.placed.position.copy(camera.position);
  if (!isOrthographic(camera)) {
    camera.fov = link.seen.fov || camera.fov;
    camera.zoom = link.seen.zoom || camera.zoom;
  }
  camera.updateProjectionMatrix();
}

/** Gives the view's camera its own lens and `up` back, and forgets it. */
export function releaseCamera(view: View): void {
  const { camera, link } = view;
  if (!camera) return;
  const { ownLens, seen, placed } = link;
  if ((placed.writer ?? link) === link) {
    placed.writer = null;
    restoreUp(camera, link);
    clearShift(view, camera);
    unstretch(camera, null);
  }
  if (camera.near === seen.near) camera.near = ownLens.near;
  if (camera.far === seen.far) camera.far = ownLens.far;
  if (!isOrthographic(camera) && camera.fov === seen.fov) camera.fov = link.ownFov;
  if (!isOrthographic(camera) && camera.zoom === seen.zoom) camera.zoom = ownLens.zoom;
  camera.updateProjectionMatrix();
  seen.fov = seen.zoom = seen.near = seen.far = NaN;
  link.mustWrite = true;
}

function isSameLens(a: Pose, b: Pose): boolean {
  return a.fovY === b.fovY && a.zoom === b.zoom && a.near === b.near && a.far === b.far;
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
