import fc from 'fast-check';
import {
  CameraNoiseState,
  CameraOrbit,
  CameraRef,
  CameraShot,
  emitImpulse,
  getCameraHandle,
  IsCamera,
  RailRigState,
  setOptions,
} from 'koota-camera/core';
import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, DEG, EXACT, expectNear } from '../../support/scene';
import { poseOf, SEEDED, watchMotion } from './support';

type Scene = ReturnType<typeof createScene>;

const HOME = new Vector3(0, 0, 10);
const ORBIT = { ...EXACT, theta: 0, phi: Math.PI / 2, radius: 10 };

const SOURCES: Record<string, (scene: Scene, seed: number) => void> = {
  shake: ({ handle }, seed) => handle.shake({ duration: 2, seed }),
  impulse: ({ world }, seed) => emitImpulse(world, { position: [0, 0, 0], duration: 2, seed }),
  ...Object.fromEntries(
    (['handheld', 'rumble', 'explosion'] as const).map((preset) => [
      preset,
      ({ entity }, seed) => entity.add(CameraNoiseState({ preset, seed })),
    ])
  ),
};

/** The camera's offset from home at each 1/30 s of one second. */
function record(start: (scene: Scene) => void, { hz = 30, view = {} } = {}) {
  const scene = createScene({ orbit: ORBIT, view });
  scene.step();
  start(scene);
  const offsets = Array.from({ length: 30 }, () => {
    scene.run(1 / 30, hz);
    return scene.camera.position.clone().sub(HOME);
  });
  scene.destroy();
  return offsets;
}
const peak = (offsets: Vector3[]) => Math.max(...offsets.map((offset) => offset.length()));

describe.each(Object.entries(SOURCES))('%s', (_, start) => {
  it('is the same at 30 and 240 Hz for a seed, and another for the next seed', () => {
    fc.assert(
      fc.property(fc.integer({ min: -1e6, max: 1e6 }), (seed) => {
        const slow = record((scene) => start(scene, seed));
        const fast = record((scene) => start(scene, seed), { hz: 240 });
        const other = record((scene) => start(scene, seed + 1));
        slow.forEach((offset, i) => expectNear(offset, fast[i], 1e-9));
        expect(peak(other.map((offset, i) => offset.sub(slow[i])))).toBeGreaterThan(0.005);
      }),
      { ...SEEDED, numRuns: 8 }
    );
  });

  it('is smooth: at 1,000 Hz no frame moves a fifth of its reach', () => {
    const scene = createScene({ orbit: ORBIT });
    scene.step();
    start(scene, 1);
    const watch = watchMotion(scene.camera);
    scene.run(1, 1000, watch);
    expect(watch().step).toBeLessThan(peak(record((other) => start(other, 1))) / 5);
  });

  it('scales with shakeScale, and is gone under reduced motion', () => {
    const [full, half, calm] = [{}, { shakeScale: 0.5 }, { reducedMotion: 'always' }].map((view) =>
      record((scene) => start(scene, 1), { view })
    );
    full.forEach((offset, i) => expectNear(half[i], offset.clone().multiplyScalar(0.5), 1e-12));
    expect(peak(calm)).toBeLessThan(1e-12);
  });
});

it('a shake while the user orbits 20° changes no stored angle, and leaves exactly no drift', () => {
  const [calm, shaken] = [0, 1].map(() => createScene({ orbit: { ...ORBIT, halfLife: 0.1 } }));
  shaken.handle.shake({ duration: 2, amplitude: 1 });
  let farthest = 0;
  for (let frame = 0; frame < 130; frame++) {
    for (const scene of [calm, shaken]) {
      scene.input({ isDragging: frame < 100, deltaX: frame < 100 ? (20 * DEG) / 0.005 / 100 : 0 });
      scene.step();
    }
    expect(shaken.orbit()).toEqual(calm.orbit());
    expect(shaken.handle.yaw).toBe(calm.handle.yaw);
    farthest = Math.max(farthest, shaken.camera.position.distanceTo(calm.camera.position));
  }
  expect(farthest).toBeGreaterThan(0.3);
  expect(calm.orbit().targetTheta).toBeCloseTo(-20 * DEG, 9);
  expect(poseOf(shaken.camera)).toEqual(poseOf(calm.camera));
  expect(shaken.handle.getState().actionCount).toBe(0);
});

it('a shake on an idle shot is over by the time that the shot goes live', () => {
  const scene = createScene({ view: { blend: { duration: 0 } } });
  const shot = scene.addShot({ active: false, position: [1, 2, 3] });
  getCameraHandle(shot).shake();
  scene.run(1);
  setOptions(shot, CameraShot, { active: true });
  scene.step(3);
  expect(scene.camera.position.toArray()).toEqual([1, 2, 3]);
});

