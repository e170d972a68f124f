import { CameraOrbit, CameraView, IsSnapBack, OrbitRigState, setOptions } from 'koota-camera/core';
import { PerspectiveCamera } from 'three';
import { expect, it } from 'vitest';
import { createScene } from '../../support/scene';

function cameraAt(x: number, y: number, z: number) {
  const camera = new PerspectiveCamera(60, 4 / 3, 0.1, 1000);
  camera.position.set(x, y, z);
  return camera;
}

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 9));
const view = { preset: 'viewer' };

it.each([0.001, 1, 100_000])('a viewer starts from a camera %d units below the model', (size) => {
  const { camera, step } = createScene({ view, camera: cameraAt(0, -3 * size, 4 * size) });
  step(30);
  expect(camera.position.divideScalar(size).toArray()).toEqual(near(0, -3, 4));
});

it('a viewer takes from the camera only the start values that were not given', () => {
  const orbit = { theta: Math.PI / 2 };
  const traits = [CameraOrbit({ radius: 10 })];
  const { camera, step } = createScene({ view, orbit, traits, camera: cameraAt(0, 3, 4) });
  step();
  expect(camera.position.toArray()).toEqual(near(8, 6, 0));
});

it('a viewer whose camera was never placed starts at the usual distance', () => {
  const { camera, step } = createScene({ view });
  step();
  expect(camera.position.length()).toBeCloseTo(20);
});

it('given options win, even those that equal the plain defaults', () => {
  const { entity, step } = createScene({
    view,
    orbit: { zoomToCursor: false },
    traits: [CameraOrbit({ radiusMax: 50 }), IsSnapBack],
  });
  step();
  expect(entity.get(OrbitRigState)).toMatchObject({ zoomToCursor: false, panMode: 'screen' });
  expect(entity.get(CameraOrbit)).toMatchObject({ radiusMin: 0, radiusMax: 50 });
  expect(entity.has(IsSnapBack)).toBe(true);

  setOptions(entity, OrbitRigState, { zoomToCursor: undefined });
  expect(entity.get(OrbitRigState)!.zoomToCursor).toBe(true);
});

it('an orbit that was added with no options takes the preset', () => {
  const { entity, step } = createScene({ view });
  entity.remove(OrbitRigState);
  entity.add(CameraOrbit);
  step();
  expect(entity.get(OrbitRigState)!.panMode).toBe('screen');
});

it('a change of preset swaps the defaults and keeps what was given', () => {
  const { entity, step } = createScene({ view, orbit: { mouseButtons: { right: 'zoom' } } });
  step();
  const orbit = entity.get(OrbitRigState)!;
  // A copy of all the options gives only the one that differs.
  entity.set(OrbitRigState, { ...orbit, keySpeed: 2 });
  setOptions(entity, CameraView, { preset: 'map' });
  expect(orbit).toMatchObject({ panMode: 'ground', keys: 'pan', keySpeed: 2 });
  expect(orbit.mouseButtons).toEqual({ left: 'pan', right: 'zoom' });
  expect(entity.get(CameraOrbit)!.radiusMax).toBe(200);

  setOptions(entity, CameraView, { preset: undefined });
  expect(orbit).toMatchObject({ keys: 'orbit', zoomToCursor: false });
  expect(orbit.mouseButtons).toEqual({ right: 'zoom' });
});

it('a third-person view turns about the head, and can look up', () => {
  const { entity, camera, step } = createScene({
    view: { preset: 'thirdPerson', target: [10, 0, 0] },
    orbit: { theta: 0, halfLife: 0 },
  });
  step();
  entity.set(CameraOrbit, { targetPhi: (2 * Math.PI) / 3 });
  step();
  expect(camera.position.toArray()).toEqual(near(10, 1.6 - 2.5, 2.5 * Math.sqrt(3)));
  expect(entity.get(CameraView)!.inheritLens).toBe(true);
});

it('names the presets when given another', () => {
  const { entity } = createScene();
  expect(() => setOptions(entity, CameraView, { preset: 'cad' as never })).toThrow(
    `preset is "cad". Pass one of 'game', 'viewer', 'map', 'thirdPerson'.`
  );
});
