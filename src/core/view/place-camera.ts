import { Matrix4, Quaternion, Vector3, type Camera } from 'three';
import type { CameraPose } from '../../math/pose';

const inverse = new Matrix4();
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
    position.copy(pose.position).applyMatrix4(inverse.copy(parent).invert());
    quaternion.copy(turn.normalize().conjugate().multiply(pose.rotation));
  } else {
    position.copy(pose.position);
    quaternion.copy(pose.rotation);
  }
  camera.updateMatrix();
  const { x, y, z } = camera.scale;
  if (parent || camera.children.length > 0 || x !== 1 || y !== 1 || z !== 1) {
    camera.updateMatrixWorld();
  } else invertRigid(camera.matrixWorld.copy(camera.matrix), camera.matrixWorldInverse);
}

/** A turn and a shift are undone by a transpose; three.js would decompose and invert in full. */
function invertRigid({ elements: from }: Matrix4, { elements: to }: Matrix4): void {
  for (let row = 0; row < 3; row++) {
    const x = (to[row] = from[4 * row]);
    const y = (to[row + 4] = from[4 * row + 1]);
    const z = (to[row + 8] = from[4 * row + 2]);
    to[row + 12] = -(x * from[12] + y * from[13] + z * from[14]);
  }
}
