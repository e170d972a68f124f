// An object's own `matrix` and `matrixWorld` are a frame old, and are not the kit's to update.
import { Matrix4, Vector3, type Object3D } from 'three';

const local = /* @__PURE__ */ new Matrix4();
const shift = /* @__PURE__ */ new Vector3();

/** Writes the matrix that the renderer will give an object, in its parent's space. */
function readLocalMatrix(object: Object3D, out: Matrix4): Matrix4 {
  if (!object.matrixAutoUpdate) return out.copy(object.matrix);
  const { position, quaternion, scale, pivot } = object;
  out.compose(position, quaternion, scale);
  if (!pivot) return out;
  return out.setPosition(shift.copy(pivot).negate().applyMatrix4(out).add(pivot));
}

/** Writes the world matrix that the renderer will give an object, from that of its parent. */
export function readWorldMatrix(object: Object3D, parent: Matrix4 | null, out: Matrix4): Matrix4 {
  if (!object.matrixWorldAutoUpdate) return out.copy(object.matrixWorld);
  readLocalMatrix(object, out);
  return parent ? out.premultiply(parent) : out;
}

/** Room for `noteTransform` to write in. It matches no transform. */
export function createTransformNote(): number[] {
  return [NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN];
}

/** Notes an object's own transform in `seen`. True if it differs from what was there. */
export function noteTransform(object: Object3D, seen: number[]): boolean {
  if (!object.matrixAutoUpdate || !object.matrixWorldAutoUpdate || object.pivot) {
    const isOwn = !object.matrixWorldAutoUpdate;
    const matrix = isOwn ? object.matrixWorld : readLocalMatrix(object, local);
    let isSame = seen[16] === Number(isOwn);
    for (let i = 0; isSame && i < 16; i++) isSame = seen[i] === matrix.elements[i];
    if (!isSame) matrix.toArray(seen)[16 as number] = Number(isOwn);
    return !isSame;
  }
  const { position: p, scale: s, quaternion: q } = object;
  // prettier-ignore
  if (
    seen.length === 10 && p.x === seen[0] && p.y === seen[1] && p.z === seen[2] &&
    s.x === seen[3] && s.y === seen[4] && s.z === seen[5] &&
    q.x === seen[6] && q.y === seen[7] && q.z === seen[8] && q.w === seen[9]
  ) {
    return false;
  }
  seen.length = 10;
  p.toArray(seen, 0);
  s.toArray(seen, 3);
  q.toArray(seen, 6);
  return true;
}
