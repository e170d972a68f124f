// Sorting a large mesh takes many frames. Meanwhile, a query picks out the triangles round it,
// which is one quick pass, and gets a small tree of those.
import { Matrix4, Vector3 } from 'three';
import { clearBox, createBox, growBox, growBoxTo, transformBox } from '../../../math/flat-box';
import type { Probe } from '../../../math/sweep-triangle';
import { sortIntoCells } from './cell-sort';
import { BLOCK, TriangleTree } from './triangle-tree';

/** A patch reaches beyond a probe by this share of the probe's size, so that it lasts. */
const MARGIN = 0.25;
/** After this many passes, it is cheaper to finish the sort. */
const MAX_PASSES = 6;

const inverse = /* @__PURE__ */ new Matrix4();
const end = /* @__PURE__ */ new Vector3();
const needed = /* @__PURE__ */ createBox();

class Patch extends TriangleTree {
  /** It has every triangle that touches this flat box. */
  readonly region = createBox();
  passes = 0;
  private picked: number[] = [];

  constructor(private readonly whole: TriangleTree) {
    super();
    const { positions, offset, stride, index, start } = whole;
    Object.assign(this, { positions, offset, stride, index, start });
  }

  holds(box: Float64Array): boolean {
    const { region } = this;
    for (let k = 0; k < 3; k++) if (box[k] < region[k] || box[k + 3] > region[k + 3]) return false;
    return true;
  }

  pick(): void {
    const { count } = this.whole;
    const sides = new Uint8Array(Math.ceil(this.positions.length / this.stride));
    for (let from = 0; from < sides.length; from += BLOCK) {
      this.findSides(sides, from, Math.min(sides.length, from + BLOCK));
    }
    this.picked = [];
    for (let from = 0; from < count; from += BLOCK) {
      this.pickTriangles(sides, from, Math.min(count, from + BLOCK));
    }
    this.passes++;
    this.reset(this.picked.length);
  }

  protected override sortAll(): number {
    this.order.set(this.picked);
    return sortIntoCells(this, 0, this.count);
  }

  /** Gives each vertex a bit for each side of the region that it is beyond. */
  private findSides(sides: Uint8Array, from: number, to: number): void {
    const { positions, offset, stride, region } = this;
    const { blockBoxes } = this.whole;
    for (let k = 0, at = (from / BLOCK) * 6; blockBoxes && k < 3; k++, at++) {
      const side = blockBoxes[at + 3] < region[k] ? 1 : blockBoxes[at] > region[k + 3] ? 2 : 0;
      // One side that the whole block is beyond is enough to leave most of its triangles out.
      if (side > 0) return void sides.fill(side << (2 * k), from, to);
    }
    const [x0, y0, z0, x1, y1, z1] = region;
    for (let vertex = from, at = offset + from * stride; vertex < to; vertex++, at += stride) {
      const x = positions[at];
      const y = positions[at + 1];
      const z = positions[at + 2];
      sides[vertex] =
        (x < x0 ? 1 : x > x1 ? 2 : 0) |
        (y < y0 ? 4 : y > y1 ? 8 : 0) |
        (z < z0 ? 16 : z > z1 ? 32 : 0);
    }
  }

  private pickTriangles(sides: Uint8Array, from: number, to: number): void {
    const { index, start, picked } = this;
    for (let triangle = from, at = start + from * 3; triangle < to; triangle++, at += 3) {
      const beyond = index
        ? sides[index[at]] & sides[index[at + 1]] & sides[index[at + 2]]
        : sides[at] & sides[at + 1] & sides[at + 2];
      if (beyond === 0) picked.push(triangle);
    }
  }
}

/** The tree to search for a probe: `tree` itself, or a patch of it while it is not yet open. */
export function treeAround(tree: TriangleTree, matrix: Matrix4, probe: Probe): TriangleTree {
  if (!tree.isSlowToOpen) {
    tree.patch = null;
    return tree;
  }
  const isBounded = inverse.copy(matrix).invert().elements[15] !== 0 && probe.length < Infinity;
  if (!isBounded) return tree;
  const patch = (tree.patch ??= new Patch(tree)) as Patch;
  if (patch.holds(boxAround(probe, probe.radius))) return patch;
  if (patch.passes === MAX_PASSES) return tree;
  const reach = probe.radius + (probe.length + probe.radius) * MARGIN;
  growBox(patch.region, 0, boxAround(probe, reach), 0);
  patch.pick();
  return patch;
}

/** In the space that `inverse` leads to. */
function boxAround(probe: Probe, reach: number): Float64Array {
  const { origin } = probe;
  probe.getEnd(end);
  clearBox(needed, 0);
  growBoxTo(needed, 0, origin.x, origin.y, origin.z);
  growBoxTo(needed, 0, end.x, end.y, end.z);
  for (let k = 0; k < 6; k++) needed[k] += k < 3 ? -reach : reach;
  return transformBox(needed, 0, inverse, needed);
}
