import { Matrix4, Quaternion, Vector3, type Camera } from 'three';
import type { CameraPose } from '../../math/pose';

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
    // Each write makes three.js work out the Euler angles, which is slow.
    if (!quaternion.equals(pose.rotation)) quaternion.copy(pose.rotation);
  }
  camera.updateMatrix();
  const { x, y, z } = camera.scale;
  if (parent || camera.children.length > 0 || x !== 1 || y !== 1 || z !== 1) {
    camera.updateMatrixWorld();
  } else writeRigidMatrices(camera);
}

/**
 * The world matrices of a camera with no parent or scale. A turn and a shift are undone by a
 * transpose, where three.js would decompose and invert in full.
 */
function writeRigidMatrices(camera: Camera): void {
  const local = camera.matrix.elements;
  const world = camera.matrixWorld.elements;
  const inverse = camera.matrixWorldInverse.elements;
  const x = (world[12] = local[12]);
  const y = (world[13] = local[13]);
  const z = (world[14] = local[14]);
  for (let axis = 0; axis < 3; axis++) {
    const at = 4 * axis;
    const ax = (inverse[axis] = world[at] = local[at]);
    const ay = (inverse[axis + 4] = world[at + 1] = local[at + 1]);
    const az = (inverse[axis + 8] = world[at + 2] = local[at + 2]);
    inverse[axis + 12] = -(ax * x + ay * y + az * z);
  }
}
