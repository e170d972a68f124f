import { Vector3 } from 'three';
import { expect, it, onTestFinished } from 'vitest';
import { createRandomPlay, FRAMES_PER_MINUTE } from '../../bench/random-play';
import { createDomScene } from '../support/dom';
import { captureWarnings, expectNear } from '../support/scene';
import { isFiniteCamera, pixelOf } from '../support/seen';

it('an hour of random play keeps the camera finite, with no warning and nothing piled up', () => {
  const warnings = captureWarnings();
  const { world, camera, handle, shots, frame } = createRandomPlay(1);
  onTestFinished(() => world.destroy());
  const others = world.entities.length;
  const seen = new Set<unknown>();
  for (let i = 0; i < 60 * FRAMES_PER_MINUTE; i++) {
    frame();
    if (!isFiniteCamera(camera)) expect.fail(`The camera is not finite in frame ${i}.`);
    if (i % 100 === 0) seen.add(handle.getState().perspectiveId);
  }
  expect(seen).toEqual(new Set(['orbit', 'chase', 'elastic', 'first-person']));
  expect(warnings).toEqual([]);
  expect(world.entities).toHaveLength(others + shots.length);
  expect(handle.getState().actionCount).toBeLessThan(10);
});

it('is steady on a target 1e7 units out, and comes to rest there', () => {
  const target = new Vector3(1e7, 0, -1e7);
  let rests = 0;
  const view = { target, onRest: () => rests++ };
  const { camera, mouse, step } = createDomScene({ view, orbit: { snapBack: true } });
  mouse.drag(100, 100, 300, 20);
  for (let frame = 0; frame < 60; frame++) {
    target.x += 0.013;
    step(1, frame % 2 ? 0.008 : 0.033);
    expectNear(pixelOf(target, camera), [400, 300, 0], 0.01);
  }
  mouse.drag(400, 300, 90, 20, { shiftKey: true });
  step(600);
  expect(rests).toBe(1);
  expectNear(pixelOf(target, camera), [400, 300, 0], 0.01);
});

it('adds up 1,000 pointer events and 1,000 wheel events in one frame', () => {
  const { mouse, wheel, step, orbit } = createDomScene({ orbit: { theta: 0, halfLife: 0 } });
  mouse.down(0, 100);
  for (let x = 1; x <= 1000; x++) {
    mouse.move(x / 2, 100);
    wheel(0.5);
  }
  step();
  expect(orbit().theta).toBeCloseTo(-2.5, 9);
  expect(orbit().radius).toBeCloseTo(20 * Math.exp(0.5), 9);
});

it('eases by the time that passed over frames of 0, 1 µs and 60 s', () => {
  const { step, orbit, setOrbit } = createDomScene({ orbit: { halfLife: 0.11 } });
  setOrbit({ radius: 10 });
  step(100, 0);
  step(10_000, 1e-6);
  step(1, 60);
  expect(orbit().radius).toBeCloseTo(15, 6);
});
