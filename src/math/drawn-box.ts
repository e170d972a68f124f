import { Box3, Vector3, type Layers, type Object3D, type Quaternion, type Sprite } from 'three';
import { visitDrawn, type DrawnVisitor } from './drawn';
import { boxOfShape } from './drawn-vertices';

const Z_AXIS = new Vector3(0, 0, 1);

/** A sprite's corners in the world, for a camera that is turned by `rotation`. */
export function cornersOf(
  { matrixWorld, center, material }: Sprite,
  rotation: Quaternion
): Vector3[] {
  const position = new Vector3().setFromMatrixPosition(matrixWorld);
  // One that keeps its size on screen has none in the world.
  if (!material.sizeAttenuation) return [position];
  const scale = new Vector3().setFromMatrixScale(matrixWorld);
  return [0, 1, 2, 3].map((i) =>
    new Vector3((i & 1) - center.x, (i >> 1) - center.y, 0)
      .multiply(scale)
      .applyAxisAngle(Z_AXIS, material.rotation)
      .applyQuaternion(rotation)
      .add(position)
  );
}

/** Visits what is drawn of `subject` on `layers`, or all of it if that is nothing. Returns its sprites. */
export function visitShown(
  subject: Object3D,
  layers: Layers | undefined,
  visit: DrawnVisitor['shape']
): Sprite[] {
  const sprites: Sprite[] = [];
  let hasShapes = false;
  const shape: typeof visit = (drawn, matrix) => {
    hasShapes ||= !boxOfShape(drawn).isEmpty();
    visit(drawn, matrix);
  };
  for (const includesHidden of [false, true]) {
    visitDrawn(subject, { layers, includesHidden, shape, sprite: (one) => sprites.push(one) });
    if (hasShapes || sprites.length > 0) break;
  }
  return sprites;
}

/** Measures `subject`. The result gives its world box for a camera's rotation, which sprites turn to face. */
export function measureDrawn(subject: Object3D, layers?: Layers): (rotation: Quaternion) => Box3 {
  const solid = new Box3();
  const part = new Box3();
  const sprites = visitShown(subject, layers, (shape, matrix) =>
    solid.union(part.copy(boxOfShape(shape)).applyMatrix4(matrix))
  );
  return (rotation) => {
    const box = solid.clone();
    for (const sprite of sprites) {
      for (const corner of cornersOf(sprite, rotation)) box.expandByPoint(corner);
    }
    return box;
  };
}
