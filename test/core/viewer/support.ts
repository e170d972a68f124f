import { BoxGeometry, Mesh, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';

export const NOW = { immediate: true };

/** A box of uneven sides, away from the origin. */
export function modelOf(size: number) {
  const model = new Mesh(new BoxGeometry(size, size / 2, size / 3));
  model.position.set(size, -2 * size, size / 2);
  return model;
}

export function verticesOf(mesh: Mesh) {
  const { position } = mesh.geometry.attributes;
  mesh.updateWorldMatrix(true, false);
  return Array.from({ length: position.count }, (_, i) =>
    new Vector3().fromBufferAttribute(position, i).applyMatrix4(mesh.matrixWorld)
  );
}

export const cameraOf = (isOrthographic: boolean) =>
  (isOrthographic
    ? new OrthographicCamera(-400, 400, 300, -300, 0.1, 1000)
    : new PerspectiveCamera(60, 4 / 3, 0.1, 1000)) as PerspectiveCamera;

/** How far the outermost point is from the middle of the free part, by three.js; 1 is its edge. */
export function reachWithin(points: Vector3[], camera, insets = {}, width = 800, height = 600) {
  const { top = 0, right = 0, bottom = 0, left = 0 } = insets as Record<string, number>;
  camera.updateMatrixWorld();
  return Math.max(
    ...points.flatMap((point) => {
      const { x, y, z } = point.clone().project(camera);
      return [
        Math.abs((x * width - left + right) / (width - left - right)),
        Math.abs((y * height - bottom + top) / (height - top - bottom)),
        Math.abs(z) < 1 ? 0 : Infinity,
      ];
    })
  );
}
