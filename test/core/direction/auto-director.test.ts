import fc from 'fast-check';
import {
  applySnapshot,
  AutoDirectorState,
  CameraShot,
  CameraView,
  setOptions,
  takeSnapshot,
} from 'koota-camera/core';
import { createCameraTest } from 'koota-camera/testing';
import {
  BoxGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Raycaster,
  Vector3,
} from 'three';
import { expect, it, onTestFinished } from 'vitest';
import { captureWarnings } from '../../support/scene';

const material = new MeshBasicMaterial({ side: DoubleSide });
const box = (x, z, width, depth) =>
  new Mesh(new BoxGeometry(width, 6, depth).translate(x, 3, z), material);

function direct(shots, options = {}) {
  const test = createCameraTest();
  onTestFinished(test.dispose);
  const target = new Vector3(0, 1, 0);
  setOptions(test.view, CameraView, { target, blend: { duration: 0 } });
  for (const name in shots) test.world.spawn(CameraShot({ name, lookAt: target, ...shots[name] }));
  test.view.add(AutoDirectorState({ shots: Object.keys(shots), ...options }));
  test.step();
  return { ...test, target, live: () => test.handle.getState().liveShot };
}

const NORTH = { position: [0, 2, -10], priority: 1 };
const SOUTH = { position: [0, 2, 10] };

it('among walls, the live shot sees the subject whenever one has for 0.3 s, and choices are held', () => {
  const spot = fc
    .tuple(fc.integer({ min: -200, max: 200 }), fc.integer({ min: -200, max: 200 }))
    .map(([x, z]) => [x / 10.1, z / 10.1]);
  const scenes = fc.tuple(
    fc.array(fc.tuple(spot, fc.boolean()), { minLength: 6, maxLength: 10 }),
    fc.array(fc.tuple(spot, fc.nat(2), fc.boolean()), { minLength: 2, maxLength: 25 })
  );
  const tally = { changes: 0, losses: 0 };
  const holds = fc.property(fc.noBias(scenes), ([walls, stands]) => {
    const level = new Group().add(
      ...walls.map(([[x, z], isWide]) => box(x, z, isWide ? 9 : 0.5, isWide ? 0.5 : 9))
    );
    const shots = stands.map(([[x, z], priority, isFixed]) => ({
      position: [x, 3, z],
      priority,
      ...(isFixed && { lookAt: undefined }),
    }));
    const { step, target, live, dispose } = direct({ ...shots }, { colliders: level, hold: 1 });
    const sees = ({ position, ...shot }) => {
      const camera = new PerspectiveCamera(60, 4 / 3);
      camera.position.fromArray(position);
      if (!('lookAt' in shot)) camera.lookAt(target);
      camera.updateMatrixWorld();
      const { x, y, z } = target.clone().project(camera);
      const way = target.clone().sub(camera.position);
      const ray = new Raycaster(camera.position, way.clone().normalize(), 0, way.length());
      return (
        Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1 &&
        ray.intersectObject(level).length === 0
      );
    };
    const seenFor = shots.map(() => 0);
    let held = { name: live(), frames: 0 };
    try {
      for (let frame = 1; frame <= 400; frame++) {
        target.set(15 * Math.sin(frame / 67), 1, 15 * Math.sin(frame / 43));
        step();
        shots.forEach((shot, i) => (seenFor[i] = sees(shot) ? seenFor[i] + 1 / 60 : 0));
        if (Math.max(...seenFor) >= 0.3) expect(seenFor[live()]).toBeGreaterThan(0);
        held.frames++;
        if (live() === held.name) continue;
        if (seenFor[held.name] > 0) expect(held.frames).toBeGreaterThanOrEqual(60);
        tally[seenFor[held.name] > 0 ? 'changes' : 'losses']++;
        held = { name: live(), frames: 0 };
      }
    } finally {
      dispose();
    }
  });
  fc.assert(holds, { seed: 18, numRuns: 12 });
  expect(Math.min(tally.changes, tally.losses)).toBeGreaterThan(3);
});

