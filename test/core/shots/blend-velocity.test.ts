import fc from 'fast-check';
import {
  applySnapshot,
  CameraShot,
  ChaseRigState,
  defineModifier,
  FollowRigState,
  getCameraHandle,
  OrbitRigState,
  RailRigState,
  rotateBy,
  setOptions,
  ShotSequenceState,
  takeSnapshot,
} from 'koota-camera/core';
import { Object3D, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { EXACT, expectNear } from '../../support/scene';
import { createBlendScene, largestStep, largestVelocityBreak } from './support';

/** A is live at x = 0, and B is idle at x = 10. `play` adds each frame's place to `path`. */
function twoShots(blend = {}, hz = 480) {
  const scene = createBlendScene({ view: { blend: { duration: 0.6, ...blend } } });
  const A = scene.addShot({ name: 'A', position: [0, 0, 0] });
  const B = scene.addShot({ name: 'B', position: [10, 0, 0], active: false });
  scene.step();
  const path: Vector3[] = [];
  const play = (seconds: number) => {
    for (let i = Math.round(seconds * hz); i > 0; i--) {
      scene.step(1, 1 / hz);
      path.push(scene.camera.position.clone());
    }
  };
  const showB = (active: boolean) => setOptions(B, CameraShot, { active });
  return { ...scene, A, B, path, play, showB };
}

describe('a blend that is sent back', () => {
  it.each([
    ['easeInOut', 0.1],
    ['easeInOut', 0.3],
    ['easeInOut', 0.55],
    ['easeIn', 0.5],
    ['easeOut', 0.2],
    [(t: number) => t ** 3, 0.4],
  ])('keeps its velocity and comes to rest at A: %s, after %f s', (ease, seconds) => {
    const { showB, play, path, camera, events } = twoShots({ ease });
    showB(true);
    play(seconds);
    showB(false);
    play(1);
    expect(largestVelocityBreak(path)).toBeLessThan(0.15);
    expect([camera.position.x, events.at(-1)]).toEqual([0, 'end B>A']);
  });

  it.each([30, 240])('follows the cubic from its place and speed, at %i Hz', (hz) => {
    const { showB, play, camera } = twoShots({ duration: 2 }, hz);
    showB(true);
    play(1);
    showB(false);
    play(0.5);
    // From x = 5 at 7.5 a second to rest at 0 in 1 s. Half-way that is 5/2 + 7.5/8.
    expect(camera.position.x).toBeCloseTo(3.4375, 5);
  });

  it('has no break, stays between the shots, and is the same at any rate, however often', () => {
    const waits = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(waits, (frames) => {
        const [slow, fast] = [30, 480].map((hz) => {
          const { showB, play, path, destroy } = twoShots({}, hz);
          frames.forEach((count, i) => (showB(i % 2 === 0), play(count / 30)));
          play(1);
          destroy();
          return path;
        });
        slow.forEach((place, i) => expectNear(place, fast[16 * i + 15], 1e-4));
        // 25 a second is the peak of the whole blend.
        expect(largestVelocityBreak(fast, 25 / 480)).toBeLessThan(0.15);
        expect(fast.filter(({ x }) => x < -1e-9 || x > 10 + 1e-9)).toEqual([]);
      }),
      { seed: 1, numRuns: 25 }
    );
  });

  it('sets off from rest when a paused sequence is skipped', () => {
    const { entity, play, path } = twoShots();
    entity.add(ShotSequenceState({ steps: [{ shot: 'B', hold: 1 }] }));
    play(0.3);
    const { handle } = entity.get(ShotSequenceState)!;
    handle.pause();
    path.length = 0;
    play(0.1);
    handle.skip();
    play(0.5);
    expect(largestVelocityBreak(path)).toBeLessThan(0.05);
    expect(Math.max(...path.map(({ x }) => x))).toBeCloseTo(5, 9);
  });
});

