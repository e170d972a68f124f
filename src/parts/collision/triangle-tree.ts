import { BufferAttribute, BufferGeometry, type InterleavedBufferAttribute } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

type Attribute = BufferAttribute | InterleavedBufferAttribute;

/**
 * A geometry's triangles in a three-mesh-bvh tree. The tree is built over copies, so the geometry
 * is never touched, and is laid out in flat arrays, because `shapecast` allocates on every call.
 */
export class TriangleTree {
  users = 0;
  /** Rises whenever the triangles change. */
  revision = 0;
  positions = new Float32Array(0);
  /** Three vertex numbers a triangle, in the order of the leaves. */
  corners = new Uint32Array(0);
  /** Six numbers a node: the centre of its box, then half its size. Empty with no triangles. */
  boxes = new Float64Array(0);
  /** Two a node: a leaf's first triangle and count, or the second child and 0. The first is next. */
  links = new Uint32Array(0);

  private bvh: MeshBVH | null = null;
  private position: Attribute | undefined = undefined;
  private index: BufferAttribute | null = null;
  private positionVersion = 0;
  private indexVersion = 0;
  private start = 0;
  private count = 0;

  constructor(readonly geometry: BufferGeometry) {}

  /** Catches up with the geometry: moved vertices refit the tree, other changes rebuild it. */
  refresh(): void {
    const { attributes, index, drawRange } = this.geometry;
    const position = attributes.position as Attribute | undefined;
    const version = position ? ('data' in position ? position.data : position).version : 0;
    const indexVersion = index ? index.version : 0;
    const rebuild =
      position !== this.position ||
      index !== this.index ||
      indexVersion !== this.indexVersion ||
      drawRange.start !== this.start ||
      drawRange.count !== this.count;
    if (!rebuild && version === this.positionVersion) return;
    this.position = position;
    this.index = index;
    this.positionVersion = version;
    this.indexVersion = indexVersion;
    this.start = drawRange.start;
    this.count = drawRange.count;
    this.read(rebuild);
  }

  private read(rebuild: boolean): void {
    const { position, index, start } = this;
    const vertices = position?.count ?? 0;
    if (rebuild) this.positions = new Float32Array(vertices * 3);
    for (let i = 0; i < vertices * 3; i++) {
      const value = position!.getComponent((i / 3) | 0, i % 3);
      this.positions[i] = value;
      if (!Number.isFinite(value)) rebuild = true;
    }

    if (rebuild || !this.bvh) {
      const end = Math.min(index?.count ?? vertices, start + this.count);
      const corners = new Uint32Array(Math.max(0, end - start));
      let kept = 0;
      for (let i = start; i + 2 < end; i += 3) {
        let sum = 0;
        for (let k = 0; k < 3; k++) {
          const at = 3 * (corners[kept + k] = index ? index.getX(i + k) : i + k);
          sum += this.positions[at] + this.positions[at + 1] + this.positions[at + 2];
        }
        // One NaN would spoil the box of every node above it.
        if (Number.isFinite(sum)) kept += 3;
      }
      this.corners = corners.subarray(0, kept);
      const copy = new BufferGeometry()
        .setAttribute('position', new BufferAttribute(this.positions, 3))
        .setIndex(new BufferAttribute(this.corners, 1));
      this.bvh = kept ? new MeshBVH(copy, { verbose: false }) : null;
    } else this.bvh.refit();

    let nodes = 0;
    this.bvh?.traverse(() => void nodes++);
    const boxes = (this.boxes = new Float64Array(nodes * 6));
    const links = (this.links = new Uint32Array(nodes * 2));
    const path: number[] = [];
    nodes = 0;
    this.bvh?.traverse((depth, isLeaf, box, offset, count) => {
      for (let k = 0; k < 3; k++) {
        boxes[nodes * 6 + k] = (box[k + 3] + box[k]) / 2;
        boxes[nodes * 6 + k + 3] = (box[k + 3] - box[k]) / 2;
      }
      if (isLeaf) links.set([offset, count], nodes * 2);
      // Both children write here, and the second one stays.
      if (depth) links[path[depth - 1] * 2] = nodes;
      path[depth] = nodes++;
    });
    this.revision++;
  }
}

const trees = new WeakMap<BufferGeometry, TriangleTree>();

/** The one tree of a geometry. Pair each call with `releaseTree`. */
export function acquireTree(geometry: BufferGeometry): TriangleTree {
  const tree = trees.get(geometry) ?? new TriangleTree(geometry);
  trees.set(geometry, tree);
  tree.users++;
  return tree;
}

export function releaseTree(tree: TriangleTree): void {
  if (--tree.users === 0) trees.delete(tree.geometry);
}
