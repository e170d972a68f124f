import { Matrix4, Vector3, type Object3D, type Quaternion } from 'three';

const right = /* @__PURE__ */ new Vector3();
const up = /* @__PURE__ */ new Vector3();
const back = /* @__PURE__ */ new Vector3();
const basis = /* @__PURE__ */ new Matrix4();

/** Writes the rotation that faces along `back`, as upright as `up` says. False if they name none. */
function turnToAxes(out: Quaternion): boolean {
  right.crossVectors(up.normalize(), back.normalize());
  if (!(right.lengthSq() > 1e-12)) return false;
  up.crossVectors(back, right.normalize());
  out.setFromRotationMatrix(basis.makeBasis(right, up, back));
  return true;
}

/**
 * Writes the way that an object faces in the world. Its own scale has no say, even if mirrored or
 * 0. Its parents' do: a mirrored level mirrors all that is in it. False, with `out` as it was, if
 * there is no telling. The world matrices must be current.
 */
export function readWorldTurn(object: Object3D, out: Quaternion): boolean {
  const { matrixWorld, scale, quaternion, parent } = object;
  up.setFromMatrixColumn(matrixWorld, 1).multiplyScalar(Math.sign(scale.y));
  back.setFromMatrixColumn(matrixWorld, 2).multiplyScalar(Math.sign(scale.z));
  if (turnToAxes(out)) return true;
  if (!object.matrixAutoUpdate || !object.matrixWorldAutoUpdate) return false;

  if (parent) {
    up.set(0, 1, 0).applyQuaternion(quaternion).transformDirection(parent.matrixWorld);
    back.set(0, 0, 1).applyQuaternion(quaternion).transformDirection(parent.matrixWorld);
    if (turnToAxes(out)) return true;
    if (!readWorldTurn(parent, out)) return false;
  } else out.identity();
  out.multiply(quaternion);
  return true;
}
