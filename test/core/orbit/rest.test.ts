import { getStore } from 'koota';
import {
  CameraOrbit,
  IsSnapBack,
  OrbitRigState,
  pollCameraInput,
  updateCamera,
} from 'koota-camera/core';
import { Spherical, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, expectNear } from '../../support/scene';

const START = { theta: Math.PI / 4, phi: Math.PI / 4, radius: 20, zoom: 1, focus: [0, 0, 0] };

function restingScene(orbit = {}) {
  const scene = createScene({ orbit: { halfLife: 0, ...orbit } });
  scene.step(5);
  const store = getStore(scene.world, CameraOrbit);
  return { ...scene, write: (name, value) => (store[name][scene.entity.id()] = value) };
}

function expectPlace(camera, changes) {
  const { theta, phi, radius, zoom, focus } = { ...START, ...changes };
  const place = new Vector3().setFromSpherical(new Spherical(radius, phi, theta));
  expectNear(camera.position, place.add(new Vector3(...focus)), 1e-9);
  expect(camera.zoom).toBe(zoom);
}

describe('an orbit at rest', () => {
  it.each([
    ['targetTheta', 1, { theta: 1 }],
    ['targetPhi', 1, { phi: 1 }],
    ['targetRadius', 9, { radius: 9 }],
    ['targetZoom', 2, { zoom: 2 }],
    ['targetPanOffsetX', 3, { focus: [3, 0, 0] }],
    ['targetPanOffsetY', 3, { focus: [0, 3, 0] }],
    ['targetPanOffsetZ', 3, { focus: [0, 0, 3] }],
    ['targetShiftX', 3, { focus: [3, 0, 0] }],
    ['targetShiftY', 3, { focus: [0, 3, 0] }],
    ['targetShiftZ', 3, { focus: [0, 0, 3] }],
    ['thetaMin', 1, { theta: 1 }],
    ['thetaMax', 0.5, { theta: 0.5 }],
    ['phiMin', 1, { phi: 1 }],
    ['phiMax', 0.5, { phi: 0.5 }],
    ['radiusMin', 30, { radius: 30 }],
    ['radiusMax', 9, { radius: 9 }],
    ['zoomMin', 2, { zoom: 2 }],
    ['zoomMax', 0.5, { zoom: 0.5 }],
  ])('obeys %s written straight to the store', (name, value, changes) => {
    const { write, step, camera } = restingScene();
    write(name, value);
    step();
    expectPlace(camera, changes);
  });

  it.each(['radius', 'zoom', 'panOffsetX', 'panOffsetZ', 'shiftY'])(
    'eases back from %s written straight to the store',
    (name) => {
      const { write, step, orbit } = restingScene({ halfLife: 1 / 60 });
      const goal = orbit()[name];
      write(name, goal + 2);
      step();
      // One half-life. A zoom eases the view's size, which goes from 1/3 to 2/3.
      expect(orbit()[name]).toBeCloseTo(name === 'zoom' ? 1.5 : goal + 1, 9);
    }
  );

  it('takes up an offset that is changed in place', () => {
    const { entity, step, camera } = restingScene();
    entity.get(OrbitRigState).offset.y = 2;
    step();
    expectPlace(camera, { focus: [0, 2, 0] });
  });

  it('returns a pan that it had kept, once it is tagged IsSnapBack', () => {
    const { entity, write, step, camera } = restingScene({ snapBackHalfLife: 1 / 60 });
    write('targetPanOffsetX', 8);
    step(5);
    entity.add(IsSnapBack);
    step(2);
    expectPlace(camera, { focus: [2, 0, 0] });
  });

  it('forgets a limit that was written and taken back between two frames', () => {
    const { handle, write, input, step, orbit } = restingScene();
    write('radiusMax', 9);
    handle.save();
    write('radiusMax', 200);
    step();
    input({ scrollDelta: 100 });
    step();
    expect(orbit().radius).toBeCloseTo(20 * Math.exp(0.1), 9);
  });

  it('saves up no pinch that the app undid in each frame', () => {
    const { world, input, write, step, orbit } = restingScene({ halfLife: 1 / 60 });
    for (let frame = 0; frame < 20; frame++) {
      input({ prevPinchDistance: 100, pinchDistance: 110 });
      pollCameraInput(world);
      write('targetRadius', 20);
      write('radius', 20);
      updateCamera(world);
    }
    input({ prevPinchDistance: 0, pinchDistance: 0 });
    step(60);
    write('targetRadius', 10);
    step();
    expect(orbit().radius).toBeCloseTo(15, 9);
  });
});
