import { getStore, universe, unpackEntity, type Entity, type Trait } from 'koota';
import type { QuaternionLike, Vector3, Vector3Like } from 'three';
import type { VectorLike } from '../../math/vector';
import type { View } from '../view/view';

type Placed = Partial<Vector3Like> & { position?: Vector3Like; quaternion?: QuaternionLike };
type Columns = { [Key in keyof Placed]-?: NonNullable<Placed[Key]>[] };

/** Reads an entity's transform straight from Koota's store. */
export class EntityPlace {
  /** The entity's rotation, if its transform has one. */
  quaternion: QuaternionLike | undefined = undefined;
  /** The store: of objects, or else of a schema trait's columns. */
  private records: Placed[] | null = null;
  private columns: Columns | null = null;
  private id = 0;
  /** What the store was found for. */
  private entity: Entity | null = null;
  private transform: Trait | null = null;
  private version = -1;

  constructor(private readonly view: View) {}

  /** Writes the entity's position to `out`. False if it has none. */
  read(entity: Entity, out: Vector3): boolean {
    const { options, player } = this.view;
    // Koota's checks cost as much as the rest of the read, so they wait for a removal.
    const isKnown =
      entity === this.entity &&
      player.version === this.version &&
      options.transform === this.transform;
    if (!isKnown && !this.find(entity)) return false;
    if (this.records === null) this.readColumns(out);
    else {
      const record = this.records[this.id];
      readPoint(record.position ?? (record as Vector3Like), out);
      this.quaternion = record.quaternion;
    }
    return true;
  }

  private readColumns(out: Vector3): void {
    const { id } = this;
    const columns = this.columns!;
    if (columns.position) readPoint(columns.position[id], out);
    else {
      out.x = columns.x[id];
      out.y = columns.y[id];
      out.z = columns.z[id];
    }
    this.quaternion = columns.quaternion?.[id];
  }

  private find(entity: Entity): boolean {
    const { options, player, runtime } = this.view;
    const { transform } = options;
    const { version } = player.watch();
    if (!entity.isAlive() || !entity.has(transform)) return false;
    const { worldId, entityId } = unpackEntity(entity);
    const store = getStore(universe.worlds[worldId]!, transform) as Placed[] | Columns;
    this.records = Array.isArray(store) ? store : null;
    this.columns = store as Columns;
    this.id = entityId;
    this.entity = entity;
    this.transform = transform;
    // Another world's removals are not counted.
    this.version = worldId === runtime.world.id ? version : -1;
    return true;
  }
}

/** Copies a point that may be malformed, which reads as NaN. */
export function readPoint(point: VectorLike, out: Vector3): void {
  // Storing `undefined` in one Vector3 would make V8 box the numbers of every Vector3.
  if (Array.isArray(point)) readTuple(point, out);
  else if (typeof (point as Vector3Like).z === 'number') out.copy(point as Vector3Like);
  else out.x = NaN;
}

function readTuple(point: number[], out: Vector3): void {
  if (typeof point[2] === 'number') out.fromArray(point);
  else out.x = NaN;
}
