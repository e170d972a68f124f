import fc from 'fast-check';
import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { createScene, fakeCanvas } from '../../support/scene';

export const SEEDED = { seed: 6, numRuns: 60 };

/** Evenly spread, where `fc.double` would crowd round 0. */
export const between = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: 0, max: 1e4 })).map((n) => min + ((max - min) * n) / 1e4);

export const pointWithin = (reach: number) =>
  fc
    .tuple(between(-reach, reach), between(-reach, reach), between(-reach, reach))
    .map((xyz) => new Vector3(...xyz));

export const anyLens = fc.record({
  orthographic: fc.boolean(),
  aspect: between(0.4, 3),
  fov: between(20, 100),
  zoom: between(0.8, 2),
});

/** A view with this lens: by default square, 90° wide, so that NDC is x over depth. */
export function sceneWith(
  { orthographic = false, aspect = 1, fov = 90, zoom = 1 } = {},
  view = {}
) {
  const camera = orthographic
    ? new OrthographicCamera(-5 * aspect, 5 * aspect, 5, -5, 0.1, 1000)
    : new PerspectiveCamera(fov, aspect, 0.1, 1000);
  camera.zoom = zoom;
  camera.updateProjectionMatrix();
  return createScene({
    camera: camera as PerspectiveCamera,
    canvas: fakeCanvas(600 * aspect, 600),
    view,
  });
}

/** Runs one case of a property on a scene of its own. */
export function withScene(lens, run: (scene: ReturnType<typeof sceneWith>) => void, view = {}) {
  const scene = sceneWith(lens, view);
  try {
    run(scene);
  } finally {
    scene.destroy();
  }
}

/** Where three.js draws a point, in fractions of the view from its top left; NaN if clipped by depth. */
export function onScreen(point: Vector3, camera) {
  const { x, y, z } = point.clone().project(camera);
  return Math.abs(z) <= 1 + 1e-9 ? [(x + 1) / 2, (1 - y) / 2] : [NaN, NaN];
}

/** The least fraction of the view between a sphere's outline and an edge, by projecting its surface. */
export function clearance(center: Vector3, radius: number, camera) {
  let least = Infinity;
  // The outline's extremes lie on the great circles in the camera's own xz and yz planes.
  for (let i = 0; i < 720; i++) {
    const angle = (i * Math.PI) / 180;
    const aside = Math.sin(angle);
    const point = new Vector3(i < 360 ? aside : 0, i < 360 ? 0 : aside, Math.cos(angle));
    point.multiplyScalar(radius).applyQuaternion(camera.quaternion).add(center);
    const [x, y] = onScreen(point, camera);
    least = Math.min(least, x, y, 1 - x, 1 - y);
  }
  return least;
}

export const poseOf = (camera) => [...camera.position.toArray(), ...camera.quaternion.toArray()];

/** Watches a camera: call the result after each frame for the greatest step and turn so far. */
export function watchMotion(camera) {
  const last = { position: camera.position.clone(), quaternion: camera.quaternion.clone() };
  const most = { step: 0, turn: 0 };
  return () => {
    most.step = Math.max(most.step, camera.position.distanceTo(last.position));
    most.turn = Math.max(most.turn, camera.quaternion.angleTo(last.quaternion));
    last.position.copy(camera.position);
    last.quaternion.copy(camera.quaternion);
    return most;
  };
}

/** How far the camera's right vector is from level. */
export const tiltOf = (camera, up = new Vector3(0, 1, 0)) =>
  Math.abs(new Vector3(1, 0, 0).applyQuaternion(camera.quaternion).dot(up));
