import {
  applySnapshot,
  CameraShot,
  defineModifier,
  FollowRigState,
  setOptions,
  takeSnapshot,
} from 'koota-camera/core';
import { Object3D, Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { velocityBreak } from '../../../bench/feel/velocity';
import { createScene, DEG, expectNear } from '../../support/scene';

function start(view = {}, orbit = {}) {
  const scene = createScene({ view, orbit: { theta: 0, phi: Math.PI / 2, radius: 10, ...orbit } });
  scene.step();
  return scene;
}

/** The largest turn in one frame, over three seconds at 60 Hz, and the largest after the first. */
function largestTurns({ camera, step }) {
  const turns = Array.from({ length: 180 }, () => {
    const before = camera.quaternion.clone();
    step();
    return before.angleTo(camera.quaternion) / DEG;
  });
  return [Math.max(...turns), Math.max(...turns.slice(60))];
}

describe('lensHalfLife', () => {
  it.each([30, 240])('eases a view’s fov at %i Hz, and ends exactly', (hz) => {
    const { camera, setView, run } = start({ fov: 60, lensHalfLife: 0.2 });
    expect(camera.fov).toBe(60);
    setView({ fov: 20 });
    run(0.4, hz);
    expect(camera.fov).toBeCloseTo(30, 9);
    run(2.5, hz);
    expect(camera.fov).toBe(20);
  });

  it('eases a shot’s zoom, but not after snap()', () => {
    const { camera, addShot, run, step, handle } = start({ blend: { duration: 0 } });
    const shot = addShot({ position: [0, 0, 5], zoom: 1, lensHalfLife: 0.5 });
    step();
    setOptions(shot, CameraShot, { zoom: 3 });
    run(0.5);
    expect(camera.zoom).toBeCloseTo(2, 9);
    handle.snap();
    step();
    expect(camera.zoom).toBe(3);
  });
});

describe('retargetHalfLife', () => {
  it.each([30, 240])('goes half the way to a new point in that time, at %i Hz', (hz) => {
    const { handle, setView, run } = start({ target: [0, 0, 0], retargetHalfLife: 0.2 });
    run(0.1, hz);
    setView({ target: [8, 0, 0] });
    run(0.2, hz);
    expectNear(handle.target, [4, 0, 0], 1e-9);
    run(2, hz);
    expectNear(handle.target, [8, 0, 0], 0);
  });

  function swapRunners(hz: number, seconds: number) {
    const [first, second] = [new Object3D(), new Object3D()];
    const { camera, setView, step } = start({ target: first, retargetHalfLife: 0.2 });
    const places = Array.from({ length: seconds * hz }, (_, frame) => {
      first.position.set((6 * (frame + 1)) / hz, 0, 0);
      second.position.set(0, 2, (-9 * (frame + 1)) / hz);
      if (frame === hz / 2) setView({ target: second });
      step(1, 1 / hz);
      return camera.position.clone();
    });
    return { places, lag: camera.position.clone().sub(second.position) };
  }

  it('keeps the velocity between two moving targets, at any rate, and leaves no lag', () => {
    const { places, lag } = swapRunners(480, 3);
    expect(velocityBreak(places)).toBeLessThan(0.15);
    expectNear(lag, [0, 0, 10], 1e-9);
    expectNear(swapRunners(30, 1).places.at(-1), places[479], 1e-9);
  });

  it('eases the rotation that rigs read', () => {
    const [first, second] = [new Object3D(), new Object3D().rotateY(2)];
    const seen = new Quaternion();
    const Watcher = defineModifier({
      id: 'watcher',
      defaults: () => ({}),
      update: (ctx) => void seen.copy(ctx.target.rotation),
    });
    const { entity, setView, run } = start({ target: first, retargetHalfLife: 0.2 });
    entity.add(Watcher);
    setView({ target: second });
    run(0.2);
    expect(seen.angleTo(first.quaternion)).toBeCloseTo(1, 6);
  });

  it('cuts to the first target that it finds, and after snap()', () => {
    const { handle, setView, step } = start({ retargetHalfLife: 1 });
    setView({ target: [5, 0, 0] });
    step();
    expectNear(handle.target, [5, 0, 0], 0);
    setView({ target: [9, 0, 0] });
    handle.snap();
    step();
    expectNear(handle.target, [9, 0, 0], 0);
  });

  it('survives a snapshot, as lensHalfLife does', () => {
    const options = { target: [0, 0, 0], retargetHalfLife: 0.2, lensHalfLife: 0.2 };
    const { handle, camera, setView, step } = start(options);
    setView({ target: [8, 0, 0], fov: 20 });
    step(5);
    const snapshot = takeSnapshot(handle);
    step(9);
    const expected = [camera.position.clone(), camera.fov];
    applySnapshot(handle, snapshot);
    step(9);
    expect([camera.position, camera.fov]).toEqual(expected);
  });
});

describe('a smoothed shot that follows a moving target', () => {
  function follow(hz: number, change: (scene, frame: number) => void) {
    const target = new Vector3();
    const view = { target, positionHalfLife: 0.2, rotationHalfLife: 0.2 };
    const scene = start(view, { halfLife: 0 });
    scene.step(hz, 1 / hz, (frame) => {
      target.x = (20 * frame) / hz;
      change(scene, frame);
    });
    return scene.camera;
  }

  it.each([
    ['once', (frame) => frame === 25],
    ['in every other frame', (frame) => frame % 2 === 0 && frame > 2],
    ['in every frame', (frame) => frame > 2],
  ])('is not jolted by an option that changes %s', (_, when) => {
    const calm = follow(30, () => {});
    const changed = follow(30, ({ setView }, frame) => when(frame) && setView({ fov: 40 + frame }));
    expectNear(changed.position, calm.position, 1e-9);
    expect(changed.quaternion.angleTo(calm.quaternion)).toBeLessThan(1e-3);
  });

  it('takes a real step the same at any frame rate', () => {
    const [slow, fast] = [30, 240].map((hz) =>
      follow(hz, ({ setOrbit }, frame) => frame === 0.8 * hz + 1 && setOrbit({ offset: [0, 5, 0] }))
    );
    expectNear(slow.position, fast.position, 1e-9);
    expect(slow.position.y).toBeCloseTo(2.5, 9);
  });
});

describe('a camera that comes to look straight down', () => {
  const ABOVE = { phi: 0, phiMin: 0, theta: 2 };

  it('turns smoothly after a pause', () => {
    const scene = start({}, ABOVE);
    const rotation = scene.camera.quaternion.clone();
    scene.setView({ paused: true });
    scene.step();
    scene.camera.position.set(0, 3, 10);
    scene.camera.lookAt(0, 0, 0);
    scene.setView({ paused: false });
    // By hand: at its fastest the spring makes 9.4% of its 136° in a frame.
    const [largest, late] = largestTurns(scene);
    expect(largest).toBeLessThan(13);
    expect(late).toBeLessThan(0.01);
    expect(scene.camera.quaternion.toArray()).toEqual(rotation.toArray());
  });

  it('turns smoothly under rotationHalfLife', () => {
    const scene = start({ rotationHalfLife: 0.11 }, { halfLife: 0 });
    scene.setOrbit(ABOVE);
    // By hand: the first frame makes 10% of its 146°.
    const [largest, late] = largestTurns(scene);
    expect(largest).toBeLessThan(15);
    expect(late).toBeLessThan(0.05);
  });
});

it('a shot that takes its view’s target takes its retargetHalfLife too', () => {
  const { camera, addShot, setView, run } = start({
    target: new Object3D(),
    retargetHalfLife: 0.2,
  });
  addShot({ blend: { duration: 0 } }, FollowRigState({ offset: [0, 0, 3] }));
  run(0.1);
  setView({ target: new Object3D().translateX(12) });
  run(0.2);
  expect(camera.position.x).toBeCloseTo(6, 6);
});
