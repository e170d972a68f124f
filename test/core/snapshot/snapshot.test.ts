import {
  applySnapshot,
  CameraOrbit,
  CameraOutput,
  CameraRef,
  CameraShot,
  defineModifier,
  defineRig,
  FollowRigState,
  IsBlending,
  IsCamera,
  IsLive,
  Keyboard,
  getCameraHandle,
  OccluderFadeState,
  OrbitRigState,
  setOptions,
  ShotSequenceState,
  takeSnapshot,
} from 'koota-camera/core';
import { BoxGeometry, Mesh, MeshBasicMaterial, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, EXACT, expectNear } from '../../support/scene';
import { sphericalOf } from '../../support/seen';

const FRONT = { ...EXACT, theta: 0, phi: Math.PI / 2, radius: 10 };
const STRAIGHT = { duration: 1, ease: 'linear', path: 'linear' } as const;
const STEADY = { duration: 1, ease: 'linear' } as const;

function createFront(orbit = {}, view = {}) {
  const scene = createScene({ orbit: { ...FRONT, ...orbit }, view: { blend: STRAIGHT, ...view } });
  scene.step();
  /** The camera's place in each of the next frames. */
  const record = (frames: number) =>
    Array.from({ length: frames }, () => (scene.step(), scene.camera.position.clone()));
  return { ...scene, record };
}

function expectSamePath(again: Vector3[], first: Vector3[]) {
  expect(first[0].distanceTo(first[5])).toBeGreaterThan(0.01);
  first.forEach((place, frame) => expectNear(again[frame], place, 1e-9));
}

describe('a snapshot taken', () => {
  it('mid-move goes on with the move, after it has arrived', () => {
    const { handle, camera, run } = createFront();
    void handle.rotateTo(1, Math.PI / 2, STEADY);
    run(0.25);
    const snapshot = takeSnapshot(handle);
    run(2);
    applySnapshot(handle, snapshot);
    run(0.25);
    expect(sphericalOf(camera).theta).toBeCloseTo(0.5, 9);
    run(1);
    expect(sphericalOf(camera).theta).toBeCloseTo(1, 9);
  });

  it('mid-blend goes on with the blend, after it has ended', () => {
    const { entity, handle, camera, run, addShot } = createFront();
    addShot({ position: [0, 0, 30] });
    run(0.25);
    const snapshot = takeSnapshot(handle);
    run(2);
    applySnapshot(handle, snapshot);
    run(0.25);
    expectNear(camera.position, [0, 0, 20], 1e-9);
    expect(entity.has(IsBlending)).toBe(true);
  });

  it('in an interrupted blend gives the same path', () => {
    const { handle, run, record, addShot } = createFront();
    addShot({ position: [0, 0, 30] });
    run(0.5);
    addShot({ position: [20, 5, 0], priority: 1 });
    run(0.25);
    const snapshot = takeSnapshot(handle);
    const first = record(60);
    applySnapshot(handle, snapshot);
    expectSamePath(record(60), first);
  });

  it.each([{ seed: 4 }, {}])('mid-shake %o gives the same shake', (options) => {
    const { handle, step, record } = createFront();
    handle.shake({ amplitude: 1, ...options });
    step(5);
    const snapshot = takeSnapshot(handle);
    const first = record(40);
    applySnapshot(handle, snapshot);
    expectSamePath(record(40), first);
  });

  it('before a shake ends it, and gives the next one the same seed', () => {
    const { handle, camera, step, record } = createFront();
    const snapshot = takeSnapshot(handle);
    handle.shake({ amplitude: 1 });
    const first = record(10);
    applySnapshot(handle, snapshot);
    step();
    expectNear(camera.position, [0, 0, 10], 1e-9);
    applySnapshot(handle, snapshot);
    handle.shake({ amplitude: 1 });
    expectSamePath(record(10), first);
  });

  it('mid-sequence plays the rest again, after it has ended', () => {
    const { entity, handle, camera, run, addShot } = createFront();
    const a = addShot({ name: 'a', position: [1, 0, 0] });
    addShot({ name: 'b', position: [2, 0, 0] });
    const steps = ['a', 'b'].map((shot) => ({ shot, hold: 1, blend: { duration: 0 } }));
    entity.add(ShotSequenceState({ steps }));
    run(0.5);
    const snapshot = takeSnapshot(handle);
    run(4);
    expectNear(camera.position, [0, 0, 10]);
    applySnapshot(handle, snapshot);
    run(0.25);
    expectNear(camera.position, [1, 0, 0], 1e-9);
    expect(a.has(IsLive)).toBe(true);
    run(0.5);
    expectNear(camera.position, [2, 0, 0], 1e-9);
  });

  it('mid-fade goes on with the fade, after the wall has come back', () => {
    const { entity, handle, run } = createFront({}, { target: [0, 0, 0] });
    const wall = new Mesh(new BoxGeometry(4, 4, 1), new MeshBasicMaterial());
    const moveWall = (x: number) => (wall.position.set(x, 0, 5), wall.updateMatrixWorld());
    moveWall(50);
    entity.add(OccluderFadeState({ objects: wall, opacity: 0.2, halfLife: 0.1 }));
    run(0.1);
    moveWall(0);
    run(0.1);
    // The gap of 0.8 halves in each 0.1 s.
    expect(wall.material.opacity).toBeCloseTo(0.6, 9);
    const snapshot = takeSnapshot(handle);
    moveWall(50);
    run(3);
    expect(wall.material.opacity).toBe(1);
    moveWall(0);
    applySnapshot(handle, snapshot);
    run(0.1);
    expect(wall.material.opacity).toBeCloseTo(0.4, 9);
  });

  it('with a drag and a key held gives the same path', () => {
    const { world, handle, input, step, record } = createFront({ halfLife: 0.1 });
    const hold = () => (input({ isDragging: true }), world.get(Keyboard)!.add('ArrowUp'));
    const drag = () => [1, 2, 3].flatMap(() => (input({ deltaX: 30 }), record(3)));
    hold();
    drag();
    const snapshot = takeSnapshot(handle);
    const first = drag();
    input({ isDragging: false });
    world.get(Keyboard)!.clear();
    step(300);
    hold();
    applySnapshot(handle, snapshot);
    expectSamePath(drag(), first);
  });

  it('before the first frame goes back to the start', () => {
    const { handle, camera, input, step } = createScene({ orbit: FRONT });
    const snapshot = takeSnapshot(handle);
    input({ scrollDelta: 300 });
    step(3);
    applySnapshot(handle, snapshot);
    step();
    expectNear(camera.position, [0, 0, 10], 1e-9);
  });
});

