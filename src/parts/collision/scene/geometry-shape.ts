import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute } from 'three';
import { clearBox, createBox, growBox, growBoxTo } from '../../../math/flat-box';
import { BLOCK, TriangleTree } from '../trees/triangle-tree';

export type Attribute = BufferAttribute | InterleavedBufferAttribute;

/** The triangles that a mesh draws, in its own space. */
export interface Shape {
  /** A flat box that holds them all. */
  readonly bounds: Float64Array;
  /** `instance` is −1 for a mesh that has none. */
  treeFor(instance: number): TriangleTree;
}

/** A run of a geometry's corners. */
export interface CornerRange {
  readonly start: number;
  readonly count: number;
}

/** Rises with each `needsUpdate`. */
export function versionOf(attribute: Attribute | null | undefined): number {
  return attribute ? ('data' in attribute ? attribute.data : attribute).version : 0;
}

/** A geometry's triangles, kept current. The geometry is only read. */
export class GeometryShape implements Shape {
  readonly bounds = createBox();
  readonly tree = new TriangleTree();
  users = 0;
  /** Rises whenever the triangles change. */
  revision = 0;
  /** One that has been edited may be again, so it is built only where queries go. */
  private wasEdited = false;
  private position: Attribute | undefined = undefined;
  private index: BufferAttribute | null = null;
  private positionVersion = 0;
  private indexVersion = 0;
  private start = 0;
  private count = 0;
  /** The vertices as plain floats, where the geometry has them in another form. */
  private decoded: Float32Array | null = null;

  constructor(readonly geometry: BufferGeometry) {}

  /** Whether its tree should be built ahead of need. */
  get wantsBuild(): boolean {
    return this.users > 0 && !this.wasEdited && !this.tree.isBuilt;
  }

  /** True for vertices that are only on the GPU. */
  get isUnreadable(): boolean {
    const { position, index } = this;
    return !!position && (!position.array || (!!index && !index.array));
  }

  treeFor(): TriangleTree {
    return this.tree;
  }

  /** Catches up with the geometry. `isUntouched` says that any edits were outside `range`. */
  refresh(range: CornerRange = this.geometry.drawRange, isUntouched = false): void {
    const { attributes, index } = this.geometry;
    const position = attributes.position as Attribute | undefined;
    const positionVersion = versionOf(position);
    const indexVersion = versionOf(index);
    const isSame =
      position === this.position &&
      index === this.index &&
      range.start === this.start &&
      range.count === this.count;
    if (isSame && positionVersion === this.positionVersion && indexVersion === this.indexVersion) {
      return;
    }
    this.position = position;
    this.index = index;
    this.positionVersion = positionVersion;
    this.indexVersion = indexVersion;
    this.start = range.start;
    this.count = range.count;
    if (!isSame || !isUntouched) this.read();
  }

  private read(): void {
    const { position, index, tree } = this;
    this.revision++;
    this.wasEdited ||= tree.count > 0;
    clearBox(this.bounds, 0);
    if (!position || this.isUnreadable) return tree.reset(0);
    const start = (tree.start = Math.max(0, this.start));
    const end = Math.min((index ?? position).count, this.start + this.count);
    tree.index = index ? index.array : null;
    tree.reset(Math.max(0, Math.floor((end - start) / 3)));
    this.readVertices(position);
    this.measure(position.count);
  }

  private readVertices(position: Attribute): void {
    const { tree } = this;
    const { array, count, itemSize } = position;
    if (array instanceof Float32Array && itemSize >= 3) {
      tree.positions = array;
      tree.offset = 'data' in position ? position.offset : 0;
      tree.stride = 'data' in position ? position.data.stride : itemSize;
      return;
    }
    // The getters know of quantised numbers and half floats.
    if (this.decoded?.length !== count * 3) this.decoded = new Float32Array(count * 3);
    const positions = (tree.positions = this.decoded);
    tree.offset = 0;
    tree.stride = 3;
    for (let vertex = 0; vertex < count; vertex++) {
      positions[vertex * 3] = position.getX(vertex);
      positions[vertex * 3 + 1] = position.getY(vertex);
      positions[vertex * 3 + 2] = itemSize > 2 ? position.getZ(vertex) : 0;
    }
  }

  /** Reads the vertices or the corners, whichever are fewer. */
  private measure(vertices: number): void {
    const { tree } = this;
    const corners = tree.count * 3;
    const isByCorner = corners < vertices || corners < (tree.index?.length ?? 0);
    if (isByCorner) {
      const { positions, start } = tree;
      for (let corner = start; corner < start + corners; corner++) {
        const at = tree.locate(corner);
        growBoxTo(this.bounds, 0, positions[at], positions[at + 1], positions[at + 2]);
      }
      tree.blockBoxes = null;
      return;
    }
    const size = Math.ceil(vertices / BLOCK) * 6;
    if (tree.blockBoxes?.length !== size) tree.blockBoxes = new Float64Array(size);
    for (let from = 0, at = 0; from < vertices; from += BLOCK, at += 6) {
      measureBlock(tree, from, Math.min(vertices, from + BLOCK), tree.blockBoxes, at);
      growBox(this.bounds, 0, tree.blockBoxes, at);
    }
  }
}

/** Writes a flat box round the finite coordinates of some vertices. */
function measureBlock(
  tree: TriangleTree,
  from: number,
  to: number,
  out: Float64Array,
  at: number
): void {
  const { positions, offset, stride } = tree;
  for (let k = 0; k < 3; k++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = offset + from * stride + k, end = offset + to * stride; i < end; i += stride) {
      const value = positions[i];
      if (value < low && value > -Infinity) low = value;
      if (value > high && value < Infinity) high = value;
    }
    out[at + k] = low;
    out[at + k + 3] = high;
  }
}

const shapes = /* @__PURE__ */ new WeakMap<BufferGeometry, GeometryShape>();

/** The one shape of a whole geometry. Pair each call with `releaseShape`. */
export function acquireShape(geometry: BufferGeometry): GeometryShape {
  const shape = shapes.get(geometry) ?? new GeometryShape(geometry);
  shapes.set(geometry, shape);
  shape.users++;
  return shape;
}

export function releaseShape(shape: GeometryShape): void {
  if (--shape.users === 0) shapes.delete(shape.geometry);
}