describe('a blend that replaces another', () => {
  it.each(['easeOut', (t: number) => Math.sin((t * Math.PI) / 2)])('keeps velocity: %s', (ease) => {
    const { showB, addShot, play, path } = twoShots();
    showB(true);
    play(0.3);
    addShot({ position: [0, 10, 0], blend: { ease } });
    play(0.7);
    expect(largestVelocityBreak(path)).toBeLessThan(0.03);
  });

  it('keeps velocity when there are so many that the oldest are merged', () => {
    const { addShot, play, path } = twoShots({ duration: 1 });
    for (let i = 1; i < 14; i++) {
      addShot({ position: [10, i, 0] });
      play(0.05);
    }
    expect(largestVelocityBreak(path)).toBeLessThan(0.03);
  });
});

describe('a moving shot that goes', () => {
  // prettier-ignore
  const rail = () => RailRigState({ curve: [[0, 0, 0], [0, 0, -100]], speed: 20 });

  it.each(['is unmounted', 'loses its rig', 'swaps its rig'])('slows down when it %s', (how) => {
    const [slow, fast] = [30, 480].map((hz) => {
      const { addShot, play, path } = twoShots({}, hz);
      const shot = addShot({ blend: { duration: 0 } }, rail());
      play(0.5);
      setOptions(shot, CameraShot, { blend: { duration: 0.6 } });
      if (how === 'is unmounted') shot.destroy();
      else shot.remove(RailRigState);
      if (how === 'swaps its rig') shot.add(ChaseRigState);
      play(1);
      return path;
    });
    expect(largestVelocityBreak(fast)).toBeLessThan(0.03);
    slow.forEach((place, i) => expectNear(place, fast[16 * i + 15], 1e-6));
  });

  it('keeps the rate of its turn', () => {
    const { addShot, step, camera } = createBlendScene({ view: { blend: { duration: 0.6 } } });
    const shot = addShot({}, OrbitRigState(EXACT));
    step();
    void rotateBy(getCameraHandle(shot), 2, 0.3, { duration: 1 });
    const [places, aims]: Vector3[][] = [[], []];
    for (let frame = 0; frame < 600; frame++) {
      if (frame === 240) shot.destroy();
      step(1, 1 / 480);
      places.push(camera.position.clone());
      aims.push(camera.getWorldDirection(new Vector3()));
    }
    expect(Math.max(largestVelocityBreak(places), largestVelocityBreak(aims))).toBeLessThan(0.04);
  });

  it('does not take a jump in its last frame for speed', () => {
    const { A, addShot, step, camera } = twoShots();
    step(5);
    setOptions(A, CameraShot, { position: [0, 50, 0] });
    step();
    A.destroy();
    addShot({ position: [0, 50, 0] });
    step(10);
    expectNear(camera.position, [0, 50, 0], 1e-9);
  });
});

describe('a new rig in the live shot', () => {
  function swap(options = {}, view = {}) {
    const scene = createBlendScene({ view: { target: new Object3D(), ...view } });
    const shot = scene.addShot({ name: 'A', ...options }, FollowRigState({ offset: [0, 0, 4] }));
    scene.step(3);
    shot.remove(FollowRigState);
    shot.add(ChaseRigState({ offset: [0, 0, 20] }));
    return { ...scene, shot };
  }

  it('is reached by the shot’s blend', () => {
    const { step, camera, events } = swap({ blend: { duration: 2 } });
    step(30);
    expectNear(camera.position, [0, 0, 8], 1e-9);
    step(90);
    expect([camera.position.z, events]).toEqual([20, ['start A>A', 'end A>A']]);
  });

  it.each([
    [{ blend: { duration: 0 } }, {}],
    [{}, { reducedMotion: 'always' }],
  ])('is cut to with %j %j', (options, view) => {
    const { step, camera, events } = swap(options, view);
    step();
    expect([camera.position.z, events]).toEqual([20, []]);
  });

  it('does not show when the shot leaves in the same frame', () => {
    const { step, shot, addShot, camera } = swap();
    setOptions(shot, CameraShot, { active: false });
    addShot({ position: [0, 0, 4] });
    step(30);
    expectNear(camera.position, [0, 0, 4], 1e-9);
  });
});

