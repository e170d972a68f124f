// A parent that is scaled unevenly, or mirrored, would skew a camera's picture and spoil its aim.
// No position, rotation and scale can undo that, so the camera's matrix is given the remedy.
import { Matrix4, Quaternion, Vector3, type Camera } from 'three';

const matrix = new Matrix4();
const inverse = new Matrix4();
const position = new Vector3();
const turn = new Quaternion();
const scale = new Vector3();

/** Has a camera's matrix cancel its parent's stretch, if it has any. Null undoes that. */
export function unstretch(camera: Camera, parent: Matrix4 | null): void {
  if (parent && isStretched(parent)) camera.updateMatrix = updateUnstretchedMatrix;
  else if (camera.updateMatrix === updateUnstretchedMatrix) {
    Reflect.deleteProperty(camera, 'updateMatrix');
  }
}

function isStretched(parent: Matrix4): boolean {
  parent.decompose(position, turn, scale);
  const size = scale.y;
  matrix.compose(position, turn.normalize(), scale.setScalar(size));
  for (let i = 0; i < 12; i++) {
    if (Math.abs(matrix.elements[i] - parent.elements[i]) > 1e-6 * size) return true;
  }
  return false;
}

function updateUnstretchedMatrix(this: Camera): void {
  (Object.getPrototypeOf(this) as Camera).updateMatrix.call(this);
  const parent = this.parent?.matrixWorld;
  if (!parent?.determinant()) return;
  parent.decompose(position, turn, scale);
  matrix.makeRotationFromQuaternion(turn.normalize()).premultiply(inverse.copy(parent).invert());
  this.matrix.premultiply(matrix).setPosition(this.position);
}