it('an impulse fades with the square of nearness, and is not felt past its radius', () => {
  const felt = (z: number) =>
    peak(record(({ world }) => emitImpulse(world, { position: [0, 0, z], radius: 20, seed: 3 })));
  expect(felt(0) / felt(10)).toBeCloseTo(1 / 4, 9);
  expect(felt(-10)).toBeLessThan(1e-12);
});

it('an impulse reaches every view of the world but a paused one', () => {
  const scene = createScene();
  const second = scene.world.spawn(
    IsCamera,
    CameraOrbit,
    CameraRef({ camera: new PerspectiveCamera() })
  );
  const counts = () =>
    [scene.entity, second].map((view) => getCameraHandle(view).getState().actionCount);
  scene.step();
  emitImpulse(scene.world, { position: [0, 0, 0] });
  scene.setView({ paused: true });
  emitImpulse(scene.world, { position: [0, 0, 0] });
  expect(counts()).toEqual([1, 2]);
});

it('noise changes preset and pace with no jump, and fades to exactly nothing', () => {
  const scene = createScene({ orbit: ORBIT });
  scene.step();
  const still = poseOf(scene.camera);
  scene.entity.add(CameraNoiseState);
  scene.run(20);
  const watch = watchMotion(scene.camera);
  setOptions(scene.entity, CameraNoiseState, { preset: 'explosion', frequency: 1.3 });
  scene.step(1, 0.001);
  expect(watch().step).toBeLessThan(0.005);
  setOptions(scene.entity, CameraNoiseState, { amplitude: 0 });
  scene.run(2);
  expect(poseOf(scene.camera)).toEqual(still);
});

it("a view's noise shakes other shots, unless they have their own", () => {
  const moved = (...parts) => {
    const scene = createScene();
    scene.entity.add(CameraNoiseState);
    scene.addShot({}, ...parts);
    scene.step(10);
    return scene.camera.position.length();
  };
  expect(moved()).toBeGreaterThan(0.001);
  expect(moved(CameraNoiseState({ amplitude: 0 }))).toBe(0);
});

it('says what is wrong with bad input', () => {
  const { world, handle, entity } = createScene();
  expect(() => handle.shake({ duration: NaN })).toThrow('shake() duration is NaN.');
  expect(() => emitImpulse(world, {} as never)).toThrow('emitImpulse() position is undefined.');
  expect(() => emitImpulse(world, { position: HOME, radius: 0 })).toThrow('radius is 0.');
  expect(() => entity.add(CameraNoiseState({ preset: 'wild' as never }))).toThrow(
    '<CameraNoise> preset is "wild".'
  );
});

describe('reduced motion', () => {
  const calmScene = (orbit = {}) => {
    const scene = createScene({ orbit: { ...ORBIT, ...orbit }, view: { reducedMotion: 'always' } });
    scene.step();
    return scene;
  };

  it('ends a 1 s move in one frame, and auto-rotate and shake move nothing', async () => {
    const { handle, camera, step, run } = calmScene({ autoRotate: true });
    const move = handle.dollyTo(4, { duration: 1 });
    handle.shake({ duration: 5 });
    step();
    expectNear(camera.position, [0, 0, 4], 1e-12);
    expect(await move).toBe('arrived');
    const still = poseOf(camera);
    run(4);
    expect(poseOf(camera)).toEqual(still);
  });

  it('plays an essential move', () => {
    const { handle, camera, run } = calmScene();
    void handle.dollyTo(4, { duration: 1, ease: 'linear', essential: true });
    run(0.5);
    expectNear(camera.position, [0, 0, 7]);
  });

  it.each([
    [false, 20],
    [true, 15],
  ])('a blend with essential %s is at %i after half its time', (essential, z) => {
    const { addShot, camera, run } = calmScene();
    addShot({ position: [0, 0, 20], blend: { duration: 1, essential } });
    run(0.5);
    expectNear(camera.position, [0, 0, z]);
  });

  it.each([
    [false, 0],
    [true, 3],
  ])('a rail at speed 3 with essential %s goes %i in a second', (essential, x) => {
    const { addShot, camera, run } = calmScene();
    addShot(
      {},
      RailRigState({ curve: [new Vector3(), new Vector3(9, 0, 0)], speed: 3, essential })
    );
    run(1);
    expectNear(camera.position, [x, 0, 0]);
  });
});
