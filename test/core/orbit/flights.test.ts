import fc from 'fast-check';
import { defineModifier, type Flight } from 'koota-camera/core';
import { OrthographicCamera, Sphere, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { velocityBreak } from '../../../bench/feel/velocity';
import { createScene, expectNear } from '../../support/scene';

const FREE = { phiMin: 0, phiMax: Math.PI, radiusMin: 0 };
const RISE = { duration: 2, path: 'rise' } as const;
const EVEN = { ...RISE, ease: 'linear' } as const;

function startAt(position, target, orbit = {}, rest = {}) {
  const scene = createScene({ orbit: { ...FREE, ...orbit }, ...rest });
  void scene.handle.flyTo({ position, target }, { immediate: true });
  scene.step();
  return scene;
}

function expectBetween(value: number, a: number, b: number) {
  expect(value).toBeGreaterThan(Math.min(a, b) - 0.01);
  expect(value).toBeLessThan(Math.max(a, b) + 0.01);
}

describe('an arc', () => {
  it.each([{}, { duration: 1 }, RISE])('stays at eye height, with %j', (options) => {
    const { handle, camera, run } = startAt([0, 1.7, 30], [0, 6, 0]);
    void handle.flyTo({ position: [0, 1.7, 4], target: [0, 6, 0] }, options);
    run(2, 60, () => expect(camera.position.y).toBeCloseTo(1.7, 2));
    expectNear(camera.position, [0, 1.7, 4], 1e-9);
  });

  it('keeps its height and its distance between those of its ends, whichever way is up', () => {
    const number = fc.integer({ min: -40, max: 40 });
    const point = fc.tuple(number, number, number).map((xyz) => new Vector3(...xyz));
    const up = fc.constantFrom(new Vector3(0, 1, 0), new Vector3(0, 0, 1));
    const property = fc.property(point, point, point, point, up, (from, a, to, b, up) => {
      fc.pre(from.distanceTo(a) > 1 && to.distanceTo(b) > 1);
      const { handle, camera, run, destroy } = startAt(from, a, {}, { view: { up } });
      void handle.flyTo({ position: to, target: b }, { duration: 1 });
      run(1, 20, () => {
        expectBetween(camera.position.dot(up), from.dot(up), to.dot(up));
        const distance = camera.position.distanceTo(handle.target);
        expectBetween(distance, from.distanceTo(a), to.distanceTo(b));
      });
      destroy();
    });
    fc.assert(property, { seed: 14, numRuns: 100 });
  });

  it('sets off gently from straight above', () => {
    const { handle, camera, run } = startAt([0, 10, 0], [0, 0, 0]);
    const places = [camera.position.clone()];
    void handle.flyTo({ position: [0, 10, 60], target: [0, 0, 0] }, { duration: 1 });
    run(1.1, 480, () => places.push(camera.position.clone()));
    expect(velocityBreak(places)).toBeLessThan(0.15);
  });

  it('keeps the size of a subject while the radius and the zoom change together', () => {
    const { handle, camera, run } = startAt([0, 0, 10], [0, 0, 0]);
    void handle.restore({ ...handle.save(), radius: 40, zoom: 4 });
    run(1, 60, () => expect(camera.position.length() / camera.zoom).toBeCloseTo(10, 2));
  });
});

describe("path: 'rise'", () => {
  it('follows the formulas of van Wijk and Nuij, and takes its time from them', async () => {
    const { handle, run, orbit, step } = startAt([0, 6, 8], [0, 0, 0]);
    const [rho, u, w] = [1.42, 2000, 20 * Math.tan(Math.PI / 6)];
    const r0 = -Math.asinh((rho ** 4 * u * u) / (2 * w * rho ** 2 * u));
    const length = (-2 * r0) / rho;
    let hasArrived = false;
    const options = { path: 'rise', duration: 'auto', ease: 'linear' } as const;
    void handle.flyTo({ target: [u, 0, 0] }, options).then(() => (hasArrived = true));
    run(2);
    const angle = rho * 2 * 1.2 + r0;
    expect(orbit().radius).toBeCloseTo((10 * Math.cosh(r0)) / Math.cosh(angle), 6);
    const travelled = (w / rho ** 2) * (Math.cosh(r0) * Math.tanh(angle) - Math.sinh(r0));
    expect(handle.target.x).toBeCloseTo(travelled, 6);
    step(Math.floor((length / 1.2) * 60) - 120);
    await Promise.resolve();
    expect(hasArrived).toBe(false);
    step();
    await Promise.resolve();
    expect([hasArrived, orbit().radius, handle.target.x]).toEqual([true, 10, u]);
  });

  it('magnifies at an even rate, in dollyTo and in fit', () => {
    const { handle, run, orbit } = startAt([0, 0, 100], [0, 0, 0]);
    void handle.dollyTo(1, EVEN);
    run(1);
    expect(orbit().radius).toBeCloseTo(10, 6);
    run(1);
    void handle.fit(new Sphere(new Vector3(), 30), EVEN);
    run(1);
    expect(orbit().radius).toBeCloseTo(Math.sqrt(orbit().targetRadius), 6);
  });

  it('takes the default limit and the far plane along, and gives both back', () => {
    const { handle, run, orbit, camera } = startAt([0, 6, 8], [0, 0, 0]);
    void handle.flyTo({ target: [2000, 0, 0] }, RISE);
    run(1);
    expect(orbit().radius).toBeGreaterThan(1700);
    expect(camera.far).toBeGreaterThan(4 * orbit().radius);
    run(1.1);
    expect([orbit().radiusMax, camera.near, camera.far]).toEqual([200, 0.1, 1000]);
  });

  it('stays where the user stops it', () => {
    const { handle, run, orbit, camera, input } = startAt([0, 6, 8], [0, 0, 0]);
    void handle.flyTo({ target: [2000, 0, 0] }, RISE);
    run(1);
    input({ scrollDelta: -1 });
    run(2);
    expect(Math.min(orbit().radius, camera.far / 4)).toBeGreaterThan(1700);
  });

  it('curves under a limit that the app gave', () => {
    const { handle, run, orbit } = startAt([0, 6, 8], [0, 0, 0], { radiusMax: 100 });
    void handle.flyTo({ target: [2000, 0, 0] }, RISE);
    run(2, 60, () => expect(orbit().radius).toBeLessThan(100));
    expect(handle.target.x).toBe(2000);
  });

  it('zooms an orthographic camera out, and leaves its radius', () => {
    const camera = new OrthographicCamera(-5, 5, 5, -5);
    const { handle, run, orbit } = startAt([0, 6, 8], [0, 0, 0], {}, { camera });
    void handle.flyTo({ target: [2000, 0, 0] }, RISE);
    run(1);
    // By hand: the widest view is √(1 + b²) times the first, with b = 1.42² · 2000 / 20.
    expect(1 / camera.zoom).toBeCloseTo(201.64, 2);
    expect(orbit().radius).toBeCloseTo(10, 9);
  });

  it('does not draw a camera that looks up back into the ground', () => {
    const { handle, run, camera } = startAt([0, 1.7, 8], [0, 6, 0]);
    void handle.flyTo({ target: [500, 6, 0] }, RISE);
    run(2, 60, () => expect(camera.position.y).toBeCloseTo(1.7, 6));
  });

  it('arrives from a radius of 0, and when it has nowhere to go', async () => {
    const { handle, run, camera } = startAt([0, 0, 0], [0, 0, 0]);
    for (let twice = 0; twice < 2; twice++) {
      const result = handle.dollyTo(5, { path: 'rise', duration: 'auto' });
      run(1);
      expect(await result).toBe('arrived');
      expect(camera.position.length()).toBeCloseTo(5, 9);
    }
  });

  it('names a bad path or duration', () => {
    const { handle } = startAt([0, 0, 5], [0, 0, 0]);
    expect(() => handle.dollyTo(5, { path: 'up' } as never)).toThrow('dollyTo() path is "up"');
    expect(() => handle.dollyTo(5, { duration: '1' } as never)).toThrow('duration is "1"');
  });
});

it.each([{ duration: 2 }, RISE])('a modifier can see along a flight with %j', (options) => {
  let flight: Flight | null = null;
  const Watcher = defineModifier({
    id: 'watcher',
    defaults: () => ({}),
    update: (ctx) => void (flight = ctx.flight),
  });
  const { handle, run, camera } = startAt([0, 2, 8], [0, 6, 0], {}, { traits: [Watcher] });
  void handle.flyTo({ position: [70, 2, 30], target: [50, 6, 0] }, options);
  run(0.5);
  const focus = new Vector3();
  expectNear(flight!.locate(1, new Vector3(), focus), [70, 2, 30], 1e-9);
  expectNear(focus, [50, 6, 0], 1e-9);
  const halfWay = flight!.locate(0.5, new Vector3());
  run(0.5);
  expect(flight!.progress).toBeCloseTo(0.5, 9);
  expectNear(camera.position, halfWay, 1e-6);
  run(1.1);
  expect(flight).toBeNull();
});
