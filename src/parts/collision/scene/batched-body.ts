import type { BatchedMesh, BufferAttribute, BufferGeometry, DataTexture, Matrix4 } from 'three';
import type { BoxIndex } from '../trees/box-index';
import type { Body, ShapeSink, Solid } from './body';
import { GeometryShape, versionOf, type CornerRange } from './geometry-shape';
import { InstanceTable } from './instance-table';

interface BatchGeometry extends CornerRange {
  active: boolean;
  vertexStart: number;
  vertexCount: number;
}

/** A batch's public getters throw for a deleted id, and none says which ids are in use. */
interface BatchRecords {
  _instanceInfo: { active: boolean; visible: boolean; geometryIndex: number }[];
  _geometryInfo: BatchGeometry[];
  _matricesTexture: DataTexture | null;
}

/** False for a batch from a three.js that keeps its records in another form. */
export function isReadableBatch(mesh: BatchedMesh): boolean {
  return '_instanceInfo' in mesh && '_geometryInfo' in mesh && '_matricesTexture' in mesh;
}

/** A `BatchedMesh`: a shape for each of its geometries, and a solid for each visible instance. */
export class BatchedBody implements Body {
  readonly instances: BoxIndex;
  readonly bounds: Float64Array;
  private readonly geometry: BufferGeometry;
  private readonly table: InstanceTable;
  /** By geometry id. */
  private readonly shapes: GeometryShape[] = [];
  private readonly isReshaped: boolean[] = [];
  /** By instance id: what it drew when it was last read. */
  private readonly drawn: (GeometryShape | null)[] = [];
  private texture: DataTexture | null = null;
  private textureVersion = 0;
  private positionVersion = 0;

  constructor(private readonly mesh: BatchedMesh) {
    this.geometry = mesh.geometry;
    this.table = new InstanceTable(mesh);
    this.instances = this.table.index;
    this.bounds = this.instances.bounds;
  }

  isOutdated(): boolean {
    return this.mesh.geometry !== this.geometry;
  }

  refresh(sink: ShapeSink): boolean {
    const { table, drawn, shapes, isReshaped } = this;
    const records = this.mesh as unknown as BatchRecords;
    const { _instanceInfo: infos, _matricesTexture: texture } = records;
    if (!texture) return false;
    this.refreshShapes(records._geometryInfo, sink);
    const matrices = texture.image.data as Float32Array;
    const mayHaveMoved = texture !== this.texture || texture.version !== this.textureVersion;
    this.texture = texture;
    this.textureVersion = texture.version;
    table.reserve(this.mesh.maxInstanceCount);

    let hasChanged = drawn.length > infos.length;
    while (drawn.length > infos.length) table.index.set(--drawn.length, null);
    for (let id = 0; id < infos.length; id++) {
      const { active, visible, geometryIndex } = infos[id];
      const shape = active && visible ? shapes[geometryIndex] : null;
      const isSame =
        shape === drawn[id] &&
        (shape === null ||
          !(
            isReshaped[geometryIndex] ||
            (mayHaveMoved && table.findMoved(matrices, id, id + 1) === id)
          ));
      if (isSame) continue;
      table.place(id, matrices, (drawn[id] = shape));
      hasChanged = true;
    }
    table.index.settle();
    return hasChanged;
  }

  solidAt(instance: number, world: Matrix4): Solid {
    return this.table.solidAt(instance, this.drawn[instance]!, world);
  }

  release(): void {
    for (const shape of this.shapes) shape.users = 0;
  }

  private refreshShapes(parts: BatchGeometry[], sink: ShapeSink): void {
    const position = this.geometry.attributes.position as BufferAttribute | undefined;
    const edits = versionOf(position) - this.positionVersion;
    this.positionVersion += edits;
    // The batch lists a range with each edit. They are all there unless a render came in between.
    const areListed = edits > 0 && edits <= position!.updateRanges.length;
    for (let id = 0; id < parts.length; id++) {
      const shape = (this.shapes[id] ??= new GeometryShape(this.geometry));
      const part = parts[id];
      const { revision } = shape;
      shape.users = part.active ? 1 : 0;
      if (part.active) shape.refresh(part, areListed && !isInRanges(part, position!));
      this.isReshaped[id] = shape.revision !== revision;
      if (this.isReshaped[id]) sink.add(shape);
    }
  }
}

function isInRanges(part: BatchGeometry, { updateRanges, itemSize }: BufferAttribute): boolean {
  const from = part.vertexStart * itemSize;
  const to = from + part.vertexCount * itemSize;
  for (let i = 0; i < updateRanges.length; i++) {
    const { start, count } = updateRanges[i];
    if (start < to && start + count > from) return true;
  }
  return false;
}
