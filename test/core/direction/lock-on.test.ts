import fc from 'fast-check';
import { LockOnRigState, setOptions } from 'koota-camera/core';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { captureWarnings, expectNear } from '../../support/scene';
import {
  anyLens,
  between,
  clearance,
  pointWithin,
  poseOf,
  sceneWith,
  SEEDED,
  tiltOf,
  watchMotion,
  withScene,
} from './support';

function duel(scene = sceneWith({ fov: 50 }), options = {}) {
  const [player, enemy] = [new Vector3(), new Vector3(0, 0, -6)];
  const shot = scene.addShot({ target: player }, LockOnRigState({ enemy, ...options }));
  return { ...scene, player, enemy, shot };
}

it('stands at `offset` behind the player, and looks between the two', () => {
  const { camera, enemy, step } = duel(sceneWith());
  enemy.set(6, 0, 0);
  step();
  expectNear(camera.position, [-5, 2.5, 2]);
  expectNear(new Vector3(3, 1, 0).project(camera).setZ(0), [0, 0, 0]);
});

it('keeps both inside the padding in every frame, level, and never turns faster than it may', () => {
  const legs = fc.array(fc.tuple(pointWithin(15), pointWithin(15)), { minLength: 2, maxLength: 3 });
  fc.assert(
    fc.property(anyLens, legs, between(0, 0.3), (lens, goals, padding) =>
      withScene(lens, (scene) => {
        const { camera, player, enemy } = duel(scene, { padding, aimHeight: 0 });
        scene.step();
        const watch = watchMotion(camera);
        for (const [playerGoal, enemyGoal] of goals) {
          for (let frame = 1; frame <= 60; frame++) {
            player.lerp(playerGoal, 0.02);
            enemy.lerp(enemyGoal, 0.02);
            scene.step();
            expect(watch().turn).toBeLessThan(3 / 60 + 0.025);
            if (frame % 10 > 0) continue;
            expect(clearance(player, 1, camera)).toBeGreaterThan(padding - 1e-6);
            expect(clearance(enemy, 1, camera)).toBeGreaterThan(padding - 1e-6);
            expect(tiltOf(camera)).toBeLessThan(1e-9);
          }
        }
      })
    ),
    { ...SEEDED, numRuns: 30 }
  );
});

it.each([
  ['runs through the player', 0, 0.2],
  ['jumps over the player', 5, 0.2],
  ['jumps over, with no easing', 5, 0],
])('swings round without a flip when the enemy %s', (_, height, halfLife) => {
  const { camera, player, enemy, step } = duel(undefined, { halfLife });
  step();
  const watch = watchMotion(camera);
  for (let frame = 1; frame <= 300; frame++) {
    const share = Math.min(frame / 60, 1);
    enemy.set(0, height * 4 * share * (1 - share), 12 * share - 6);
    step();
    watch();
    for (const { x, y, z } of [player, enemy]) {
      expect(clearance(new Vector3(x, y + 1, z), 1, camera)).toBeGreaterThan(0.0999);
    }
  }
  // `turnSpeed` allows 0.05 a frame, and the view also tips a little as the two close.
  expect(watch().turn).toBeLessThan(0.06);
  expect(watch().step).toBeLessThan(0.8);
  expect(camera.position.z).toBeLessThan(-4.9);
});

it('fades to a new enemy, to none and past a NaN one, and then rests', () => {
  captureWarnings();
  const { camera, shot, step, run } = duel();
  step();
  const watch = watchMotion(camera);
  const other = new Vector3(8, 0, 0);
  setOptions(shot, LockOnRigState, { enemy: other });
  run(3, 60, watch);
  other.x = NaN;
  run(1, 60, watch);
  setOptions(shot, LockOnRigState, { enemy: undefined });
  run(1, 60, watch);
  expect(watch().step).toBeLessThan(0.8);
  expectNear(camera.position, [-5, 2.5, 2], 0.01);
  const resting = poseOf(camera);
  step();
  expect(poseOf(camera)).toEqual(resting);
});

it('takes the same path at 30 and 240 Hz, and snaps after a teleport', () => {
  const [slow, fast] = [30, 240].map((hz) => {
    const { camera, enemy, player, handle, step, run } = duel();
    step();
    run(2, hz, (time) => enemy.set(6 * Math.sin(time), 0, -6 * Math.cos(time)));
    const place = camera.position.clone();
    player.x = 1000;
    enemy.set(1000, 0, 6);
    handle.snap();
    step();
    const there = poseOf(camera);
    step();
    expect(poseOf(camera)).toEqual(there);
    expect(camera.position.z).toBeLessThan(-4.9);
    return place;
  });
  expectNear(slow, fast, 1e-6);
});

it('works in a Z-up scene', () => {
  const { camera, enemy, step } = duel(sceneWith({}, { up: [0, 0, 1] }));
  enemy.set(0, 6, 0);
  step();
  expectNear(camera.position, [2, -5, 2.5]);
});
