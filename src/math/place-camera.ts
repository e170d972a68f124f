import { Matrix4, Quaternion, Vector3, type Camera } from 'three';
import type { CameraPose } from './pose';
import { unstretch } from './unstretch';

const toLocal = new Matrix4();
const scale = new Vector3();
const turn = new Quaternion();

/** Where a camera stands in the world, whatever its parents. */
export function readCameraPose<Out extends CameraPose>(camera: Camera, out: Out): Out {
  camera.updateWorldMatrix(true, false);
  camera.matrixWorld.decompose(out.position, out.rotation, scale);
  out.rotation.normalize();
  return out;
}

/** Puts a camera at a world pose, and brings its matrices up to date. `parent` is null for none. */
export function placeCamera(camera: Camera, pose: CameraPose, parent: Matrix4 | null): void {
  const { position, quaternion } = camera;
  if (parent) {
    // A parent scaled to nothing has no inverse; the camera waits for it to grow.
    if (!(Math.abs(parent.determinant()) > 0)) return;
    parent.decompose(position, turn, scale);
    position.copy(pose.position).applyMatrix4(toLocal.copy(parent).invert());
    quaternion.copy(turn.normalize().conjugate().multiply(pose.rotation));
  } else {
    position.copy(pose.position);
    quaternion.copy(pose.rotation);
  }
  unstretch(camera, parent);
  if (!camera.matrixAutoUpdate || !camera.matrixWorldAutoUpdate) camera.updateMatrix();
  if (!camera.matrixWorldAutoUpdate && !parent) camera.matrixWorld.copy(camera.matrix);
  camera.updateMatrixWorld();
}