it('applying one wakes a resting view, and its traits follow', () => {
  const { entity, handle, camera, step } = createFront();
  const snapshot = takeSnapshot(handle);
  void handle.dollyTo(25, { immediate: true });
  step(10);
  applySnapshot(handle, snapshot);
  step();
  expectNear(camera.position, [0, 0, 10], 1e-9);
  expect(entity.get(CameraOrbit)).toMatchObject({ radius: 10, targetRadius: 10 });
  expect(entity.get(CameraOutput)!.focusDistance).toBeCloseTo(10, 9);
});

describe('promises', () => {
  it('a move begun after the snapshot is interrupted', async () => {
    const { handle, camera, run } = createFront();
    const snapshot = takeSnapshot(handle);
    const move = handle.rotateTo(1, 1, STEADY);
    run(0.5);
    applySnapshot(handle, snapshot);
    run(1);
    expect(await move).toBe('interrupted');
    expectNear(camera.position, [0, 0, 10], 1e-9);
  });

  it('a move that the snapshot holds still arrives', async () => {
    const { handle, run } = createFront();
    const move = handle.rotateTo(1, 1, STEADY);
    run(0.25);
    const snapshot = takeSnapshot(handle);
    run(0.25);
    applySnapshot(handle, snapshot);
    run(1);
    expect(await move).toBe('arrived');
  });
});

describe('a user’s part', () => {
  /** A rig that walks along X, by `pace` a frame. */
  const walker = {
    id: 'walker',
    defaults: () => ({ pace: 1 }),
    memory: () => ({ x: 0 }),
    update: (_ctx, pose, state, memory) => void pose.position.set((memory.x += state.pace), 0, 0),
  };

  it.each([
    ['a number', (x: number) => x, (saved) => saved],
    ['a function', (x: number) => () => x, (saved) => saved()],
    ['undefined', () => undefined, (saved) => (saved === undefined ? 3 : NaN)],
  ])('joins in by saving %s, and does not snap', (_name, pack, unpack) => {
    const calls: unknown[][] = [];
    const snaps: boolean[] = [];
    const Walker = defineRig({
      ...walker,
      update(ctx, pose, state, memory) {
        snaps.push(ctx.snap);
        walker.update(ctx, pose, state, memory);
      },
      save(ctx, state, memory) {
        calls.push(['save', ctx.entity, state.pace]);
        return pack(memory.x);
      },
      load(ctx, state, memory, saved) {
        calls.push(['load', ctx.entity, state.pace]);
        memory.x = unpack(saved);
      },
    });
    const { handle, camera, step, addShot } = createScene();
    const shot = addShot({}, Walker);
    step(3);
    const snapshot = takeSnapshot(handle);
    step(5);
    applySnapshot(handle, snapshot);
    step(2);
    expectNear(camera.position, [5, 0, 0], 1e-9);
    expect(calls).toEqual([
      ['save', shot, 1],
      ['load', shot, 1],
    ]);
    expect(snaps.slice(1)).not.toContain(true);
  });

  it.each([
    ['rig', defineRig],
    ['modifier', defineModifier],
  ])('that is a %s with no save sees ctx.snap once', (_name, define) => {
    const snaps: boolean[] = [];
    const Probe = define({ ...walker, update: (ctx) => void snaps.push(ctx.snap) });
    const { handle, step, addShot } = createScene();
    addShot({}, Probe);
    step(3);
    const snapshot = takeSnapshot(handle);
    step(3);
    snaps.length = 0;
    applySnapshot(handle, snapshot);
    step(3);
    expect(snaps).toEqual([true, false, false]);
  });

  it('with no save does not make the built-in parts snap', () => {
    const Watcher = defineModifier({ ...walker, update() {} });
    const { entity, handle, input, step, record } = createFront({ halfLife: 0.2 });
    entity.add(Watcher);
    input({ scrollDelta: 500 });
    step(2);
    const snapshot = takeSnapshot(handle);
    const first = record(10);
    applySnapshot(handle, snapshot);
    expectSamePath(record(10), first);
  });
});