describe('freeze', () => {
  it.each([
    [true, 0],
    [false, 15],
  ])('%s leaves the camera at x = %i, half-way from a shot that moves on', (freeze, x) => {
    const target = new Object3D();
    target.position.x = -5;
    const { addShot, step, camera } = createBlendScene({ view: { target } });
    const run = (frames: number) => step(frames, 1 / 60, () => target.position.x++);
    addShot({}, FollowRigState({ offset: [0, 0, 10] }));
    run(5);
    addShot({ position: [0, 0, 20], blend: { freeze } });
    run(30);
    expectNear(camera.position, [x, 0, 15], 1e-9);
  });

  it('goes back to where the outgoing shot now is', () => {
    const { A, showB, play, path, camera } = twoShots({ freeze: true });
    showB(true);
    play(0.3);
    setOptions(A, CameraShot, { position: [0, 3, 0] });
    showB(false);
    play(1);
    expect(largestVelocityBreak(path)).toBeLessThan(0.05);
    expectNear(camera.position, [0, 3, 0], 0);
  });

  it('must be true or false', () => {
    expect(() => twoShots({ freeze: 1 }).step()).toThrow('freeze is 1. Pass true or false.');
  });
});

it.each([0, 1, 10])('skip(), %i frames and play(), as the first shot blends in', (frames) => {
  const { entity, trace } = twoShots();
  entity.add(ShotSequenceState({ steps: [{ shot: 'B', hold: 1 }] }));
  const xs = trace(12);
  const { handle } = entity.get(ShotSequenceState)!;
  handle.skip();
  xs.push(...trace(frames));
  handle.play();
  xs.push(...trace(60));
  // The blend peaks at 25 a second.
  expect(largestStep(xs)).toBeLessThan(0.45);
  expect([xs.at(-1), handle.time]).toEqual([10, expect.closeTo(1, 9)]);
});

it('tells parts how far a blend has got, and where it ends', () => {
  const { entity, showB, step } = twoShots({ duration: 1, ease: 'linear' });
  let seen: unknown;
  const Watcher = defineModifier({
    id: 'watcher',
    defaults: () => ({}),
    finish({ view: { blend } }) {
      seen = blend && [blend.progress, blend.timeLeft, blend.from.position.x, blend.to.position.x];
    },
  });
  entity.add(Watcher);
  const after = (frames: number) => (step(frames), seen);
  const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 9));
  expect(after(1)).toBeNull();
  showB(true);
  expect(after(30)).toEqual(near(0.5, 0.5, 0, 10));
  showB(false);
  expect(after(6)).toEqual(near(0.2, 0.4, 5, 0));
  expect(after(24)).toBeNull();
});

it('tells parts of a straight way between shots that look at different things', () => {
  const { entity, A, B, showB, step } = twoShots();
  setOptions(A, CameraShot, { lookAt: [0, 0, -3] });
  setOptions(B, CameraShot, { lookAt: [13, 0, 0] });
  const middle = new Vector3();
  const Watcher = defineModifier({
    id: 'watcher',
    defaults: () => ({}),
    finish: ({ view }) => void view.blend?.way.locate(0.5, middle),
  });
  entity.add(Watcher);
  step();
  showB(true);
  step();
  expectNear(middle, [5, 0, 0], 1e-9);
});

it('replays a reversal and a held shot from a snapshot', () => {
  const { addShot, showB, play, path, handle } = twoShots({}, 60);
  const shot = addShot({}, OrbitRigState({ autoRotate: true }));
  play(0.7);
  shot.remove(OrbitRigState);
  play(0.1);
  showB(true);
  play(0.2);
  showB(false);
  play(0.05);
  const snapshot = takeSnapshot(handle);
  const [first, second] = [0, 1].map(() => {
    applySnapshot(handle, snapshot);
    play(0.5);
    return path.slice(-30);
  });
  expect(first[0]).not.toEqual(first[29]);
  expect(second).toEqual(first);
});
