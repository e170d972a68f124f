import type { TypedArray } from 'three';
import { BoxTree } from './box-tree';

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

  /** Where a corner's x is in `positions`. */
  locate(corner: number): number {
    const { index } = this;
    return this.offset + (index === null ? corner : index[corner]) * this.stride;
  }

  writeBoxes(from: number, to: number, out: Float64Array): void {
    const { order, positions, start } = this;
    for (let place = from, at = 0; place < to; place++, at += 6) {
      const corner = start + order[place] * 3;
      const a = this.locate(corner);
      const b = this.locate(corner + 1);
      const c = this.locate(corner + 2);
      for (let k = 0; k < 3; k++) {
        const first = positions[a + k];
        const second = positions[b + k];
        const third = positions[c + k];
        // A NaN in any corner comes out in one end or the other, and the triangle is left out.
        const low = first < second ? first : second;
        const high = first < second ? second : first;
        out[at + k] = third >= low || low !== low ? low : third;
        out[at + k + 3] = third > high ? third : high;
      }
    }
  }
}
