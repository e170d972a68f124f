import { Vector3, type InstancedMesh, type Mesh, type SkinnedMesh } from 'three';
import { createBox } from '../../../math/flat-box';
import { TriangleTree } from '../trees/triangle-tree';
import { versionOf, type Attribute, type GeometryShape, type Shape } from './geometry-shape';
import { Skin } from './skin';

const NO_TARGETS: Attribute[] = [];
const rest = /* @__PURE__ */ new Vector3();
const point = /* @__PURE__ */ new Vector3();
const offset = /* @__PURE__ */ new Vector3();
const reach = /* @__PURE__ */ new Vector3();

function isSkinned(mesh: Mesh): mesh is SkinnedMesh {
  const { skinIndex, skinWeight } = mesh.geometry.attributes;
  return !!(mesh as SkinnedMesh).skeleton && !!skinIndex && !!skinWeight;
}

/** Whether bones or morph targets move its vertices. */
export function isPosed(mesh: Mesh): boolean {
  return (
    mesh.geometry.morphAttributes.position !== undefined ||
    ((mesh as SkinnedMesh).isSkinnedMesh === true && isSkinned(mesh))
  );
}

/**
 * A skinned or morphed mesh as it is drawn. Its bounds come from its bones and influences alone,
 * so its vertices are posed only in a frame in which a query comes near it.
 */
export class PosedShape implements Shape {
  readonly bounds = createBox();
  private readonly tree = new TriangleTree();
  private skin: Skin | null = null;
  /** For each morph target, how far it moves any vertex along each axis. */
  private reaches: Vector3[] = [];
  /** An influence for each target; or, if instances have their own, a row of them for each. */
  private readonly influences: number[] = [];
  private isByInstance = false;
  /** The row of `influences` that `tree` holds, or −1 if it is out of date. */
  private posedRow = -1;
  /** What the mesh and its geometry were made of when they were last measured. */
  private readonly sources: unknown[] = [];
  private isMeasured = false;

  constructor(
    private readonly mesh: Mesh,
    private readonly restShape: GeometryShape
  ) {}

  private get targets(): Attribute[] {
    return this.restShape.geometry.morphAttributes.position ?? NO_TARGETS;
  }

  /** Call after the rest shape's. True if the pose has changed. */
  refresh(): boolean {
    if (this.restShape.tree.count === 0) return false;
    this.checkSources();
    let hasChanged = !this.isMeasured;
    if (hasChanged) this.measure();
    if (this.readInfluences()) hasChanged = true;
    if (this.skin?.refresh()) hasChanged = true;
    if (!hasChanged) return false;
    this.posedRow = -1;
    this.bound();
    return true;
  }

  treeFor(instance: number): TriangleTree {
    const { restShape } = this;
    const isAtRest = !this.skin && this.influences.every(isZero);
    if (isAtRest || restShape.tree.count === 0) return restShape.tree;
    const row = this.isByInstance ? instance : 0;
    if (row !== this.posedRow) this.pose(row);
    return this.tree;
  }

  private checkSources(): void {
    const { targets, restShape } = this;
    const { skinIndex, skinWeight } = restShape.geometry.attributes;
    let versions = restShape.revision + versionOf(skinIndex) + versionOf(skinWeight);
    for (let i = 0; i < targets.length; i++) {
      this.checkSource(5 + i, targets[i]);
      versions += versionOf(targets[i]);
    }
    this.checkSource(0, versions);
    this.checkSource(1, targets.length);
    this.checkSource(2, skinIndex);
    this.checkSource(3, skinWeight);
    this.checkSource(4, (this.mesh as SkinnedMesh).skeleton);
  }

  private checkSource(place: number, source: unknown): void {
    if (this.sources[place] !== source) this.isMeasured = false;
    this.sources[place] = source;
  }

  private measure(): void {
    const { mesh } = this;
    const { position, skinIndex, skinWeight } = this.restShape.geometry.attributes;
    this.reaches = this.targets.map((target) => {
      const most = new Vector3();
      for (let vertex = 0; vertex < position.count; vertex++) {
        rest.fromBufferAttribute(position, vertex);
        const { x, y, z } = this.readOffset(target, vertex);
        if (Number.isFinite(x + y + z)) most.max(offset.set(Math.abs(x), Math.abs(y), Math.abs(z)));
      }
      return most;
    });
    this.skin = isSkinned(mesh) ? new Skin(mesh) : null;
    this.skin?.measure(position, skinIndex, skinWeight);
    this.isMeasured = true;
  }

  /** How far a target moves the vertex that is in `rest`. */
  private readOffset(target: Attribute, vertex: number): Vector3 {
    offset.fromBufferAttribute(target, vertex);
    return this.restShape.geometry.morphTargetsRelative ? offset : offset.sub(rest);
  }

  private readInfluences(): boolean {
    const { influences, mesh } = this;
    const width = this.reaches.length;
    const { morphTexture, count } = mesh as InstancedMesh;
    const rows = morphTexture?.image.data as Float32Array | undefined;
    const size = rows ? width * count : width;
    let hasChanged = influences.length !== size;
    influences.length = size;
    this.isByInstance = !!rows;
    for (let i = 0; i < size; i++) {
      // Each row of the texture starts with one number more: the base's own influence.
      const given = rows ? rows[i + 1 + Math.floor(i / width)] : mesh.morphTargetInfluences?.[i];
      if (influences[i] !== (given || 0)) hasChanged = true;
      influences[i] = given || 0;
    }
    return hasChanged;
  }

  private bound(): void {
    const { influences, reaches, bounds } = this;
    reach.set(0, 0, 0);
    for (let at = 0; at < influences.length; at += reaches.length) {
      offset.set(0, 0, 0);
      for (let i = 0; i < reaches.length; i++) {
        offset.addScaledVector(reaches[i], Math.abs(influences[at + i]));
      }
      reach.max(offset);
    }
    if (this.skin) return this.skin.bound(reach, bounds);
    for (let k = 0; k < 3; k++) {
      bounds[k] = this.restShape.bounds[k] - reach.getComponent(k);
      bounds[k + 3] = this.restShape.bounds[k + 3] + reach.getComponent(k);
    }
  }

  private pose(row: number): void {
    const { tree, targets, influences, skin, restShape } = this;
    const { position, skinIndex, skinWeight } = restShape.geometry.attributes;
    if (tree.positions.length !== position.count * 3) {
      tree.positions = new Float32Array(position.count * 3);
    }
    for (let vertex = 0; vertex < position.count; vertex++) {
      point.copy(rest.fromBufferAttribute(position, vertex));
      for (let i = 0; i < targets.length; i++) {
        const influence = influences[row * targets.length + i];
        if (influence) point.addScaledVector(this.readOffset(targets[i], vertex), influence);
      }
      skin?.apply(point, vertex, skinIndex, skinWeight);
      point.toArray(tree.positions, vertex * 3);
    }
    tree.index = restShape.tree.index;
    tree.start = restShape.tree.start;
    tree.reset(restShape.tree.count);
    this.posedRow = row;
  }
}

function isZero(influence: number): boolean {
  return influence === 0;
}
