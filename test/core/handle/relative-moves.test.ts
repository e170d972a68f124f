import { panBy, rotateBy, stopMoves, zoomBy } from 'koota-camera/core';
import { Box3, OrthographicCamera, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createScene, expectNear } from '../../support/scene';

/** Level, on +X, looking at the origin: right is −Z and ahead is −X. */
const ON_X = { theta: Math.PI / 2, phi: Math.PI / 2, radius: 10 };

it('rotateBy adds to the goal, so quick presses all count', async () => {
  const { handle, camera, step, run } = createScene({ orbit: ON_X });
  step();
  const first = rotateBy(handle, Math.PI / 4, 0);
  step(2);
  const second = rotateBy(handle, Math.PI / 4, -Math.PI / 6);
  run(4);
  expectNear(camera.position, [0, 5, -5 * Math.sqrt(3)]);
  expect([await first, await second]).toEqual(['interrupted', 'arrived']);
});

it('rotateBy goes all the way round for 2π', () => {
  const { handle, camera, run } = createScene({ orbit: ON_X });
  rotateBy(handle, 2 * Math.PI, 0, { duration: 2, ease: 'linear' });
  run(1);
  expectNear(camera.position, [-10, 0, 0]);
  run(1);
  expectNear(camera.position, [10, 0, 0]);
});

it('zoomBy divides the radius, and does not wind up at a limit', () => {
  const { handle, camera, run } = createScene({ orbit: { ...ON_X, radiusMin: 4 } });
  zoomBy(handle, 2);
  run(4);
  expectNear(camera.position, [5, 0, 0]);
  zoomBy(handle, 100);
  zoomBy(handle, 0.5);
  run(4);
  expectNear(camera.position, [8, 0, 0]);
});

it('zoomBy changes the lens of an orthographic camera, and leaves it in place', () => {
  const { handle, camera, run } = createScene({
    orbit: { ...ON_X, zoom: 3 },
    camera: new OrthographicCamera(-4, 4, 3, -3),
  });
  zoomBy(handle, 2);
  run(4);
  expect(camera.zoom).toBe(6);
  expectNear(camera.position, [10, 0, 0]);
});

it.each([
  ['ground', [0, 1, 0], [-3, 0, -2]],
  ['screen', [0, 1, 0], [0, 3, -2]],
  ['screen', [0, 0, 1], [0, 2, 3]],
])('panBy in %s mode with up %j lasts through snap-back', (panMode, up, focus) => {
  const { handle, run } = createScene({
    view: { up },
    orbit: { ...ON_X, panMode, snapBack: true },
  });
  panBy(handle, 2, 1);
  panBy(handle, 0, 2);
  run(6);
  expectNear(handle.target, focus);
});

it('panBy stays within panBounds', () => {
  const panBounds = new Box3(new Vector3(-1, 0, -5), new Vector3(1, 0, 5));
  const { handle, run } = createScene({ orbit: { ...ON_X, panBounds } });
  panBy(handle, 2, 30);
  run(4);
  expectNear(handle.target, [-1, 0, -2]);
});

it('stopMoves leaves the camera where it stands', async () => {
  const { handle, camera, run } = createScene({ orbit: ON_X });
  const result = handle.dollyTo(30, { duration: 2, ease: 'linear' });
  run(1);
  stopMoves(handle);
  run(2);
  expectNear(camera.position, [20, 0, 0]);
  expect(await result).toBe('interrupted');
});

it('names a bad argument', () => {
  const { handle } = createScene();
  expect(() => zoomBy(handle, 0)).toThrow(/zoomBy\(\) factor is 0/);
  expect(() => rotateBy(handle, NaN, 0)).toThrow(/rotateBy\(\) theta is NaN/);
  expect(() => panBy(handle, 0, Infinity)).toThrow(/panBy\(\) up is Infinity/);
  expect(() => panBy({ current: handle }, 1, 1)).toThrow(/handle .* a ref's current value/);
  expect(() => stopMoves(null)).toThrow(/stopMoves\(\) handle is null/);
});
