import type { TypedArray } from 'three';
import { BoxTree } from './box-tree';

/** Vertices in a block. */
export const BLOCK = 2048;

/** A tree of triangles. It only reads its arrays, so they may be a geometry's own. */
export class TriangleTree extends BoxTree {
  positions: Float32Array = new Float32Array(0);
  /** Vertex `v` starts at `offset + v * stride` in `positions`. */
  offset = 0;
  stride = 3;
  /** The vertex of each corner, or null if they are in order. */
  index: TypedArray | null = null;
  /** The first corner of triangle 0. */
  start = 0;
  /** A flat box round each block of vertices, if they are known. */
  blockBoxes: Float64Array | null = null;
  /** What queries use until it is open. */
  patch: TriangleTree | null = null;

  override reset(count: number): void {
    super.reset(count);
    this.patch = null;
  }

  /** Where a corner's x is in `positions`. */
  locate(corner: number): number {
    const { index } = this;
    return this.offset + (index === null ? corner : index[corner]) * this.stride;
  }

  writePoints(from: number, to: number, out: Float64Array): void {
    const { order, positions, start, index, offset, stride } = this;
    for (let place = from, at = 0; place < to; place++) {
      for (let corner = start + order[place] * 3, end = corner + 3; corner < end; corner++) {
        const vertex = offset + (index === null ? corner : index[corner]) * stride;
        out[at++] = positions[vertex];
        out[at++] = positions[vertex + 1];
        out[at++] = positions[vertex + 2];
      }
    }
  }
}
