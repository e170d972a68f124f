import { Matrix4 } from 'three';
import { createBox, transformBox } from '../../../math/flat-box';
import type { Probe } from '../../../math/sweep-triangle';
import type { BoxTree } from './box-tree';

const IDENTITY = /* @__PURE__ */ new Matrix4();
const worldBox = /* @__PURE__ */ createBox();
/** Boxes are widened by this share of the numbers in play, so that rounding never loses a thin ray. */
const SLACK = 1e-12;

/**
 * Leads a probe through a tree, nearest leaf first, and builds the nodes that it reaches. Boxes are
 * tested in the tree's own space, where a scaled sphere is an ellipsoid. The probe may narrow on
 * the way.
 */
export class TreeWalk {
  private readonly waiting: number[] = [];
  private top = 0;
  private readonly inverse = new Matrix4();
  /** A tree that is scaled flat has no space of its own, so its boxes are taken to the world's. */
  private isFlat = false;
  private readonly flatMatrix = new Matrix4();
  /** In the tree's space: the origin, the direction, 1 over that, and the reach of a unit radius. */
  private readonly path = new Float64Array(12);
  private slack = NaN;

  /** `matrix` takes the tree's space to the world's; null if they are the same. */
  start(tree: BoxTree, matrix: Matrix4 | null, { origin, direction }: Probe): void {
    const { path, inverse } = this;
    this.isFlat = matrix !== null && inverse.copy(matrix).invert().elements[15] === 0;
    if (this.isFlat) this.flatMatrix.copy(matrix!);
    if (this.isFlat || matrix === null) inverse.copy(IDENTITY);
    const w = inverse.elements;
    for (let k = 0; k < 3; k++) {
      path[k] = w[k] * origin.x + w[k + 4] * origin.y + w[k + 8] * origin.z + w[k + 12];
      path[k + 3] = w[k] * direction.x + w[k + 4] * direction.y + w[k + 8] * direction.z;
      path[k + 6] = 1 / path[k + 3];
      path[k + 9] = Math.sqrt(w[k] * w[k] + w[k + 4] * w[k + 4] + w[k + 8] * w[k + 8]);
    }
    this.slack = SLACK * (1 + Math.abs(origin.x) + Math.abs(origin.y) + Math.abs(origin.z));
    this.top = 0;
    if (tree.count === 0) return;
    tree.open();
    this.waiting[this.top++] = 0;
  }

  /** The next leaf that the probe may touch, or −1. */
  nextLeaf(tree: BoxTree, probe: Probe): number {
    const { waiting, path } = this;
    let { top } = this;
    while (top > 0) {
      const node = waiting[--top];
      if (!this.touches(tree.boxes, node * 6, probe)) continue;
      if (tree.needsSplit(node)) tree.split(node);
      const { boxes, links } = tree;
      if (links[node * 2 + 1] > 0) {
        this.top = top;
        return node;
      }
      const child = links[node * 2];
      if (child === 0) continue;
      let lead = 0;
      for (let k = 0, at = child * 6; k < 3; k++, at++) {
        const first = boxes[at] + boxes[at + 3];
        const second = boxes[at + 6] + boxes[at + 9];
        lead += (first - second) * (first + second - 4 * path[k]);
      }
      const nearer = lead > 0 ? 1 : 0;
      waiting[top++] = child + 1 - nearer;
      waiting[top++] = child + nearer;
    }
    this.top = 0;
    return -1;
  }

  /** False if the probe cannot touch what is in a flat box of the tree's space. */
  touches(boxes: Float64Array, at: number, probe: Probe): boolean {
    if (this.isFlat) {
      boxes = transformBox(boxes, at, this.flatMatrix, worldBox);
      at = 0;
    }
    const { path } = this;
    const radius = probe.radius + this.slack;
    // The centre's path against the widened box. NaN, from a path in a face, rules nothing out.
    let enter = 0;
    let exit = probe.length;
    for (let k = 0; k < 3; k++) {
      const reach = radius * path[k + 9];
      const rate = path[k + 6];
      const low = (boxes[at + k] - reach - path[k]) * rate;
      const high = (boxes[at + k + 3] + reach - path[k]) * rate;
      const near = rate < 0 ? high : low;
      const far = rate < 0 ? low : high;
      if (near > enter) enter = near;
      if (far < exit) exit = far;
      if (enter > exit) return false;
    }

    // That treats the sphere as a cube, which on a fine mesh admits thousands of triangles. So
    // also look for a plane between the box and the path, square to the gap between them.
    const x0 = boxes[at] - path[0];
    const y0 = boxes[at + 1] - path[1];
    const z0 = boxes[at + 2] - path[2];
    const x1 = boxes[at + 3] - path[0];
    const y1 = boxes[at + 4] - path[1];
    const z1 = boxes[at + 5] - path[2];
    const isLarge = x1 - x0 + y1 - y0 + z1 - z0 > 4 * radius * (path[9] + path[10] + path[11]);
    if (isLarge) return true;
    const dx = path[3];
    const dy = path[4];
    const dz = path[5];
    const abreast = (x0 + x1) * dx + (y0 + y1) * dy + (z0 + z1) * dz;
    const t = clamp(abreast / (2 * (dx * dx + dy * dy + dz * dz) || 1), enter, exit);
    const gx = clamp(0, x0 - dx * t, x1 - dx * t);
    const gy = clamp(0, y0 - dy * t, y1 - dy * t);
    const gz = clamp(0, z0 - dz * t, z1 - dz * t);
    const closing = gx * dx + gy * dy + gz * dz;
    const gap = gx * gx + gy * gy + gz * gz - closing * ((closing > 0 ? exit : enter) - t);
    const w = this.inverse.elements;
    const nx = w[0] * gx + w[1] * gy + w[2] * gz;
    const ny = w[4] * gx + w[5] * gy + w[6] * gz;
    const nz = w[8] * gx + w[9] * gy + w[10] * gz;
    return !(gap > 0 && gap * gap > radius * radius * (nx * nx + ny * ny + nz * nz));
  }
}

function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}
