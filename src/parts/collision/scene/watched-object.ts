import {
  Matrix4,
  type BatchedMesh,
  type InstancedBufferGeometry,
  type InstancedMesh,
  type Mesh,
  type Object3D,
} from 'three';
import { BatchedBody, isReadableBatch } from './batched-body';
import { MeshBody, type Body } from './body';
import { InstancedBody } from './instanced-body';
import { createTransformNote, noteTransform, readWorldMatrix } from './transform-watch';

/** A collider, or an ancestor of one, with its place in the world as of this frame. */
export class WatchedObject {
  readonly matrix = new Matrix4();
  readonly seen = createTransformNote();
  parent: WatchedObject | null = null;
  children: Set<WatchedObject> | null = null;
  /** Whether it collides, as against being only an ancestor of what does. */
  isInside = false;
  body: Body | null = null;
  /** Its `matrix` is out of date. */
  isStale = false;

  constructor(
    readonly object: Object3D,
    /** Its number in the scene's lists. */
    readonly slot: number
  ) {}

  attachTo(parent: WatchedObject | null): void {
    this.parent?.children!.delete(this);
    this.parent = parent;
    if (parent) (parent.children ??= new Set()).add(this);
  }

  /** Brings `matrix` up to date, after its ancestors'. */
  place(): void {
    if (!this.isStale) return;
    const { object, parent } = this;
    parent?.place();
    noteTransform(object, this.seen);
    readWorldMatrix(object, parent && parent.matrix, this.matrix);
    this.isStale = false;
  }
}

/** Null for an object that has no triangles to collide with. */
export function createBody(mesh: Mesh, warn: (message: string) => void): Body | null {
  const geometry = mesh.isMesh && (mesh.geometry as InstancedBufferGeometry | undefined);
  // Fat lines and text are meshes whose shaders alone know where their vertices are drawn.
  if (!geometry || geometry.isInstancedBufferGeometry) return null;
  if ((mesh as InstancedMesh).isInstancedMesh) return new InstancedBody(mesh as InstancedMesh);
  if (!(mesh as BatchedMesh).isBatchedMesh) return new MeshBody(mesh);
  if (isReadableBatch(mesh as BatchedMesh)) return new BatchedBody(mesh as BatchedMesh);
  warn('A BatchedMesh of this three.js version cannot be read, and is skipped. Use a plain mesh.');
  return null;
}
