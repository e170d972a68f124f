// Closer outlines than a box, for which every vertex is read.
import { Quaternion, Sphere, Vector3, type Layers, type Object3D, type Sprite } from 'three';
import { cornersOf, visitShown } from './drawn-box';
import { forEachVertex } from './drawn-vertices';
import { outlineOfBox } from './fit';

const NO_TURN = new Quaternion();

/** Calls `visit` with each drawn vertex in the world, and returns the sprites, which have none. */
function forEachPoint(
  subject: Object3D,
  layers: Layers | undefined,
  visit: (point: Vector3) => void
): Sprite[] {
  return visitShown(subject, layers, (shape, matrix) => {
    if (shape.ranges.length > 0) forEachVertex(shape, (point) => visit(point.applyMatrix4(matrix)));
    else if (shape.box && !shape.box.isEmpty()) {
      const { center, points } = outlineOfBox(shape.box, NO_TURN);
      for (const corner of points) visit(corner.add(center).applyMatrix4(matrix));
    }
  });
}

/** The least sphere about `center` that holds what is drawn of `subject`, from any side. */
export function measureSphere(subject: Object3D, center: Vector3, layers?: Layers): Sphere {
  let radius = 0;
  const reach = (point: Vector3, more = 0): number =>
    (radius = Math.max(radius, point.distanceTo(center) + more));
  for (const sprite of forEachPoint(subject, layers, reach)) {
    const place = new Vector3().setFromMatrixPosition(sprite.matrixWorld);
    for (const corner of cornersOf(sprite, NO_TURN)) reach(place, corner.distanceTo(place));
  }
  return new Sphere(center, radius);
}

/** Copies the vertices of `subject`. The result gives them from `center`, in a camera's axes. */
export function measureVertices(
  subject: Object3D,
  layers?: Layers
): (center: Vector3, rotation: Quaternion) => Iterable<Vector3> {
  const numbers: number[] = [];
  const sprites = forEachPoint(subject, layers, ({ x, y, z }) => numbers.push(x, y, z));
  return function* (center, rotation) {
    const toCamera = rotation.clone().conjugate();
    const point = new Vector3();
    for (let i = 0; i < numbers.length; i += 3) {
      yield point.fromArray(numbers, i).sub(center).applyQuaternion(toCamera);
    }
    for (const corner of sprites.flatMap((sprite) => cornersOf(sprite, rotation))) {
      yield corner.sub(center).applyQuaternion(toCamera);
    }
  };
}
