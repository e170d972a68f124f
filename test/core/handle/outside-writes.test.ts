import fc from 'fast-check';
import {
  CameraCollisionState,
  CameraShot,
  getCameraHandle,
  OrbitRigState,
  setOptions,
} from 'koota-camera/core';
import { Group, Object3D, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { captureWarnings, createScene, expectNear } from '../../support/scene';
import { wallAt } from '../collision/shapes';

const FRONT = { theta: 0, phi: Math.PI / 2, radius: 5 };
const CUT = { blend: { duration: 0 } };

function atRest(settings = {}) {
  const scene = createScene({ orbit: FRONT, ...settings });
  scene.step(5);
  return scene;
}

function expectAimedAt(camera: PerspectiveCamera, point: number[]) {
  const { x, y } = new Vector3(...point).project(camera);
  expect(Math.hypot(x, y)).toBeLessThan(1e-6);
}

describe('an orbit about a fixed point', () => {
  it.each([{}, { target: [0, 0, 0] }])('adopts a position and aims from there: %j', (view) => {
    const warnings = captureWarnings();
    const { camera, step } = atRest({ view });
    camera.position.set(7, 7, 7);
    step();
    expectAimedAt(camera, [0, 0, 0]);
    step(60);
    expectNear(camera.position, [7, 7, 7], 1e-9);
    expect(warnings).toEqual([]);
  });

  it('follows a tween of the position, of a target that it holds, and of the lens', () => {
    const { camera, handle, step } = atRest();
    const { target } = handle;
    for (let frame = 1; frame <= 30; frame++) {
      // As GSAP does, it writes each number from its own start and end.
      camera.position.y = frame / 10;
      target.x = frame / 15;
      camera.fov = 60 - frame;
      step();
      expectNear(camera.position, [0, frame / 10, 5], 1e-9);
      expectAimedAt(camera, [frame / 15, 0, 0]);
    }
    step(60);
    expectNear(handle.target, [2, 0, 0], 1e-9);
    expect(camera.fov).toBe(30);
  });

  it('starts a move from a position written just before, and ends one that a write cuts across', async () => {
    const { camera, handle, step } = atRest();
    camera.position.set(8, 0, 0);
    const first = handle.dollyTo(6);
    step(200);
    expect(await first).toBe('arrived');
    expectNear(camera.position, [6, 0, 0]);
    const second = handle.dollyTo(9);
    step(2);
    camera.position.set(0, 0, 6);
    step(60);
    expect(await second).toBe('interrupted');
    expectNear(camera.position, [0, 0, 6]);
  });

  it('holds a written position to its limits', () => {
    const { camera, step } = atRest({ orbit: { ...FRONT, radiusMax: 8 } });
    camera.position.z = 50;
    step();
    expectNear(camera.position, [0, 0, 8], 1e-9);
  });

  it('adopts in a live shot, and leaves the view’s own orbit as it was', () => {
    const { camera, addShot, orbit, step } = atRest({ view: CUT });
    const shot = addShot({}, OrbitRigState({ radius: 9 }));
    step();
    camera.position.set(3, 4, 0);
    getCameraHandle(shot).target.set(3, 0, -3);
    step(30);
    expectNear(camera.position, [3, 4, 0], 1e-9);
    expectAimedAt(camera, [3, 0, -3]);
    expect(orbit().radius).toBe(5);
  });

  it('does not take what another view wrote for the app’s, and takes over when that one goes', () => {
    const one = atRest();
    const other = atRest({ camera: one.camera, orbit: { ...FRONT, radius: 15 } });
    one.step();
    other.destroy();
    one.step();
    expectNear(one.camera.position, [0, 0, 5], 1e-9);
  });
});

describe('is put back, with one warning', () => {
  it.each([
    ['in a fixed shot', (scene) => scene.addShot({ position: [0, 0, 5], lookAt: [0, 0, 0] })],
    ['in an orbit that follows', (scene) => scene.setView({ target: new Object3D() })],
  ])('a position or target %s', (_name, arrange) => {
    const warnings = captureWarnings();
    const scene = atRest({ view: CUT });
    const { camera, handle, step } = scene;
    arrange(scene);
    step(5);
    step(3, 1 / 60, () => camera.position.set(7, 7, 7));
    step(3, 1 / 60, () => handle.target.set(1, 2, 3));
    expectNear(camera.position, [0, 0, 5], 1e-9);
    expectNear(handle.target, [0, 0, 0], 1e-9);
    expect(warnings).toEqual([expect.stringMatching(/`paused`.*update\(\)/)]);
  });

  it('NaN, wherever it is written', () => {
    const warnings = captureWarnings();
    const { camera, handle, step } = atRest();
    for (const [holder, key] of [
      [camera.position, 'x'],
      [camera.quaternion, 'w'],
      [handle.target, 'y'],
      ...['fov', 'zoom', 'near', 'far'].map((name) => [camera, name]),
    ] as [object, string][]) {
      step(3);
      const before = holder[key];
      holder[key] = NaN;
      step();
      expect(holder[key], key).toBe(before);
      expectAimedAt(camera, [0, 0, 0]);
    }
    expect(warnings).toHaveLength(1);
  });
});

it('leaves a rotation while the view rests, and all writes while it is paused', () => {
  const warnings = captureWarnings();
  const { camera, step, setView, orbit } = atRest();
  camera.rotation.z = 0.1;
  step(10);
  expect(camera.rotation.z).toBe(0.1);
  setView({ paused: true });
  camera.position.set(7, 7, 7);
  step(10);
  expectNear(camera.position, [7, 7, 7], 0);
  setView({ paused: false });
  step(300);
  expect(orbit().radius).toBe(5);
  expect(warnings).toEqual([]);
});

describe('the lens', () => {
  it.each([
    ['a nudge to the shot’s is dropped', (camera) => (camera.fov += 0.01), { fov: 60 }],
    ['so is a nudge to its far plane', (camera) => (camera.far += 1), { far: 1000 }],
    ['a new value is the camera’s own', (camera) => (camera.fov = 75), { fov: 75 }],
  ])('under a shot, %s', (_name, write, after) => {
    const { camera, addShot, step } = atRest({ view: CUT });
    const shot = addShot({ position: [0, 0, 5], fov: 30, far: 200 });
    step();
    step(100, 1 / 60, () => write(camera));
    expect(camera).toMatchObject({ fov: 30, far: 200 });
    setOptions(shot, CameraShot, { active: false });
    step();
    expect(camera).toMatchObject(after);
  });

  it.each([
    [{ far: 20000 }, {}, { fov: 60, near: 0.1, far: 20000 }],
    [{ far: 50 }, {}, { fov: 60, near: 0.1, far: 1000 }],
    [{ far: 20000 }, { far: 70 }, { fov: 60, near: 0.1, far: 70 }],
    [{ far: 50, inheritLens: true }, {}, { fov: 40, near: 2, far: 50 }],
    [{ inheritLens: true }, { fov: 25 }, { fov: 25, near: 2, far: 1000 }],
  ])('of a view with fov 40, near 2 and %j, in a shot with %j, is %j', (view, shot, lens) => {
    const { camera, addShot, step } = atRest({ view: { ...CUT, fov: 40, near: 2, ...view } });
    addShot({ position: [0, 0, 5], ...shot });
    step();
    expect(camera).toMatchObject(lens);
  });
});

describe('the handle’s limits', () => {
  it.each([
    ['minDistance', 9, 'radius'],
    ['maxDistance', 3, 'radius'],
    ['minPolarAngle', 1.2, 'phi'],
    ['maxPolarAngle', 0.7, 'phi'],
    ['minAzimuthAngle', 0.5, 'theta'],
    ['maxAzimuthAngle', -0.5, 'theta'],
    ['minZoom', 2, 'zoom'],
    ['maxZoom', 0.5, 'zoom'],
  ])('%s = %d reads back, and holds at once with update() or soon without', (name, value, axis) => {
    for (const isUpdated of [true, false]) {
      const { handle, orbit, step } = atRest({ orbit: { ...FRONT, phi: 1 } });
      handle[name] = value;
      expect(handle[name]).toBe(value);
      if (isUpdated) handle.update();
      else step(300);
      expect(orbit()[axis]).toBeCloseTo(value, 9);
      expect(() => (handle[name] = NaN)).toThrow(`${name} is NaN`);
    }
  });

  it('update() shows a new limit on the camera, and Infinity lifts one', () => {
    const { handle, camera } = atRest();
    handle.minDistance = 9;
    handle.update();
    expectNear(camera.position, [0, 0, 9], 1e-9);
    const none = { minAzimuthAngle: -Infinity, maxAzimuthAngle: Infinity, maxZoom: Infinity };
    expect(Object.assign(handle, none)).toMatchObject(none);
  });
});

it('gives `camera.up` back when `up` is removed or the view goes, unless the app has changed it', () => {
  const camera = new PerspectiveCamera();
  camera.up.set(1, 0, 0);
  const { setView, step, destroy } = atRest({ camera, view: { up: [0, 0, 1] } });
  expect(camera.up.toArray()).toEqual([0, 0, 1]);
  setView({ up: undefined });
  step();
  expect(camera.up.toArray()).toEqual([1, 0, 0]);
  setView({ up: [0, 0, 1] });
  setView({ up: [0, -1, 0] });
  destroy();
  expect(camera.up.toArray()).toEqual([1, 0, 0]);

  const next = atRest({ camera, view: { up: [0, 0, 1] } });
  camera.up.set(0, 0, -1);
  next.destroy();
  expect(camera.up.toArray()).toEqual([0, 0, -1]);
});

it('shows the same picture under stretched, sheared and mirrored parents as under none', () => {
  const orbit = { theta: 0.7, phi: 1, radius: 6 };
  const plain = atRest({ orbit }).camera;
  const factor = fc.constantFrom(1, 1.8, 0.3, -1, -2.5);
  const angle = fc.integer({ min: -30, max: 30 }).map((n) => n / 10);
  const parent = fc.tuple(fc.tuple(factor, factor, factor), fc.tuple(angle, angle, angle));
  fc.assert(
    fc.property(fc.array(parent, { minLength: 1, maxLength: 2 }), (parents) => {
      const camera = plain.clone();
      let top: Object3D = camera;
      for (const [scale, turn] of parents) {
        top = new Group().add(top);
        top.position.set(1, 2, 3);
        top.scale.set(...scale);
        top.rotation.set(...turn);
      }
      const { destroy } = atRest({ camera, orbit });
      top.updateMatrixWorld(true);
      const [got, wanted] = [camera, plain].map((each) => new Vector3(1, 0.5, -1).project(each));
      destroy();
      expect(Math.hypot(got.x - wanted.x, got.y - wanted.y)).toBeLessThan(1e-6);
      expect(Object.hasOwn(camera, 'updateMatrix')).toBe(false);
    }),
    {
      seed: 13,
      numRuns: 60,
      examples: [
        [
          [
            [
              [1, 1.8, 1],
              [0, 0, 0],
            ],
          ],
        ],
      ],
    }
  );
});

it('a write to the target keeps the radius that a wall has shortened', () => {
  const { camera, handle, entity, step, orbit } = atRest();
  entity.add(CameraCollisionState({ colliders: wallAt(3) }));
  step(5);
  handle.target.y += 0.001;
  step(5);
  expect(camera.position.z).toBeLessThan(3);
  expect(orbit().radius).toBeCloseTo(5, 6);
});
