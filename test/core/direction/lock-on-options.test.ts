import { CameraShot, LockOnRigState, setOptions } from 'koota-camera/core';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createScene, EXACT, expectNear } from '../../support/scene';

function createDuel(options = {}, shotOptions = {}) {
  const enemy = new Vector3(0, 0, -6);
  const view = { target: new Vector3(), blend: { duration: 0 } };
  const scene = createScene({ view, orbit: { ...EXACT, theta: 1 } });
  const shot = scene.addShot(shotOptions, LockOnRigState({ enemy, offset: [0, 1, 5], ...options }));
  scene.step(2);
  return { ...scene, enemy, shot };
}

it.each([30, 240])('looks aside as far as lookRange, and springs back, at %i Hz', (hz) => {
  const { input, step, run, handle } = createDuel({ lookRange: 0.5, halfLife: 0.3 });
  input({ isDragging: true, deltaX: 100 });
  step();
  expect(handle.yaw).toBeCloseTo(-0.3, 9);
  input({ deltaX: 900 });
  run(1, hz);
  expect(handle.yaw).toBeCloseTo(-0.5, 9);
  input({ isDragging: false });
  // It waits for 0.2 s.
  run(0.5, hz);
  expect(handle.yaw).toBeCloseTo(-0.25, 6);
  run(4, hz);
  expect(handle.yaw).toBeCloseTo(0, 12);
});

it('looks aside and springs back while the game stands still', () => {
  const { input, step, run, handle, setView } = createDuel({ lookRange: 0.5 });
  setView({ timeScale: 0 });
  input({ isDragging: true, deltaX: 100 });
  step();
  expect(handle.yaw).toBeCloseTo(-0.3, 9);
  input({ isDragging: false });
  run(3);
  expect(handle.yaw).toBeCloseTo(0, 9);
});

it('takes no look by default', () => {
  const { input, step, handle } = createDuel();
  input({ isDragging: true, deltaX: 100 });
  step();
  expect(handle.yaw).toBeCloseTo(0, 12);
});

it('stands no farther than distanceMax, with the player at the same place on screen', () => {
  const [free, held] = [Infinity, 8].map((distanceMax) => {
    const { enemy, step, camera } = createDuel({ distanceMax });
    enemy.set(0, 30, -20);
    step(60);
    camera.updateMatrixWorld();
    return { distance: camera.position.length(), seen: new Vector3().project(camera).setZ(0) };
  });
  expect(free.distance).toBeGreaterThan(15);
  expect(held.distance).toBeCloseTo(8, 9);
  expectNear(held.seen, free.seen, 1e-9);
});

it('with inheritHeading, swings from the outgoing heading and hands its own back', () => {
  const { shot, step, run, handle, enemy } = createDuel(
    { inheritHeading: true, offset: [2, 1, 5] },
    { active: false }
  );
  setOptions(shot, CameraShot, { active: true });
  step();
  expect(handle.yaw).toBeCloseTo(1, 9);
  enemy.set(6, 0, 0);
  run(5);
  const { yaw } = handle;
  expect(yaw).toBeCloseTo(-Math.PI / 2 + Math.atan2(2, 8), 4);
  setOptions(shot, CameraShot, { active: false });
  step(2);
  expect(handle.yaw).toBeCloseTo(yaw, 6);
});

it.each([{ lookRange: 45 }, { distanceMax: 0 }, { inheritHeading: 1 }])('refuses %j', (options) => {
  const { shot } = createDuel();
  expect(() => setOptions(shot, LockOnRigState, options as never)).toThrow(Object.keys(options)[0]);
});
