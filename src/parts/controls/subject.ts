import { getStore, type Entity, type Trait } from 'koota';
import { Matrix4, Quaternion, Vector3, type Object3D, type Vector3Like } from 'three';
import type { Target } from '../../contract/context';
import type { View } from '../../core/view/view';
import type { CameraPose } from '../../math/pose';

export type Movable = Object3D | Entity;

type Point = { -readonly [Key in keyof Vector3Like]: number };
type Placed = Partial<Point> & { position?: Point; quaternion?: Quaternion };
type Columns = { [Key in keyof Placed]-?: NonNullable<Placed[Key]>[] };

const local = /* @__PURE__ */ new Vector3();
const parentScale = /* @__PURE__ */ new Vector3();
const parentRotation = /* @__PURE__ */ new Quaternion();
const localRotation = /* @__PURE__ */ new Quaternion();
const toParent = /* @__PURE__ */ new Matrix4();

/** The object or entity that `target` stands for now, if it is one. */
export function findMovable(target: Target): Movable | null {
  const given = typeof target === 'function' ? target() : target;
  const place = typeof given === 'object' && given && 'current' in given ? given.current : given;
  return typeof place === 'number' || (place && 'isObject3D' in place) ? place : null;
}

/** Reads and writes an object's or an entity's pose in world space. */
export class Subject {
  private movable!: Movable;
  /** An entity's live position and rotation; with a schema of x, y and z, its columns. */
  private position: Point | undefined;
  private quaternion: Quaternion | undefined;
  private columns!: Columns;

  constructor(private readonly view: View) {}

  /** False if it has no place. An entity with no `quaternion` leaves `pose.rotation` as it is. */
  read(movable: Movable, pose: CameraPose): boolean {
    this.movable = movable;
    if (typeof movable === 'number') return this.readEntity(movable, pose);
    const { parent } = movable;
    pose.position.copy(movable.position);
    pose.rotation.copy(movable.quaternion);
    if (parent) {
      parent.updateWorldMatrix(true, false);
      parent.matrixWorld.decompose(local, parentRotation, parentScale);
      pose.position.applyMatrix4(parent.matrixWorld);
      // Under a scale that is not uniform, the parts of a matrix are no unit rotation.
      pose.rotation.premultiply(parentRotation.normalize());
    }
    return true;
  }

  writePosition(position: Vector3): void {
    const { movable } = this;
    if (typeof movable !== 'number') {
      local.copy(position);
      if (movable.parent) local.applyMatrix4(toParent.copy(movable.parent.matrixWorld).invert());
      // A parent of scale 0 has no inverse.
      if (Number.isFinite(local.x + local.y + local.z)) movable.position.copy(local);
      if (!movable.matrixAutoUpdate) movable.updateMatrix();
    } else if (this.position) {
      this.position.x = position.x;
      this.position.y = position.y;
      this.position.z = position.z;
    } else {
      const id = movable.id();
      this.columns.x[id] = position.x;
      this.columns.y[id] = position.y;
      this.columns.z[id] = position.z;
    }
  }

  writeRotation(rotation: Quaternion): void {
    const { movable } = this;
    if (typeof movable === 'number') return void this.quaternion?.copy(rotation);
    localRotation.copy(rotation);
    if (movable.parent) {
      movable.parent.matrixWorld.decompose(local, parentRotation, parentScale);
      localRotation.premultiply(parentRotation.normalize().conjugate());
    }
    movable.quaternion.copy(localRotation);
    if (!movable.matrixAutoUpdate) movable.updateMatrix();
  }

  private readEntity(entity: Entity, pose: CameraPose): boolean {
    const { world } = this.view.runtime;
    const transform: Trait = this.view.options.transform;
    if (!entity.isAlive() || !world.has(entity) || !entity.has(transform)) return false;
    if (typeof transform.schema === 'function') {
      const record = entity.get(transform) as Placed;
      this.position = record.position ?? (record as Point);
      this.quaternion = record.quaternion;
    } else {
      // `get` would copy a schema trait's record.
      const columns = (this.columns = getStore(world, transform) as unknown as Columns);
      const id = entity.id();
      this.position = columns.position?.[id];
      this.quaternion = columns.quaternion?.[id];
      if (!this.position) {
        pose.position.x = columns.x[id];
        pose.position.y = columns.y[id];
        pose.position.z = columns.z[id];
      }
    }
    if (this.position) pose.position.copy(this.position);
    if (this.quaternion) pose.rotation.copy(this.quaternion);
    return true;
  }
}
