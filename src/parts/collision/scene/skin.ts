import { Matrix4, Vector3, type Object3D, type SkinnedMesh } from 'three';
import { clearBox, createBox, growBox, growBoxTo, transformBox } from '../../../math/flat-box';
import type { Attribute } from './geometry-shape';
import { readWorldMatrix } from './transform-watch';

const fromWorld = /* @__PURE__ */ new Matrix4();
const matrix = /* @__PURE__ */ new Matrix4();
const rest = /* @__PURE__ */ new Vector3();
const moved = /* @__PURE__ */ new Vector3();
const box = /* @__PURE__ */ createBox();

/** The pose of a skinned mesh, from where its bones are now. It writes to neither. */
export class Skin {
  /** For each bone, from a vertex at rest to where that bone alone would put it. */
  private readonly matrices: Matrix4[] = [];
  /** For each bone, a flat box round the vertices that it moves, at rest. */
  private restBoxes = new Float64Array(0);
  /** The least and the greatest sum of one vertex's weights. Files do not always keep to 1. */
  private readonly weightSums = [1, 1];
  private readonly places = new WeakMap<Object3D, { matrix: Matrix4; round: number }>();
  private round = 0;

  constructor(private readonly mesh: SkinnedMesh) {}

  /** Call when the geometry has changed. */
  measure(position: Attribute, joints: Attribute, weights: Attribute): void {
    const bones = this.mesh.skeleton.bones.length;
    if (this.restBoxes.length !== bones * 6) this.restBoxes = new Float64Array(bones * 6);
    const { restBoxes, weightSums } = this;
    for (let bone = 0; bone < bones; bone++) clearBox(restBoxes, bone * 6);
    weightSums.fill(1);
    for (let vertex = 0; vertex < position.count; vertex++) {
      const { x, y, z } = rest.fromBufferAttribute(position, vertex);
      let sum = 0;
      for (let k = 0; k < 4; k++) {
        const weight = componentOf(weights, vertex, k);
        if (weight !== 0) growBoxTo(restBoxes, componentOf(joints, vertex, k) * 6, x, y, z);
        sum += weight;
      }
      if (sum < weightSums[0]) weightSums[0] = sum;
      if (sum > weightSums[1]) weightSums[1] = sum;
    }
  }

  /** Reads the bones. True if the pose has changed. */
  refresh(): boolean {
    const { mesh, matrices } = this;
    const { bones, boneInverses } = mesh.skeleton;
    this.round++;
    fromWorld.copy(mesh.bindMode === 'detached' ? mesh.bindMatrix : this.placeOf(mesh)).invert();
    let hasChanged = false;
    for (let i = 0; i < bones.length; i++) {
      matrix.copy(fromWorld);
      if (bones[i]) matrix.multiply(this.placeOf(bones[i]));
      matrix.multiply(boneInverses[i]).multiply(mesh.bindMatrix);
      if (matrices[i]?.equals(matrix)) continue;
      (matrices[i] ??= new Matrix4()).copy(matrix);
      hasChanged = true;
    }
    return hasChanged;
  }

  /** Writes a box round the posed mesh, whose vertices were first moved by up to `reach`. */
  bound(reach: Vector3, out: Float64Array): void {
    const { matrices, restBoxes, weightSums } = this;
    clearBox(out, 0);
    for (let bone = 0; bone < matrices.length; bone++) {
      for (let k = 0; k < 3; k++) {
        box[k] = restBoxes[bone * 6 + k] - reach.getComponent(k);
        box[k + 3] = restBoxes[bone * 6 + k + 3] + reach.getComponent(k);
      }
      growBox(out, 0, transformBox(box, 0, matrices[bone], box), 0);
    }
    for (let k = 0; k < 3; k++) {
      out[k] *= weightSums[out[k] < 0 ? 1 : 0];
      out[k + 3] *= weightSums[out[k + 3] < 0 ? 0 : 1];
    }
  }

  /** Moves `point` as the bones move that vertex. */
  apply(point: Vector3, vertex: number, joints: Attribute, weights: Attribute): void {
    rest.copy(point);
    point.set(0, 0, 0);
    for (let k = 0; k < 4; k++) {
      const weight = componentOf(weights, vertex, k);
      const bone = weight !== 0 && this.matrices[componentOf(joints, vertex, k)];
      if (bone) point.addScaledVector(moved.copy(rest).applyMatrix4(bone), weight);
    }
  }

  private placeOf(object: Object3D): Matrix4 {
    let place = this.places.get(object);
    if (!place) this.places.set(object, (place = { matrix: new Matrix4(), round: 0 }));
    if (place.round !== this.round) {
      place.round = this.round;
      readWorldMatrix(object, object.parent && this.placeOf(object.parent), place.matrix);
    }
    return place.matrix;
  }
}

/** `getComponent` does not decode half floats in older versions of three.js. */
function componentOf(attribute: Attribute, vertex: number, k: number): number {
  if (k < 2) return k === 0 ? attribute.getX(vertex) : attribute.getY(vertex);
  return k === 2 ? attribute.getZ(vertex) : attribute.getW(vertex);
}
