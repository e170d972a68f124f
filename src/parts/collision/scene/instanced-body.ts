import type { InstancedBufferAttribute, InstancedMesh, Matrix4 } from 'three';
import type { BoxIndex } from '../trees/box-index';
import { MeshBody, type Body, type ShapeSink, type Solid } from './body';
import { InstanceTable } from './instance-table';

/** An `InstancedMesh`. Only the instances that have changed are placed again. */
export class InstancedBody implements Body {
  readonly instances: BoxIndex;
  readonly bounds: Float64Array;
  /** What each instance draws. */
  private readonly model: MeshBody;
  private readonly table: InstanceTable;
  private attribute: InstancedBufferAttribute | null = null;
  private version = 0;
  private count = 0;

  constructor(private readonly mesh: InstancedMesh) {
    this.model = new MeshBody(mesh);
    this.table = new InstanceTable(mesh);
    this.instances = this.table.index;
    this.bounds = this.instances.bounds;
  }

  isOutdated(): boolean {
    return this.model.isOutdated();
  }

  refresh(sink: ShapeSink): boolean {
    const { table, model, mesh } = this;
    const attribute = mesh.instanceMatrix;
    const { array, version, updateRanges } = attribute;
    const count = Math.min(mesh.count, attribute.count);
    const isReshaped = model.refresh(sink);
    const isEdited = attribute !== this.attribute || version !== this.version;
    if (!isReshaped && !isEdited && count === this.count) return false;

    table.reserve(attribute.count);
    const kept = isReshaped ? 0 : Math.min(count, this.count);
    // The renderer clears the ranges, so they are whole only if no other edit came in between.
    if (attribute === this.attribute && version === this.version + 1 && updateRanges.length > 0) {
      for (let i = 0; i < updateRanges.length; i++) {
        const { start, count: size } = updateRanges[i];
        this.placeMoved(start >> 4, Math.min(kept, Math.ceil((start + size) / 16)));
      }
    } else if (isEdited) this.placeMoved(0, kept);
    for (let i = kept; i < count; i++) table.place(i, array, model.shape);
    for (let i = count; i < this.count; i++) table.index.set(i, null);
    table.index.settle();
    this.attribute = attribute;
    this.version = version;
    this.count = count;
    return true;
  }

  solidAt(instance: number, world: Matrix4): Solid {
    return this.table.solidAt(instance, this.model.shape, world);
  }

  release(): void {
    this.model.release();
  }

  private placeMoved(from: number, to: number): void {
    const { table } = this;
    const { array } = this.mesh.instanceMatrix;
    for (let i = table.findMoved(array, from, to); i < to; i = table.findMoved(array, i + 1, to)) {
      table.place(i, array, this.model.shape);
    }
  }
}
