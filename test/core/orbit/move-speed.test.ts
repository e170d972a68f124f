import { applySnapshot, CameraOrbit, panBy, rotateBy, takeSnapshot } from 'koota-camera/core';
import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { velocityBreak } from '../../../bench/feel/velocity';
import { createScene } from '../../support/scene';

const LEVEL = Math.PI / 2;
const SECOND = { duration: 1 };

function start(orbit = {}, rest = {}) {
  const scene = createScene({ orbit: { theta: 0, phi: 1, radius: 10, ...orbit }, ...rest });
  scene.step();
  const places: Vector3[] = [];
  const { camera } = scene;
  const note = () => places.push(camera.position.clone().setY(camera.position.y + camera.zoom));
  return { ...scene, places, film: (seconds: number) => scene.run(seconds, 480, note) };
}

describe('a move with no duration', () => {
  it.each([30, 240])('is critically damped at %i Hz', (hz) => {
    const { handle, orbit, run } = start({ halfLife: 0.2 });
    void handle.dollyTo(20);
    run(0.2, hz);
    expect(orbit().radius).toBeCloseTo(15, 9);
    run(0.2, hz);
    // By hand: (1 + 2 · 1.67835) · e^(−2 · 1.67835) of the gap is left.
    expect(orbit().radius).toBeCloseTo(20 - 1.5183, 3);
  });

  it('eases on from a goal that the app writes meanwhile', () => {
    const { handle, entity, film, places, orbit } = start();
    void handle.dollyTo(20);
    film(0.2);
    entity.set(CameraOrbit, { targetRadius: 8 });
    film(2);
    expect(velocityBreak(places)).toBeLessThan(0.15);
    expect(orbit().radius).toBe(8);
  });
});

describe('the camera keeps its velocity', () => {
  it.each([
    ['a timed move', ({ handle }) => handle.dollyTo(6, SECOND)],
    ['an easeOut move', ({ handle }) => handle.dollyTo(6, { duration: 1, ease: 'easeOut' })],
    ['a move with no duration', ({ handle }) => handle.dollyTo(6)],
    ['reset()', ({ handle }) => handle.reset()],
    ['a changed radius option', ({ setOrbit }) => setOrbit({ radius: 12 })],
  ])('when %s replaces a timed move', (_, replace) => {
    const scene = start();
    void scene.handle.dollyTo(20, SECOND);
    scene.film(0.5);
    replace(scene);
    scene.film(2);
    expect(velocityBreak(scene.places)).toBeLessThan(0.15);
  });

  it.each([{}, SECOND])('when a move with %j takes over from autoRotate', (options) => {
    const { handle, run, film, places } = start({ autoRotate: true, autoRotateSpeed: 2 });
    run(1);
    film(0.1);
    void rotateBy(handle, 0.1, 0, options);
    film(1.5);
    expect(velocityBreak(places)).toBeLessThan(0.15);
  });

  it('when a zoom is sent back', () => {
    const { handle, film, places } = start();
    void handle.zoomTo(3);
    film(0.1);
    void handle.zoomTo(1);
    film(1);
    expect(velocityBreak(places)).toBeLessThan(0.15);
  });

  it.each([{ halfLife: 1 }, { duration: 3 }])('and brakes before a limit, with %j', (options) => {
    const { handle, film, places } = start({ radiusMax: 20, halfLife: options.halfLife });
    void handle.dollyTo(20, { duration: 0.5 });
    film(0.3);
    void handle.dollyTo(19.9, { duration: options.duration });
    film(3);
    expect(velocityBreak(places)).toBeLessThan(0.15);
  });

  it('without swinging far past, when a slow move replaces a fast one', () => {
    const { handle, run, orbit } = start();
    void handle.dollyTo(30, SECOND);
    run(0.5);
    void handle.dollyTo(10, { duration: 20 });
    // By hand: 30 a second, given back in 0.6 s, goes 30 · 0.6 · 4/27 = 2.67 farther.
    run(20, 30, () => expect(orbit().radius).toBeLessThan(22.7));
  });
});