it('a user’s actions stay as they are', () => {
  const { handle, camera, step } = createFront();
  const push = (position: [number, number, number]) =>
    handle.addAction({ update: () => ({ position }), isDone: () => false });
  const cancel = push([1, 0, 0]);
  step();
  const snapshot = takeSnapshot(handle);
  cancel();
  push([0, 2, 0]);
  step();
  applySnapshot(handle, snapshot);
  step();
  expectNear(camera.position, [0, 2, 10], 1e-9);
  expect(handle.getState().actionCount).toBe(1);
});

describe('applySnapshot() refuses by name', () => {
  it('another view’s snapshot', () => {
    const { world, handle, camera, step } = createFront();
    const other = world.spawn(
      IsCamera,
      OrbitRigState,
      CameraRef({ camera: new PerspectiveCamera() })
    );
    step();
    const snapshot = takeSnapshot(getCameraHandle(other));
    expect(() => applySnapshot(handle, snapshot)).toThrow(/applySnapshot\(\)/);
    step();
    expectNear(camera.position, [0, 0, 10], 1e-9);
  });

  it('a snapshot from another world, whose view has the same id', () => {
    const snapshot = takeSnapshot(createFront().handle);
    const { handle } = createFront();
    expect(() => applySnapshot(handle, snapshot)).toThrow(/applySnapshot\(\)/);
  });

  it.each([[null], [undefined], [{}], ['{}'], [3], [{ version: 1, theta: 0 }]])('%o', (value) => {
    const { handle } = createFront();
    expect(() => applySnapshot(handle, value as never)).toThrow(/applySnapshot\(\)/);
  });
});

describe('the view goes on', () => {
  function expectOrbitWorks({ camera, input, step }) {
    expectNear(camera.position, [0, 0, 10], 1e-9);
    input({ isDragging: true, deltaX: 100 });
    step();
    expect(sphericalOf(camera).theta).toBeCloseTo(-0.5, 9);
  }

  it.each([0.5, 2])('with a shot that was spawned %f s ago, after the snapshot', (seconds) => {
    const scene = createFront();
    const { handle, camera, run, addShot } = scene;
    const snapshot = takeSnapshot(handle);
    const shot = addShot({ target: [1, 0, 0] }, FollowRigState({ offset: [0, 3, 4] }));
    run(seconds);
    applySnapshot(handle, snapshot);
    run(2);
    expectNear(camera.position, [1, 3, 4], 1e-9);
    setOptions(shot, CameraShot, { active: false });
    run(2);
    expectOrbitWorks(scene);
  });

  it.each([0.5, 2])('without a shot, destroyed since, that had been live for %f s', (seconds) => {
    const scene = createFront();
    const { world, entity, handle, run, addShot } = scene;
    const shot = addShot({}, OrbitRigState({ radius: 30 }));
    run(seconds);
    const snapshot = takeSnapshot(handle);
    shot.destroy();
    // Koota gives the freed id to the next entity.
    const bystander = world.spawn();
    run(0.1);
    applySnapshot(handle, snapshot);
    run(2);
    expect([...world.query(IsLive)]).toEqual([entity]);
    expect(bystander.has(CameraOutput)).toBe(false);
    expectOrbitWorks(scene);
  });

  it('with a shot whose rig was swapped since', () => {
    const { handle, camera, run, addShot } = createFront();
    const shot = addShot({ target: [1, 0, 0] }, OrbitRigState);
    run(2);
    const snapshot = takeSnapshot(handle);
    shot.remove(OrbitRigState);
    shot.add(FollowRigState({ offset: [0, 3, 4] }));
    run(0.1);
    applySnapshot(handle, snapshot);
    run(2);
    expectNear(camera.position, [1, 3, 4], 1e-9);
  });
});