it('prefers priority, leaves a hidden subject at once, and comes back after the hold', () => {
  const wall = box(0, 0, 4, 1);
  wall.position.set(50, 0, -5);
  const { step, live, handle } = direct({ south: SOUTH, north: NORTH }, { colliders: wall });
  expect(live()).toBe('north');
  wall.position.x = 0;
  step();
  expect(live()).toBe('south');
  wall.position.x = 50;
  const snapshot = takeSnapshot(handle);
  for (let replay = 0; replay < 2; replay++) {
    step(2);
    expect(live()).toBe('south');
    step(0.5);
    expect(live()).toBe('north');
    applySnapshot(handle, snapshot);
  }
});

it('does not go back to a shot that only glimpses the subject', () => {
  const wall = box(0, -5, 4, 1);
  const { step, live } = direct({ south: SOUTH, north: NORTH }, { colliders: wall, hold: 0 });
  for (let glimpse = 0; glimpse < 20; glimpse++) {
    wall.position.x = glimpse % 2 ? 0 : 50;
    step(0.15);
    expect(live()).toBe('south');
  }
});

it('ranks by score, which is told the quality', () => {
  const told = {};
  const score = (name, quality) => ((told[name] = quality), name === 'south' ? 9 : quality);
  const away = { position: [0, 2, -10], lookAt: undefined };
  const { live } = direct({ north: NORTH, south: SOUTH, away }, { score });
  expect(live()).toBe('south');
  expect(told).toEqual({ north: expect.closeTo(1, 9), south: expect.closeTo(1, 9), away: 0 });
});

it('takes in a shot that mounts late, replaces one that goes, and lets all go with it', () => {
  const warnings = captureWarnings();
  const { world, view, step, live, target } = direct(
    { south: SOUTH },
    { shots: ['south', 'north'], hold: 0 }
  );
  step();
  expect(warnings).toEqual([expect.stringMatching(/names "north"/)]);
  const north = world.spawn(CameraShot({ name: 'north', lookAt: target, active: false, ...NORTH }));
  step(0.5);
  expect(live()).toBe('north');
  north.destroy();
  step();
  expect(live()).toBe('south');
  world.spawn(CameraShot({ name: 'other', priority: -1 }));
  setOptions(view, AutoDirectorState, { shots: ['other'] });
  view.remove(AutoDirectorState);
  step();
  expect(live()).toBe('south');
});

it('does not count a sight from before the hold towards a shot’s 0.3 s', () => {
  const wall = box(0, 0, 4, 1);
  wall.position.set(0, 0, 50);
  const score = (name, quality) => quality && (name === favourite ? 2 : 1);
  let favourite = 'south';
  const { step, live } = direct(
    { south: SOUTH, north: NORTH },
    { colliders: wall, hold: 1, score }
  );
  favourite = 'north';
  wall.position.z = -5;
  step(0.95);
  wall.position.z = 50;
  step(0.2);
  expect(live()).toBe('south');
  step(0.3);
  expect(live()).toBe('north');
});

it('leaves a shot whose subject goes under the insets', () => {
  const fixed = { position: [0, 1, 10], lookAt: undefined, priority: 1 };
  const { view, step, target, live } = direct({ fixed, south: SOUTH });
  setOptions(view, CameraView, { insets: { bottom: 300 } });
  for (let frame = 0; frame < 120; frame++) step();
  expect(live()).toBe('fixed');
  // At 10 units, a 60° lens shows 11.5 in 600 px. The free half ends 2.9 below its middle.
  target.y -= 4;
  step();
  step();
  expect(live()).toBe('south');
});

it('goes on looking for a lost subject while the game is paused', () => {
  const { view, target, step, live } = direct(
    { north: NORTH, south: SOUTH },
    { colliders: box(0, -3, 40, 1) }
  );
  setOptions(view, CameraView, { timeScale: 0 });
  target.z = -3;
  step(0.2);
  expect(live()).toBe('south');
  target.z = -5;
  step(0.2);
  expect(live()).toBe('north');
});
