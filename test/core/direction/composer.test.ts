import fc from 'fast-check';
import { FollowRigState, ScreenComposerState, setOptions } from 'koota-camera/core';
import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { captureWarnings, createScene, expectNear, fakeCanvas } from '../../support/scene';
import {
  anyLens,
  between,
  onScreen,
  pointWithin,
  poseOf,
  sceneWith,
  SEEDED,
  tiltOf,
  watchMotion,
  withScene,
} from './support';

const pair = (min: number, max: number) => fc.tuple(between(min, max), between(min, max));
const MODES = ['rotate', 'move'] as const;

/** A shot 10 from the origin: it follows when moving, and stands still when turning. */
function addComposer(scene, target: Vector3, options, shot = {}) {
  const composer = ScreenComposerState(options);
  return options.mode === 'move'
    ? scene.addShot({ target, ...shot }, FollowRigState, composer)
    : scene.addShot({ target, position: [0, 0, 10], ...shot }, composer);
}

it.each([1, 2])(
  'moves just enough to keep the subject in the dead zone, at pixel ratio %i',
  (ratio) => {
    const canvas = Object.assign(fakeCanvas(600, 600), { width: 600 * ratio, height: 600 * ratio });
    const scene = createScene({ camera: new PerspectiveCamera(90, 1), canvas });
    const target = new Vector3();
    addComposer(scene, target, { mode: 'move', deadZone: [0.2, 0.2], halfLife: 0 });
    scene.step();
    for (const [x, y, ...expected] of [
      [3, 3, 1, 1],
      [3, -3, 1, -1],
      [0, -3, 1, -1],
    ]) {
      target.set(x, y, 0);
      scene.step();
      expectNear(scene.camera.position, [...expected, 10]);
    }
  }
);

describe.each(MODES)('in %s mode', (mode) => {
  it('starts with the subject at `screen`, and never lets it past the hard limit', () => {
    const options = fc.record({
      screen: pair(0.25, 0.75),
      deadZone: pair(0, 0.2),
      hardLimit: pair(0.2, 0.5),
      halfLife: fc.constantFrom(0, 0.1, 3, Infinity),
      lookahead: fc.constantFrom(0, 0.5),
    });
    const path = fc.array(
      fc.tuple(pointWithin(1), fc.constantFrom(0.1, 3, 60), between(0.004, 0.1)),
      {
        minLength: 30,
      }
    );
    const warnings = captureWarnings();
    fc.assert(
      fc.property(anyLens, options, path, (lens, given, moves) =>
        withScene(lens, (scene) => {
          const target = new Vector3();
          // Far enough off that an orthographic camera can turn to any place on its screen.
          addComposer(
            scene,
            target,
            { ...given, mode },
            mode === 'rotate' && lens.orthographic ? { position: [0, 0, 400] } : {}
          );
          scene.step();
          expectNear([...onScreen(target, scene.camera), 0], [...given.screen, 0], 1e-6);
          for (const [direction, length, dt] of moves) {
            target.addScaledVector(direction, length);
            scene.step(1, dt);
            onScreen(target, scene.camera).forEach((place, i) =>
              expect(Math.abs(place - given.screen[i])).toBeLessThan(given.hardLimit[i] / 2 + 1e-6)
            );
          }
        })
      ),
      SEEDED
    );
    expect(warnings).toEqual([]);
  });

  it('does not change one bit of the pose while the subject roams the dead zone', () => {
    const visits = fc.array(pointWithin(0.99), { minLength: 10 });
    fc.assert(
      fc.property(
        anyLens,
        pair(0.3, 0.7),
        pair(0.1, 0.4),
        visits,
        (lens, screen, deadZone, places) =>
          withScene(lens, (scene) => {
            const { camera } = scene;
            const target = new Vector3();
            addComposer(scene, target, { mode, screen, deadZone });
            scene.step(2);
            const still = poseOf(camera);
            const home = target.clone().project(camera);
            for (const { x, y, z } of places) {
              const depth = new Vector3().applyMatrix4(camera.matrixWorldInverse).z + z / 2;
              const ndcZ = new Vector3(0, 0, depth).applyMatrix4(camera.projectionMatrix).z;
              target
                .set(home.x + x * deadZone[0], home.y + y * deadZone[1], ndcZ)
                .unproject(camera);
              scene.step();
              expect(poseOf(camera)).toEqual(still);
            }
          })
      ),
      SEEDED
    );
  });

  it('stays still for a subject that starts dead centre, as `target` or as `lookAt`', () => {
    for (const key of ['target', 'lookAt']) {
      const scene = sceneWith();
      const subject = new Vector3();
      const composer = ScreenComposerState({ mode, deadZone: [0.4, 0.4] });
      scene.addShot({ [key]: subject, position: [0, 0, 10] }, composer);
      scene.step();
      const still = poseOf(scene.camera);
      scene.run(0.5, 60, (time) => subject.set(4 * time, time, 0));
      expect(poseOf(scene.camera)).toEqual(still);
    }
  });

  it('takes the same path at 30 and 240 Hz, and comes to rest at the edge of the dead zone', () => {
    const [slow, fast] = [30, 240].map((hz) => {
      const scene = sceneWith();
      const target = new Vector3();
      addComposer(scene, target, { mode, deadZone: [0.2, 0.2], halfLife: 0.3 });
      scene.step();
      scene.run(2, hz, (time) => (target.x = 3 * time));
      const [moving] = onScreen(target, scene.camera);
      scene.run(8, hz);
      const resting = poseOf(scene.camera);
      scene.step();
      expect(poseOf(scene.camera)).toEqual(resting);
      expect(onScreen(target, scene.camera)[0]).toBeCloseTo(0.6, 6);
      return moving;
    });
    expect(slow).toBeGreaterThan(0.63);
    expect(Math.abs(slow - fast)).toBeLessThan(3e-4);
  });

  it('snap() after a teleport leaves no glide, even with lookahead', () => {
    const scene = sceneWith();
    const target = new Vector3();
    addComposer(scene, target, { mode, lookahead: 1, halfLife: 1 });
    scene.step(5);
    target.set(300, 40, 0);
    scene.handle.snap();
    scene.step();
    const there = poseOf(scene.camera);
    expectNear([...onScreen(target, scene.camera), 0], [0.5, 0.5, 0], 1e-9);
    scene.step(3);
    expect(poseOf(scene.camera)).toEqual(there);
  });

  it('eases to a new `screen`', () => {
    const scene = sceneWith();
    const target = new Vector3();
    const shot = addComposer(scene, target, { mode, halfLife: 0.5 });
    scene.step();
    setOptions(shot, ScreenComposerState, { screen: [0.3, 0.5] });
    scene.run(0.5);
    expect(onScreen(target, scene.camera)[0]).toBeCloseTo(0.4, 2);
  });
});

