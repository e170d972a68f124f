import fc from 'fast-check';
import {
  Box3,
  BoxGeometry,
  Group,
  Mesh,
  OrthographicCamera,
  PerspectiveCamera,
  Sphere,
  Vector3,
} from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, expectNear } from '../../support/scene';

const TIGHT = { padding: 0, immediate: true };
const FRONT = { theta: 0, phi: Math.PI / 2 };
const boxOf = (size, center = [0, 0, 0]) =>
  new Box3().setFromCenterAndSize(new Vector3(...center), new Vector3(...size));
const cornersOf = ({ min, max }: Box3) =>
  [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z)))
  );

describe('fit', () => {
  it.each([
    [[4, 2, 2], 0.5, 7.928],
    [[4, 2, 2], 2, 2.732],
    [[0.2, 3, 0.2], 0.5, 2.698],
  ])('a box of %j at aspect %d is seen from %d', (size, aspect, distance) => {
    const camera = new PerspectiveCamera(60, aspect);
    const { handle, step } = createScene({ camera, orbit: FRONT });
    void handle.fit(boxOf(size), TIGHT);
    step();
    expectNear(camera.position, [0, 0, distance]);
  });

  it('keeps the angle, is tight and clips nothing, at any size, aspect, lens and up', () => {
    const real = (min, max) => fc.double({ min, max, noNaN: true });
    const scenes = fc.record({
      scale: real(-3, 5).map((power) => 10 ** power),
      shape: fc.tuple(real(0.05, 1), real(0.05, 1), real(0.05, 1)),
      aspect: real(0.4, 3),
      theta: real(-4, 4),
      phi: real(0.1, 1.57),
      padding: real(0, 0.3),
      isFlat: fc.boolean(),
      up: fc.constantFrom([0, 1, 0], [0, 0, 1]),
    });
    const fits = fc.property(scenes, ({ scale, shape, aspect, padding, isFlat, up, ...orbit }) => {
      const camera = isFlat
        ? new OrthographicCamera(-300 * aspect, 300 * aspect, 300, -300, 0.1, 1000)
        : new PerspectiveCamera(50, aspect, 0.1, 1000);
      const { handle, step, destroy } = createScene({ camera, orbit, view: { up } });
      step();
      const angle = camera.quaternion.clone();
      const box = boxOf(
        shape.map((side) => side * scale),
        [3 * scale, -scale, 0]
      );
      void handle.fit(box, { padding, duration: 0.1 });
      step(7);
      const corners = cornersOf(box).map((corner) => corner.project(camera));
      destroy();
      const reach = Math.max(...corners.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
      expect(reach).toBeCloseTo(1 - 2 * padding, 6);
      expect(Math.max(...corners.map(({ z }) => Math.abs(z)))).toBeLessThan(1);
      expect(camera.quaternion.angleTo(angle)).toBeLessThan(1e-6);
    });
    fc.assert(fits, { seed: 7, numRuns: 300 });
  });

  it('measures an object where it stands in the world', () => {
    const mesh = new Mesh(new BoxGeometry(2, 1, 1));
    const parent = new Group().add(mesh);
    parent.position.x = 10;
    parent.scale.setScalar(2);
    const camera = new PerspectiveCamera(60, 2);
    const { handle, step } = createScene({ camera, orbit: FRONT });
    void handle.fit(mesh, TIGHT);
    step();
    expectNear(camera.position, [10, 0, 2.732]);
  });

  it('puts the limits and clip planes back on reset()', () => {
    const { handle, camera, step, orbit } = createScene();
    void handle.fit(new Sphere(new Vector3(), 1000), { padding: 0 });
    step(300);
    expect(camera.position.length()).toBeCloseTo(2000, 6);
    expect(camera.far).toBeGreaterThan(3000);
    void handle.reset();
    step(400);
    expect([camera.near, camera.far]).toEqual([0.1, 1000]);
    expect([orbit().radius, orbit().radiusMin, orbit().radiusMax]).toEqual([20, 5, 200]);
  });

  it('keeps to a limit that the user gave', () => {
    const { handle, step, orbit } = createScene({ orbit: { radiusMax: 50 } });
    void handle.fit(new Sphere(new Vector3(), 1000), TIGHT);
    step();
    expect(orbit().radius).toBe(50);
  });

  it('refuses what it cannot frame', () => {
    const { handle } = createScene();
    expect(() => handle.fit(new Group())).toThrow('fit() subject is empty');
    expect(() => handle.fit(new Box3())).toThrow('fit() subject is empty');
    expect(() => handle.fit(null as never)).toThrow('Pass an Object3D, a Box3 or a Sphere');
    expect(() => handle.fit(boxOf([1, 1, 1]), { padding: 0.5 })).toThrow('padding is 0.5');
  });
});

describe('with Z up', () => {
  function fromX() {
    const camera = new PerspectiveCamera(30, 1);
    camera.position.set(10, 0, 0);
    const orbit = { startFromCamera: true, halfLife: 0 };
    const scene = createScene({ camera, orbit, view: { up: [0, 0, 1] } });
    scene.step();
    return scene;
  }

  it('orbits round Z with no roll', () => {
    const { camera, input, step } = fromX();
    input({ isDragging: true, deltaX: -Math.PI / 2 / 0.005 });
    step();
    expectNear(camera.position, [0, 10, 0]);
    expectNear(new Vector3(0, 1, 0).applyQuaternion(camera.quaternion), [0, 0, 1]);
  });

  it('fits a box from +x', () => {
    const { camera, handle, step } = fromX();
    void handle.fit(new Box3(new Vector3(-10, -40, 0), new Vector3(10, 40, 5)), TIGHT);
    step();
    expectNear(handle.target, [0, 0, 2.5]);
    expectNear(camera.position, [159.282, 0, 2.5]);
  });
});
