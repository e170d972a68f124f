import { Spherical, Vector3, type Camera } from 'three';

/** The angles and radius of the real camera round `focus`, by three.js. */
export const sphericalOf = (camera: Camera, focus = new Vector3()) =>
  new Spherical().setFromVector3(camera.getWorldPosition(new Vector3()).sub(focus));

/** Where three.js draws a world point, in pixels from the top left, by the camera's own matrices. */
export function pixelOf(point: Vector3, camera: Camera, width = 800, height = 600) {
  const { x, y } = point.clone().project(camera);
  return new Vector3(((x + 1) * width) / 2, ((1 - y) * height) / 2, 0);
}

/** The point of the plane y = 0 that three.js draws at a pixel of an 800 by 600 view. */
export function groundAt(x: number, y: number, camera: Camera) {
  const near = new Vector3(x / 400 - 1, 1 - y / 300, -1).unproject(camera);
  const far = new Vector3(x / 400 - 1, 1 - y / 300, 0.5).unproject(camera);
  return near.lerp(far, near.y / (near.y - far.y));
}

export const isFiniteCamera = (camera: Camera) =>
  [camera.matrixWorld, camera.matrixWorldInverse, camera.projectionMatrix].every((matrix) =>
    matrix.elements.every(Number.isFinite)
  );
