// What a renderer would draw of an object. Nothing is written but the world matrices.
import {
  Matrix4,
  Mesh,
  type BatchedMesh,
  type InstancedBufferGeometry,
  type InstancedMesh,
  type Layers,
  type LOD,
  type Material,
  type Object3D,
  type SkinnedMesh,
  type Sprite,
} from 'three';
import type { DrawnShape } from './drawn-vertices';

export interface DrawnVisitor {
  /** Only objects on these layers count. Default: all. */
  layers?: Layers;
  /** Counts hidden objects and materials too. */
  includesHidden?: boolean;
  /** One copy of a shape, and its place in the world. The matrix is reused. */
  shape(shape: DrawnShape, matrix: Matrix4): void;
  /** A sprite's corners depend on where it is seen from. */
  sprite(sprite: Sprite): void;
}

const placed = new Matrix4();

/** Tells `visitor` of all that is drawn of `subject`, whose own `visible` does not count. */
export function visitDrawn(subject: Object3D, visitor: DrawnVisitor): void {
  subject.updateWorldMatrix(true, false);
  // Only this one of the two updates tells a skinned mesh that it has moved.
  subject.updateMatrixWorld(true);
  visitTree(subject, visitor);
}

function visitTree(object: Object3D, visitor: DrawnVisitor): void {
  const { geometry, material } = object as Partial<Mesh>;
  const { layers, includesHidden } = visitor;
  const isHidden =
    (material as Material | undefined)?.visible === false || layers?.test(object.layers) === false;
  if (geometry && (includesHidden || !isHidden)) {
    if ((object as Sprite).isSprite) visitor.sprite(object as Sprite);
    else if ((object as BatchedMesh).isBatchedMesh) visitBatch(object as BatchedMesh, visitor);
    else visitMesh(object as Mesh, visitor);
  }
  // The level that an LOD shows changes as the camera comes, so the nearest stands for them all.
  const { isLOD, autoUpdate, levels } = object as LOD;
  for (const child of object.children) {
    const level = isLOD && autoUpdate ? levels.findIndex((each) => each.object === child) : -1;
    if (includesHidden || (level < 0 ? child.visible : level === 0)) visitTree(child, visitor);
  }
}

/** Scaling to nothing is the usual way to hide an instance. */
function place(shape: DrawnShape, matrix: Matrix4, visitor: DrawnVisitor): void {
  if (matrix.getMaxScaleOnAxis() !== 0) visitor.shape(shape, matrix);
}

function shapeOf(mesh: Mesh, { includesHidden }: DrawnVisitor): DrawnShape {
  const { geometry, material, morphTargetInfluences } = mesh;
  const { attributes, drawRange, groups } = geometry;
  const { isInstancedBufferGeometry, instanceCount } = geometry as InstancedBufferGeometry;
  // Empty bounds are how a helper asks to be left out.
  if (geometry.boundingBox?.isEmpty()) return { geometry, ranges: [] };
  if (attributes.instanceStart) return { geometry, ranges: [[0, instanceCount]] };

  // Where a shader places the vertices, the box that the geometry declares is all there is to go by.
  const isReadable = !!attributes.position?.array;
  const box = isInstancedBufferGeometry || !isReadable ? geometry.boundingBox : null;
  if (box || !isReadable) return { geometry, ranges: [], box: box ?? undefined };

  const runs = Array.isArray(material)
    ? groups.filter(({ materialIndex = 0 }) => includesHidden || material[materialIndex]?.visible)
    : [drawRange];
  const ranges = runs.map(({ start, count }) => [
    Math.max(start, drawRange.start),
    Math.min(start + count, drawRange.start + drawRange.count),
  ]);
  const { skeleton } = mesh as Partial<SkinnedMesh>;
  // The bones need not be inside the subject.
  for (const bone of skeleton?.bones ?? []) bone.updateWorldMatrix(true, false);
  if (skeleton) return { geometry, ranges, poser: mesh };
  if (!morphTargetInfluences?.some(Boolean)) return { geometry, ranges };
  // Points and lines morph too, but only a mesh can tell where to.
  return { geometry, ranges, poser: Object.assign(new Mesh(geometry), { morphTargetInfluences }) };
}

function visitMesh(mesh: Mesh, visitor: DrawnVisitor): void {
  const shape = shapeOf(mesh, visitor);
  const instanced = mesh as InstancedMesh;
  if (!instanced.isInstancedMesh) return place(shape, mesh.matrixWorld, visitor);
  const { count, instanceMatrix, morphTexture } = instanced;
  const poser = morphTexture && new Mesh(mesh.geometry);
  for (let i = 0; i < Math.min(count, instanceMatrix.count); i++) {
    if (poser) instanced.getMorphAt(i, poser);
    placed.fromArray(instanceMatrix.array, 16 * i).premultiply(mesh.matrixWorld);
    place(poser ? { ...shape, poser } : shape, placed, visitor);
  }
}

/** The geometry of a batch's instance, or -1 if that has been deleted. */
function geometryIdAt(batch: BatchedMesh, instance: number): number {
  try {
    return batch.getGeometryIdAt(instance);
  } catch {
    // three.js has no other way to ask whether an id is in use.
    return -1;
  }
}

function visitBatch(batch: BatchedMesh, visitor: DrawnVisitor): void {
  const shapes: DrawnShape[] = [];
  for (let i = 0, left = batch.instanceCount; left > 0 && i < batch.maxInstanceCount; i++) {
    const id = geometryIdAt(batch, i);
    if (id < 0) continue;
    left--;
    if (!visitor.includesHidden && !batch.getVisibleAt(i)) continue;
    if (!shapes[id]) {
      const { start, count } = batch.getGeometryRangeAt(id)!;
      shapes[id] = { geometry: batch.geometry, ranges: [[start, start + count]] };
    }
    place(shapes[id], batch.getMatrixAt(i, placed).premultiply(batch.matrixWorld), visitor);
  }
}
