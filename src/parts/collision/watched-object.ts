import { Matrix4, type InstancedMesh, type Mesh, type Object3D } from 'three';
import { acquireTree, type TriangleTree } from './triangle-tree';

/** A mesh, or one instance of it, where it stands in the world. */
export interface Solid {
  readonly mesh: Mesh;
  /** −1 for a mesh that is not instanced. */
  readonly instance: number;
  readonly tree: TriangleTree;
  readonly matrix: Matrix4;
  /** The centre of its world box, then half its size. */
  readonly box: number[];
}

const world = new Matrix4();

/** An object's place in the world as of this frame; its own `matrixWorld` is a frame old. */
export class WatchedObject {
  /** Whether the last `refresh` found it somewhere new. */
  moved = true;
  readonly matrix = new Matrix4();
  readonly tree: TriangleTree | null;
  readonly solids: Solid[] = [];
  readonly instanced: InstancedMesh | null;
  private revision = -1;
  private instances: unknown = null;
  private instanceVersion = -1;

  constructor(
    readonly object: Object3D,
    readonly parent: WatchedObject | undefined,
    readonly index: number,
    isSolid: boolean
  ) {
    this.tree = isSolid ? acquireTree((object as Mesh).geometry) : null;
    this.instanced = (object as InstancedMesh).isInstancedMesh ? (object as InstancedMesh) : null;
  }

  /** Whether it can change in a way that its position, quaternion and scale do not show. */
  get canChangeUnseen(): boolean {
    return this.isManual || !!this.instanced || this.tree?.boxes.length === 0;
  }

  private get isManual(): boolean {
    return !this.object.matrixAutoUpdate || !this.object.matrixWorldAutoUpdate;
  }

  /** Call on parents first. True if any of its solids changed. */
  refresh(mayHaveMoved: boolean): boolean {
    const { object, parent, tree, instanced } = this;
    let moved = false;
    if (mayHaveMoved || this.isManual) {
      if (object.matrixAutoUpdate) object.updateMatrix();
      if (!object.matrixWorldAutoUpdate) world.copy(object.matrixWorld);
      else if (parent) world.multiplyMatrices(parent.matrix, object.matrix);
      else world.copy(object.matrix);
      moved = !world.equals(this.matrix);
      this.matrix.copy(world);
    }
    this.moved = moved;

    if (tree === null) return false;
    tree.refresh();
    if (instanced !== null) {
      const { instanceMatrix, count } = instanced;
      moved ||=
        instanceMatrix !== this.instances ||
        instanceMatrix.version !== this.instanceVersion ||
        (count !== this.solids.length && tree.boxes.length > 0);
      this.instances = instanceMatrix;
      this.instanceVersion = instanceMatrix.version;
    }
    if (!moved && tree.revision === this.revision) return false;
    this.revision = tree.revision;
    this.placeSolids(tree);
    return true;
  }

  private placeSolids(tree: TriangleTree): void {
    const { solids, instanced } = this;
    const root = tree.boxes;
    const count = root.length === 0 ? 0 : instanced ? instanced.count : 1;
    if (solids.length > count) solids.length = count;
    for (let i = 0; i < count; i++) {
      const { matrix, box } = (solids[i] ??= {
        mesh: this.object as Mesh,
        instance: instanced ? i : -1,
        tree,
        matrix: instanced ? new Matrix4() : this.matrix,
        box: [NaN, NaN, NaN, NaN, NaN, NaN],
      });
      if (instanced) {
        instanced.getMatrixAt(i, matrix);
        matrix.premultiply(this.matrix);
      }
      const m = matrix.elements;
      for (let k = 0; k < 3; k++) {
        box[k] = m[k] * root[0] + m[k + 4] * root[1] + m[k + 8] * root[2] + m[k + 12];
        box[k + 3] =
          Math.abs(m[k] * root[3]) + Math.abs(m[k + 4] * root[4]) + Math.abs(m[k + 8] * root[5]);
      }
    }
  }
}