describe('a move that is sent again', () => {
  it.each([{}, SECOND, { duration: 'auto', path: 'rise' }])('goes on, with %j', async (options) => {
    const [once, often] = [start(), start()];
    const goal = { position: [30, 4, 9], target: [25, 0, 0] };
    const results = [once.handle.flyTo(goal, options)];
    for (let frame = 0; frame < 30; frame++) {
      results.push(often.handle.flyTo(goal, options));
      for (const { step } of [once, often]) step();
      expect(often.camera.position).toEqual(once.camera.position);
    }
    for (const { run } of [once, often]) run(3);
    expect(new Set(await Promise.all(results))).toEqual(new Set(['arrived']));
  });

  it('takes a new duration', async () => {
    const { handle, run, orbit } = start();
    const slow = handle.dollyTo(20, { duration: 10 });
    run(0.5);
    void handle.dollyTo(20, SECOND);
    run(1);
    expect([await slow, orbit().radius]).toEqual(['interrupted', 20]);
  });
});

describe('input during a move', () => {
  const WHEEL = { scrollDelta: 100 };
  const ACROSS = { isDragging: true, deltaX: 20 };
  const DOWN = { isDragging: true, deltaY: 20 };
  const turn = (handle) => rotateBy(handle, LEVEL, 0, SECOND);
  const dolly = (handle) => handle.dollyTo(20, SECOND);
  const pan = (handle) => panBy(handle, 5, 0, SECOND);
  const rise = (handle) => handle.flyTo({ target: [99, 0, 0] }, { ...SECOND, path: 'rise' });

  it.each([
    ['a turn', WHEEL, 'arrived', turn, {}],
    ['a turn', DOWN, 'arrived', turn, {}],
    ['a turn', ACROSS, 'interrupted', turn, {}],
    ['a dolly', ACROSS, 'arrived', dolly, {}],
    ['a dolly', WHEEL, 'interrupted', dolly, {}],
    ['a pan', WHEEL, 'arrived', pan, {}],
    ['a pan, with zoomToCursor,', WHEEL, 'interrupted', pan, { zoomToCursor: true }],
    [
      'a pan, with a button that pans,',
      DOWN,
      'interrupted',
      pan,
      { mouseButtons: { left: 'pan' } },
    ],
    ['a rise', ACROSS, 'arrived', rise, {}],
    ['a rise', WHEEL, 'interrupted', rise, {}],
  ])('%s that meets %j has %s', async (_, values, result, move, options) => {
    const { handle, run, input } = start(options);
    const promise = move(handle);
    run(0.5);
    input(values);
    run(1);
    expect(await promise).toBe(result);
  });

  it('has its own effect, and the move ends where it was sent', () => {
    const { handle, run, input, orbit } = start();
    void rotateBy(handle, LEVEL, 0, { duration: 0.4 });
    run(0.2);
    input({ ...WHEEL, ...DOWN });
    run(3);
    expect(orbit().theta).toBe(LEVEL);
    expect(orbit().phi).toBeCloseTo(0.9, 9);
    expect(orbit().radius).toBeCloseTo(10 * Math.exp(0.1), 9);
  });
});

describe('motion ends', () => {
  it.each([
    ['a wide lens', new PerspectiveCamera(90), 1, 10],
    ['a telephoto lens', new PerspectiveCamera(2), 2 * Math.tan(Math.PI / 180), 10],
    ['a tiny scene', new PerspectiveCamera(90, 1, 1e-4, 1), 1, 0.01],
    ['an orthographic lens', new OrthographicCamera(-1, 1, 1, -1), 0.2, 10],
  ])('exactly, by a step under a quarter of a pixel, in %s', async (_, camera, opening, radius) => {
    const { handle, step } = start({ radius, phi: LEVEL }, { camera });
    const result = handle.moveTo([radius, 0, 0]);
    const xs: number[] = [];
    step(70, 1 / 60, () => xs.push(handle.target.x));
    const last = xs.findLast((x) => x !== radius)!;
    expect([await result, xs.at(-1)]).toEqual(['arrived', radius]);
    expect(((radius - last) / (opening * radius)) * 600).toBeLessThan(0.25);
  });
});

it('a snapshot keeps the speed that a rise took over', () => {
  const { handle, run, camera } = start();
  void handle.flyTo({ target: [50, 0, 0] });
  run(0.1);
  void handle.flyTo({ target: [0, 0, 300] }, { duration: 2, path: 'rise' });
  run(0.1);
  const snapshot = takeSnapshot(handle);
  run(0.3);
  const expected = [camera.position.clone(), camera.far];
  run(3);
  applySnapshot(handle, snapshot);
  run(0.3);
  expect([camera.position, camera.far]).toEqual(expected);
});
