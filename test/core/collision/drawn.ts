import {
  Matrix4,
  Mesh,
  Triangle,
  Vector3,
  type BatchedMesh,
  type InstancedMesh,
  type Object3D,
} from 'three';
import { approachTriangle, Probe, sweepTriangle } from '../../../src/math/sweep-triangle';
import type { ColliderSet } from '../../../src/parts/collision/collider-set';

/** What three.js would draw, by its own getters. It updates the world matrices, so call it last. */
export function drawnTriangles(root: Object3D, isLeftOut = (_: Object3D) => false): Triangle[] {
  const triangles: Triangle[] = [];
  const add = (source: Mesh, matrix: Matrix4, { start, count } = source.geometry.drawRange) => {
    const { index, attributes } = source.geometry;
    const vertex = (i: number) =>
      source.getVertexPosition(index ? index.getX(i) : i, new Vector3()).applyMatrix4(matrix);
    const end = Math.min(start + count, (index ?? attributes.position).count);
    for (let i = start; i + 2 < end; i += 3) {
      const triangle = new Triangle(vertex(i), vertex(i + 1), vertex(i + 2));
      if (triangle.getArea() > 1e-14) triangles.push(triangle);
    }
  };
  const visit = (object: Object3D) => {
    if (isLeftOut(object)) return;
    const [batch, instanced] = [object as BatchedMesh, object as InstancedMesh];
    const matrixAt = (i: number) =>
      instanced.getMatrixAt(i, new Matrix4()).premultiply(object.matrixWorld);
    if (batch.isBatchedMesh) {
      for (const id of batch.userData.ids as Set<number>) {
        if (!batch.getVisibleAt(id)) continue;
        add(batch, matrixAt(id), batch.getGeometryRangeAt(batch.getGeometryIdAt(id))!);
      }
    } else if (instanced.isInstancedMesh) {
      const model = new Mesh(instanced.geometry);
      for (let i = 0; i < instanced.count; i++) {
        if (instanced.morphTexture) instanced.getMorphAt(i, model);
        add(model, matrixAt(i));
      }
    } else if ((object as Mesh).isMesh) add(object as Mesh, object.matrixWorld);
    object.children.forEach(visit);
  };
  root.updateMatrixWorld(true);
  visit(root);
  return triangles;
}

export function probeOf(from: Vector3, to: Vector3, radius: number) {
  const probe = new Probe();
  probe.origin.copy(from);
  probe.aimAt(to);
  probe.radius = radius;
  return probe;
}

/** How far a sphere gets, and how near to its start the nearest triangle is. */
export function ask(set: ColliderSet, from: Vector3, to: Vector3, radius: number) {
  const [sweep, near] = [probeOf(from, to, radius), probeOf(from, from, 1e3)];
  set.query(sweep, sweepTriangle);
  set.query(near, approachTriangle);
  return { reach: sweep.length, clearance: near.radius, face: sweep.face.toArray() };
}
