import {
  CameraShot,
  ChaseRigState,
  defineModifier,
  defineRig,
  FollowRigState,
  getCameraHandle,
  setOptions,
  type Stage,
} from 'koota-camera/core';
import { Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { captureWarnings, createScene, expectNear } from '../../support/scene';
import { forwardOf, tiltOf, yawPitch } from '../shots/support';

it('the stages run in their fixed order, however they were added', () => {
  const log: string[] = [];
  const note = (name: string) => () => void log.push(name);
  const stages: Stage[] = ['noise', 'collide', 'confine', 'framing', 'aim'];
  const parts = stages.map((stage) =>
    defineModifier({ id: stage, stage, defaults: () => ({}), update: note(stage) })
  );
  const Ends = defineModifier({
    id: 'ends',
    defaults: () => ({}),
    prepare: note('prepare'),
    finish: note('finish'),
  });
  const Rig = defineRig({ id: 'rig', defaults: () => ({}), update: note('rig') });
  const { addShot, step, handle } = createScene();
  const shot = addShot({ behaviors: { key: { update: note('behavior') } } }, Ends, ...parts, Rig);
  const isDone = () => false;
  handle.addAction({ damped: false, update: note('undamped'), isDone });
  getCameraHandle(shot).addAction({ update: note('damped'), isDone });
  step();
  expect(log.join(' ')).toBe(
    'prepare rig aim framing behavior damped confine collide noise undamped finish'
  );
});

describe('smoothing', () => {
  function mount(options) {
    const scene = createScene();
    const shot = scene.addShot(options);
    scene.step();
    return { ...scene, set: (changes) => setOptions(shot, CameraShot, changes) };
  }

  it.each([30, 240])('halves a step in position and in rotation each half-life, at %i Hz', (hz) => {
    const { set, run, camera } = mount({ positionHalfLife: 0.5, rotationHalfLife: 1 });
    set({ position: [8, 0, 0], rotation: [0, 2, 0] });
    run(1, hz);
    expectNear(camera.position, [6, 0, 0], 1e-9);
    expect(camera.quaternion.angleTo(yawPitch(1))).toBeLessThan(1e-6);
  });

  it('trails a moving target by the same distance at any frame rate', () => {
    const target = new Vector3();
    const { addShot, step, camera } = createScene();
    addShot({ target, positionHalfLife: 0.2 * Math.LN2 }, FollowRigState);
    step();
    for (const hz of [120, 30]) {
      step(2 * hz, 1 / hz, () => (target.x += 10 / hz));
      expect(target.x - camera.position.x).toBeCloseTo(2, 3);
    }
  });

  it('aims from where the camera ends up', () => {
    const { set, run, camera } = mount({
      position: [0, 0, 8],
      lookAt: [0, 0, 0],
      positionHalfLife: 1,
    });
    set({ position: [8, 0, 0] });
    run(1);
    expectNear(camera.position, [4, 0, 4], 1e-9);
    expectNear(forwardOf(camera), [-Math.SQRT1_2, 0, -Math.SQRT1_2], 1e-9);
  });

  it('keeps level shots level', () => {
    const { set, step, camera } = mount({ rotation: yawPitch(0, -1), rotationHalfLife: 0.2 });
    set({ rotation: yawPitch(2, 0.5) });
    for (let frame = 0; frame < 60; frame++) expect((step(), tiltOf(camera))).toBeLessThan(1e-9);
  });

  it('freezes at Infinity, and starts mid-shot with no jump', () => {
    const { set, run, camera } = mount({ position: [1, 0, 0] });
    set({ positionHalfLife: Infinity, position: [9, 0, 0] });
    run(1);
    expect(camera.position.x).toBe(1);
    set({ positionHalfLife: 1 });
    run(1);
    expect(camera.position.x).toBeCloseTo(5, 9);
  });
});

describe('getState', () => {
  it('describes a plain view', () => {
    const { handle, step, camera, setView } = createScene();
    step();
    expect(handle.getState()).toMatchObject({
      liveShot: 'main',
      perspectiveId: 'orbit',
      desiredPose: { position: camera.position },
      finalPose: { position: camera.position, zoom: 1 },
      behaviors: [],
      actionCount: 0,
      blend: null,
    });
    setView({ name: 'left' });
    expect(handle.getState().liveShot).toBe('left');
  });

  it('tells the desired pose from the final one, and is a copy', () => {
    const target = new Vector3();
    const { handle, addShot, step, run } = createScene();
    addShot({ name: 'car', target, positionHalfLife: Infinity }, ChaseRigState);
    step();
    target.x = 8;
    run(0.5);
    const state = handle.getState();
    target.x = 9;
    step(3);
    expect(state).toMatchObject({
      liveShot: 'car',
      perspectiveId: 'chase',
      desiredPose: { position: { x: 8 } },
      finalPose: { position: { x: 0 } },
    });
  });
});

describe('a user’s own rig', () => {
  const dispose = vi.fn();
  const Crane = defineRig({
    id: 'crane',
    name: 'CraneRig',
    defaults: () => ({ height: 4, arm: new Vector3(3, 0, 0), halfLife: 0 }),
    memory: () => ({ frames: 0 }),
    update({ target }, pose, { height, arm }, memory) {
      if (height === 13) throw new Error('Unlucky.');
      pose.position.copy(target.position).add(arm).y += height === 14 ? NaN : height;
      pose.lookAt = target.position;
      memory.frames++;
    },
    dispose,
  });

  it('gets its options and memory, is aimed, and is disposed of', () => {
    const { addShot, step, camera, handle } = createScene();
    const shot = addShot({ target: [1, 0, 0] }, Crane({ arm: [0, 0, 3] }));
    step(2);
    expectNear(camera.position, [1, 4, 3], 0);
    expectNear(forwardOf(camera), [0, -0.8, -0.6], 1e-9);
    expect(handle.getState().perspectiveId).toBe('crane');
    shot.remove(Crane);
    expect(dispose.mock.lastCall?.[2]).toEqual({ frames: 2 });
    expect(handle.getState().perspectiveId).toBe(null);
  });

  it('has its options checked by their defaults and names', () => {
    const shot = createScene().addShot({}, Crane);
    expect(() => setOptions(shot, Crane, { height: NaN })).toThrow('<CraneRig> height is NaN');
    expect(() => setOptions(shot, Crane, { halfLife: -1 })).toThrow('<CraneRig> halfLife is -1');
    expect(shot.get(Crane)).toMatchObject({ height: 4, halfLife: 0 });
  });

  it.each([13, 14])('holds its last pose when it fails, says so once, and recovers', (height) => {
    const warnings = captureWarnings();
    const { addShot, step, camera } = createScene();
    const shot = addShot({ target: [0, 0, 0] }, Crane);
    step();
    setOptions(shot, Crane, { height });
    step(3);
    expectNear(camera.position, [3, 4, 0], 0);
    setOptions(shot, Crane, { height: 1 });
    step();
    expectNear(camera.position, [3, 1, 0], 0);
    expect(warnings).toEqual([expect.stringContaining('<CraneRig>')]);
  });
});

describe('a user’s own modifier', () => {
  function defineFloor() {
    const open = new Set<object>();
    const lateCalls: string[] = [];
    const Floor = defineModifier({
      id: 'floor',
      stage: 'confine',
      shared: true,
      defaults: () => ({ y: 0 }),
      memory: () => [...open.add({})].at(-1)!,
      update: (_ctx, pose, { y }) => void (pose.position.y = Math.max(pose.position.y, y)),
      sleep: (_ctx, _state, memory) => void (open.has(memory) || lateCalls.push('sleep')),
      dispose: (_ctx, _state, memory) => void open.delete(memory),
    });
    return { Floor, open, lateCalls };
  }

  it('when shared, serves each shot of its view that has none of its own', () => {
    const { Floor } = defineFloor();
    const { addShot, step, camera } = createScene({ traits: [Floor({ y: 3 })] as never });
    const shot = addShot({});
    step();
    expect(camera.position.y).toBe(3);
    shot.add(Floor({ y: 1 }));
    step();
    expect(camera.position.y).toBe(1);
  });

  it.each([true, false])('is done with once its shot has gone (borrowed: %s)', (isBorrowed) => {
    const { Floor, open, lateCalls } = defineFloor();
    const { addShot, step } = createScene({ traits: [Floor] as never });
    const shot = addShot({}, FollowRigState, ...(isBorrowed ? [] : [Floor]));
    step();
    expect(open.size).toBe(2);
    shot.destroy();
    step(60);
    expect([open.size, lateCalls]).toEqual([1, []]);
  });
});
