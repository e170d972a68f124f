import {
  Matrix4,
  Ray,
  Triangle,
  Vector3,
  type Camera,
  type InstancedMesh,
  type Mesh,
  type Object3D,
} from 'three';

// Brute force on three.js's own primitives. Nothing here comes from the code under test.

export function worldTriangles(root: Object3D): Triangle[] {
  const triangles: Triangle[] = [];
  root.updateMatrixWorld(true);
  root.traverse((object) => {
    const mesh = object as InstancedMesh;
    if (!(object as Mesh).isMesh) return;
    const { index, attributes } = mesh.geometry;
    for (let instance = 0; instance < (mesh.isInstancedMesh ? mesh.count : 1); instance++) {
      const matrix = new Matrix4();
      if (mesh.isInstancedMesh) mesh.getMatrixAt(instance, matrix);
      matrix.premultiply(mesh.matrixWorld);
      const vertex = (i: number) =>
        new Vector3()
          .fromBufferAttribute(attributes.position, index ? index.getX(i) : i)
          .applyMatrix4(matrix);
      for (let i = 0; i < (index ?? attributes.position).count; i += 3) {
        const triangle = new Triangle(vertex(i), vertex(i + 1), vertex(i + 2));
        if (triangle.getArea() > 1e-14) triangles.push(triangle);
      }
    }
  });
  return triangles;
}

const closest = new Vector3();
const ray = new Ray();

export function clearance(triangles: Triangle[], point: Vector3) {
  let least = Infinity;
  for (const triangle of triangles) {
    least = Math.min(least, triangle.closestPointToPoint(point, closest).distanceTo(point));
  }
  return least;
}

/** Steps forward by the clearance until there is none: slow, but it cannot step over anything. */
export function march(triangles: Triangle[], from: Vector3, to: Vector3, radius: number) {
  const length = from.distanceTo(to);
  const point = new Vector3();
  for (let t = 0; t < length;) {
    const gap = clearance(triangles, point.lerpVectors(from, to, t / length)) - radius;
    if (gap < 1e-9) return t;
    t += gap;
  }
  return length;
}

function pierces(from: Vector3, to: Vector3, { a, b, c }: Triangle) {
  ray.origin.copy(from);
  ray.lookAt(to);
  const hit = ray.intersectTriangle(a, b, c, false, closest);
  return hit !== null && hit.distanceToSquared(from) <= from.distanceToSquared(to);
}

export function isHidden(triangles: Triangle[], from: Vector3, to: Vector3) {
  return triangles.some((triangle) => pierces(from, to, triangle));
}

function edgesPierce(one: Triangle, other: Triangle) {
  return (
    pierces(one.a, one.b, other) || pierces(one.b, one.c, other) || pierces(one.c, one.a, other)
  );
}

export function nearCorners(camera: Camera) {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => new Vector3(x, y, -1).unproject(camera));
}

/** Two triangles meet only if an edge of one goes through the other. */
export function nearPlaneCuts(triangles: Triangle[], camera: Camera) {
  const [a, b, c, d] = nearCorners(camera);
  const halves = [new Triangle(a, b, c), new Triangle(a, c, d)];
  const diagonalSq = a.distanceToSquared(c);
  return triangles.some(
    (triangle) =>
      triangle.closestPointToPoint(a, closest).distanceToSquared(a) <= diagonalSq &&
      halves.some((half) => edgesPierce(half, triangle) || edgesPierce(triangle, half))
  );
}
