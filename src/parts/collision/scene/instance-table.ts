import { Matrix4, type Mesh, type TypedArray } from 'three';
import { createBox, transformBox } from '../../../math/flat-box';
import { BoxIndex } from '../trees/box-index';
import { createSolid, placeSolid, type Solid } from './body';
import type { Shape } from './geometry-shape';

const matrix = /* @__PURE__ */ new Matrix4();
const box = /* @__PURE__ */ createBox();

/** The instances of one mesh, in its own space, so that a move of the whole mesh costs nothing. */
export class InstanceTable {
  readonly index = new BoxIndex();
  /** Sixteen numbers an instance, as they were last read. */
  private matrices = new Float32Array(0);
  /** Only for the instances that a query has come near. */
  private readonly solids = new Map<number, Solid>();

  constructor(private readonly mesh: Mesh) {}

  reserve(count: number): void {
    const { matrices } = this;
    if (matrices.length >= count * 16) return;
    (this.matrices = new Float32Array(count * 16)).set(matrices);
    this.index.reserveItems(count);
  }

  /** The first instance from `from` whose matrix in `source` is not the one last read, or `to`. */
  findMoved(source: TypedArray, from: number, to: number): number {
    const { matrices } = this;
    for (let at = from * 16, end = to * 16; at < end; at += 4) {
      // The fourth of each column is always 0 or 1.
      const isSame =
        source[at] === matrices[at] &&
        source[at + 1] === matrices[at + 1] &&
        source[at + 2] === matrices[at + 2];
      if (!isSame) return at >> 4;
    }
    return to;
  }

  /** Reads where an instance is. With no shape, it is taken out. */
  place(instance: number, source: TypedArray, shape: Shape | null): void {
    const { matrices } = this;
    const { elements } = matrix;
    for (let k = 0, at = instance * 16; k < 16; k++, at++) elements[k] = matrices[at] = source[at];
    this.index.set(instance, shape && transformBox(shape.bounds, 0, matrix, box));
  }

  solidAt(instance: number, shape: Shape, world: Matrix4): Solid {
    let solid = this.solids.get(instance);
    if (!solid) this.solids.set(instance, (solid = createSolid(this.mesh, instance, shape)));
    solid.shape = shape;
    solid.matrix.fromArray(this.matrices, instance * 16).premultiply(world);
    return placeSolid(solid);
  }
}
