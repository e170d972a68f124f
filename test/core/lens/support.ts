import fc from 'fast-check';
import { OrthographicCamera, PerspectiveCamera, type Vector3 } from 'three';
import { createScene } from '../../support/scene';
import { between } from '../direction/support';

export const SEEDED = { seed: 13, numRuns: 40 };

/** Lenses whose view axis is at most about `reach` of a half view from the middle. */
export const offCenterLens = (reach: number) =>
  fc.record({
    isOrthographic: fc.boolean(),
    fov: between(30, 70),
    zoom: between(0.8, 1.3),
    shift: fc.tuple(between(-reach, reach), between(-reach, reach)),
    slide: fc.tuple(between(-reach, reach), between(-reach, reach)),
    crop: fc.tuple(between(0.7, 1.3), between(0.7, 1.3)),
    flip: fc.constantFrom([1, 1], [1, 1], [1, -1], [-1, 1]),
  });

/** A view offset, with a film offset or with bounds that are uneven and may be flipped. */
export function cameraWith({ isOrthographic, fov, zoom, shift, slide, crop, flip }) {
  const [x, y] = [slide[0] * 2, slide[1] * 1.5];
  const [wide, high] = [8 * flip[0], 6 * flip[1]];
  const camera = isOrthographic
    ? new OrthographicCamera(x - wide, x + wide, y + high, y - high, 0.1, 1000)
    : new PerspectiveCamera(fov, 4 / 3, 0.1, 1000);
  if (camera instanceof PerspectiveCamera) camera.filmOffset = slide[0] * 3;
  camera.zoom = zoom;
  const [width, height] = [800 * crop[0], 600 * crop[1]];
  const left = 400 - width / 2 + (shift[0] * width) / 4;
  const top = 300 - height / 2 + (shift[1] * height) / 4;
  camera.setViewOffset(800, 600, left, top, width, height);
  return camera as PerspectiveCamera;
}

/** Runs `check` on a scene of its own for each of a seeded run of lenses. */
export function forLenses(reach: number, options, check, create = createScene) {
  const holds = fc.property(offCenterLens(reach), (lens) => {
    const scene = create({ ...options, camera: cameraWith(lens) });
    try {
      check(scene, lens);
    } finally {
      (scene as { stop?: () => void }).stop?.();
      scene.destroy();
    }
  });
  fc.assert(holds, SEEDED);
}

/** How far the outermost point is from the middle of three.js's picture; 1 is the edge. */
export function reachOf(points: Vector3[], camera) {
  const drawn = points.map((point) => point.clone().project(camera));
  return Math.max(...drawn.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
}