it('lookahead leads by speed × time, and does not tremble with frames of 8 to 33 ms', () => {
  const frames = fc.array(between(0.008, 0.033), { minLength: 60 });
  fc.assert(
    fc.property(anyLens, frames, (lens, lengths) =>
      withScene(lens, (scene) => {
        const target = new Vector3();
        addComposer(scene, target, {
          mode: 'move',
          lookahead: 0.6,
          halfLife: 0.2 * Math.LN2,
          hardLimit: [9, 9],
        });
        scene.step(200, 0.05, () => (target.x += 2 * 0.05));
        const [place] = onScreen(target, scene.camera);
        for (const dt of lengths) {
          scene.step(1, dt, () => (target.x += 2 * dt));
          expect(Math.abs(onScreen(target, scene.camera)[0] - place) * 1920).toBeLessThan(0.01);
        }
        // 2 units a second: 0.6 s ahead, less the 0.2 s that the easing trails by.
        expect(scene.camera.position.x - target.x).toBeCloseTo(0.8, 4);
      })
    ),
    { ...SEEDED, numRuns: 20 }
  );
});

it('lookahead can leave jumps out', () => {
  const scene = sceneWith();
  const target = new Vector3();
  addComposer(scene, target, { mode: 'move', lookahead: [0.5, 0], halfLife: 0 });
  scene.run(6, 60, (time) => target.set(2 * time, 2 * time, 0));
  expectNear(scene.camera.position, [13, 12, 10]);
});

it('a tilted camera that moves keeps its altitude as the subject walks about', () => {
  const scene = sceneWith({ fov: 50 });
  const target = new Vector3();
  const composer = ScreenComposerState({ mode: 'move', deadZone: [0.3, 0.2] });
  scene.addShot(
    { target, rotation: [-Math.PI / 4, 0, 0] },
    FollowRigState({ offset: [0, 10, 10] }),
    composer
  );
  scene.run(10, 60, (time) => {
    target.set(9 * Math.sin(0.4 * time), 0, 6 * Math.sin(0.3 * time));
    if (time > 0.1) expect(scene.camera.position.y).toBeCloseTo(10, 2);
  });
});

it.each([0, 0.01, 1])(
  'a turning camera does not flip as the subject passes %d from straight below',
  (z) => {
    const scene = sceneWith();
    const target = new Vector3(-20, 0, z);
    addComposer(
      scene,
      target,
      { deadZone: [0.1, 0.1], screen: [0.4, 0.6] },
      { position: [0, 10, 0] }
    );
    scene.step();
    const watch = watchMotion(scene.camera);
    scene.run(10, 60, (time) => {
      watch();
      target.x = -20 + 5 * time;
    });
    expect(watch().turn).toBeLessThan(0.11);
    expect(tiltOf(scene.camera)).toBeLessThan(1e-9);
  }
);

it('keeps the horizon of a Z-up scene level, and aims at `offset`', () => {
  const up = new Vector3(0, 0, 1);
  const scene = sceneWith({}, { up });
  const target = new Vector3();
  addComposer(
    scene,
    target,
    { screen: [0.2, 0.7], halfLife: 0, offset: [0, 0, 2] },
    { position: [0, -10, 5] }
  );
  scene.run(1, 60, (time) => target.set(8 * time, 0, time));
  expect(tiltOf(scene.camera, up)).toBeLessThan(1e-9);
  expectNear([...onScreen(new Vector3(8, 0, 3), scene.camera), 0], [0.2, 0.7, 0], 1e-6);
});

it.each([
  [{ screen: [400, 300] }, '<ScreenComposer> screen is [400, 300]. Pass [x, y] in fractions'],
  [{ deadZone: 0.2 }, '<ScreenComposer> deadZone is 0.2.'],
  [{ deadZone: [0.5, 0], hardLimit: [0.4, 1] }, 'deadZone is [0.5, 0]. Pass at most hardLimit'],
  [{ lookahead: -1 }, 'lookahead is -1'],
  [{ mode: 'pan' }, 'mode is "pan"'],
])('refuses %j', (options, message) => {
  expect(() => addComposer(sceneWith(), new Vector3(), options)).toThrow(message);
});

it('the default hard limit yields to a larger dead zone', () => {
  const scene = sceneWith();
  const target = new Vector3();
  addComposer(scene, target, { mode: 'move', deadZone: [0.9, 0.9] });
  scene.step(2, 1 / 60, (frame) => (target.x = frame === 1 ? 0 : 8.9));
  expectNear(scene.camera.position, [0, 0, 10]);
});
