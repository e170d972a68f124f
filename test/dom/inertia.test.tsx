import { applySnapshot, takeSnapshot } from 'koota-camera/core';
import { Box3, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createDomScene } from '../support/dom';
import { expectNear } from '../support/scene';
import { eventClock, glide } from './gesture-support';

const START = Math.PI / 4;
/** 200 px at 1,000 px a second. */
const DRAGGED = 200;
/** The integral of 1000 · 2^(−t/0.2). */
const COASTED = (1000 * 0.2) / Math.LN2;
const PAN = { mouseButtons: { left: 'pan' }, snapBack: false };

function flick({ orbit = {}, view = {}, hz = 60, pause = 0, slope = 0, end = 'up' } = {}) {
  const clock = eventClock();
  const scene = createDomScene({ orbit: { inertia: 0.2, ...orbit }, view });
  scene.mouse.down(300, 300);
  glide(scene, clock, 200, hz, (t) => scene.mouse.move(300 + 1000 * t, 300 + 1000 * t * slope));
  clock.now += pause;
  scene.mouse[end](500, 300 + 200 * slope);
  return scene;
}

it.each([30, 240])('a flick turns by its speed times inertia / ln 2, at %i Hz', (hz) => {
  const scene = flick({ hz });
  scene.run(4, hz);
  expect(scene.orbit().theta).toBeCloseTo(START - 0.005 * (DRAGGED + COASTED), 6);
});

it.each([30, 240])('half of the coast is left after one half-life, at %i Hz', (hz) => {
  const scene = flick({ hz, orbit: { halfLife: 0 } });
  scene.run(0.2, hz);
  expect(scene.orbit().theta).toBeCloseTo(START - 0.005 * (DRAGGED + COASTED / 2), 6);
});

it('a slanting flick of the ground ends in the same place at 30 and 240 Hz', () => {
  const [slow, fast, none] = [[30], [240], [240, 0]].map(([hz, inertia = 0.2]) => {
    const scene = flick({ hz, slope: 0.5, orbit: { ...PAN, inertia } });
    scene.run(4, hz);
    scene.stop();
    return scene.camera.position;
  });
  expectNear(slow, fast, 1e-6);
  expect(fast.distanceTo(none)).toBeGreaterThan(5);
});

it('a pan coasts at the speed that the hand had', () => {
  const scene = flick({ orbit: { ...PAN, theta: 0, panSensitivity: 0.01 } });
  scene.run(4);
  expectNear(scene.handle.focus, [-0.01 * (DRAGGED + COASTED), 0, 0], 1e-5);
});

it.each([
  ['a pause before the release', { pause: 70 }],
  ['a cancelled pointer', { end: 'cancel' }],
  ['reduced motion', { view: { reducedMotion: 'always' } }],
  ['no inertia', { orbit: { inertia: 0 } }],
])('nothing coasts with %s', (_, options) => {
  const scene = flick(options);
  scene.run(3);
  expect(scene.orbit().theta).toBeCloseTo(START - 0.005 * DRAGGED, 6);
});

it.each([
  ['thetaMin', { thetaMin: -1, thetaMax: 1 }, (scene) => scene.orbit().theta, -1],
  [
    'panBounds',
    { ...PAN, theta: 0, panBounds: new Box3().expandByPoint(new Vector3()).expandByScalar(10) },
    (scene) => scene.handle.focus.x,
    -10,
  ],
])('a flick stops at %s, with no bounce', (_, orbit, read, limit) => {
  const scene = flick({ orbit });
  let last = Infinity;
  scene.run(4, 60, () => {
    expect(read(scene)).toBeLessThanOrEqual(last);
    last = read(scene);
  });
  expect(last).toBeCloseTo(limit, 9);
});

it('a touch stops it dead, even one that is over before the next frame', () => {
  const scene = flick();
  scene.step(5);
  const { theta } = scene.orbit();
  scene.touch.down(0, 100, 100);
  scene.touch.up(0, 100, 100);
  scene.run(1);
  expect(scene.orbit().theta).toBe(theta);
});

it('a move takes over from it', () => {
  const scene = flick();
  scene.step(5);
  void scene.handle.rotateTo(0, 1, { immediate: true });
  scene.run(1);
  expect(scene.orbit().theta).toBe(0);
});

it('two fingers that lift one after the other flick as a pair', () => {
  const clock = eventClock();
  const orbit = { inertia: 0.2, theta: 0, panSensitivity: 0.01, snapBack: false };
  const scene = createDomScene({ orbit });
  for (const id of [0, 1]) scene.touch.down(id, 200 + 100 * id, 300);
  glide(scene, clock, 200, 60, (t) => {
    for (const id of [0, 1]) scene.touch.move(id, 200 + 100 * id + 1000 * t, 300);
  });
  scene.touch.up(0);
  scene.step();
  clock.now += 16;
  scene.touch.up(1);
  scene.run(4);
  expectNear(scene.handle.focus, [-0.01 * (DRAGGED + COASTED), 0, 0], 1e-5);
  expect(scene.orbit().theta).toBe(0);
});

it('a snapshot holds a flick', () => {
  const scene = flick();
  scene.step(3);
  const snapshot = takeSnapshot(scene.handle);
  scene.run(4);
  const end = scene.camera.position.clone();
  applySnapshot(scene.handle, snapshot);
  scene.run(4);
  expect(scene.camera.position).toEqual(end);
});
