import { getStore, type Entity, type Trait } from 'koota';
import type { Euler, Object3D, QuaternionLike, Vector3 } from 'three';
import type { ShotContext } from './context';
import type { Fields } from './options';
import { worldOf } from './worlds';

type Point = { x: number; y: number; z?: number };

/** The fields of a `transform` trait that place its entity. */
export interface Placement extends Partial<Point> {
  position?: Point | number[];
  quaternion?: QuaternionLike;
  rotation?: Euler | QuaternionLike;
}

type Columns = Record<string, never[] | undefined>;

const row: Placement = {};

/**
 * What places an entity: an `Object3D` in its `transform` trait, or that trait's fields. If nothing
 * does, and the entity lives, it warns why. The result for a schema trait is reused.
 */
export function findPlacement(
  ctx: ShotContext,
  entity: Entity,
  transform: Trait
): Object3D | Placement | null {
  const world = ctx.world.has(entity) ? ctx.world : worldOf(entity);
  if (!world) return null;
  const record = typeof transform.schema === 'function' && (entity.get(transform) as Fields);
  if (!record && !entity.has(transform)) {
    ctx.warn("An entity has no place: it lacks the view's transform trait. Add that to it.");
    return null;
  }
  if (record) {
    if (hasPoint(record)) return record;
    for (const key in record) if (isObject3D(record[key])) return record[key];
  } else {
    // `get` would copy a schema trait's record.
    const columns = getStore(world, transform) as Columns;
    const id = entity.id();
    row.position = columns.position?.[id];
    row.x = columns.x?.[id];
    row.y = columns.y?.[id];
    row.z = columns.z?.[id];
    row.quaternion = columns.quaternion?.[id];
    row.rotation = columns.rotation?.[id];
    if (hasPoint(row)) return row;
    for (const key in columns) if (isObject3D(columns[key]![id])) return columns[key]![id];
  }
  ctx.warn('An entity has no place: its transform trait holds no position, x and y, or Object3D.');
  return null;
}

/** Stores the `x`, `y` and `z` of what `findPlacement` last gave, if that was a schema trait's copy. */
export function storePlacement(entity: Entity, transform: Trait, placement: object): void {
  if (placement === row && !row.position) entity.set(transform, row, false);
}

export function isObject3D(value: unknown): value is Object3D {
  return (value as Object3D | null | undefined)?.isObject3D === true;
}

function hasPoint(record: Placement | undefined): boolean {
  const point = record?.position ?? record;
  return Array.isArray(point) || (typeof point?.x === 'number' && typeof point.y === 'number');
}

/** With no z, the point is in the plane z = 0. */
export function readPosition(placement: Placement, out: Vector3): Vector3 {
  const point = placement.position ?? (placement as Point);
  return Array.isArray(point)
    ? out.set(point[0], point[1], point[2] ?? 0)
    : out.set(point.x, point.y, point.z ?? 0);
}

/** A placement's quaternion or Euler, if it has one. */
export function turnOf({ quaternion, rotation }: Placement): Euler | QuaternionLike | undefined {
  const isTurn = typeof rotation === 'object' && !!rotation && 'x' in rotation;
  return quaternion ?? (isTurn ? rotation : undefined);
}
