import { createWorld, type Entity, type World } from 'koota';
import {
  CameraRef,
  CameraShot,
  CameraView,
  defineModifier,
  FirstPersonRigState,
  FollowRigState,
  IsCamera,
  Keyboard,
  OrbitRigState,
  pollCameraInput,
  RailRigState,
  setOptions,
  TopDownControlsState,
  updateCamera,
  updateTime,
} from 'koota-camera/core';
import { Object3D, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createScene, EXACT, expectNear } from '../../support/scene';
import { sphericalOf } from '../../support/seen';

type Write = (world: World, entity: Entity, trait, values: object) => void;

const WAYS: Record<string, Write> = {
  setOptions: (_, entity, trait, values) => setOptions(entity, trait, values),
  set: (_, entity, trait, values) => entity.set(trait, values),
  'set with a function': (_, entity, trait, values) =>
    entity.set(trait, (before) => ({ ...before, ...values })),
  updateEach: (world, entity, trait, values) =>
    world.query(trait).updateEach(([options], each) => {
      if (each === entity) Object.assign(options, values);
    }),
  'a write and changed()': (_, entity, trait, values) => {
    Object.assign(entity.get(trait), values);
    entity.changed(trait);
  },
};

const FRONT = { ...EXACT, theta: 0, phi: Math.PI / 2, radius: 10 };

function createRunningScene(orbit = {}, view = {}) {
  const scene = createScene({ orbit: { ...FRONT, ...orbit }, view });
  scene.step();
  const drag = (deltaX: number) => {
    scene.input({ isDragging: true, deltaX });
    scene.step();
    scene.input({ isDragging: false });
    scene.step();
  };
  return { ...scene, drag };
}

/** A world that the kit has not seen yet: `createScene` would ask for a handle. */
function createUntouchedWorld() {
  const world = createWorld();
  onTestFinished(() => world.destroy());
  const camera = new PerspectiveCamera(60, 4 / 3);
  const view = world.spawn(IsCamera, CameraRef({ camera }), OrbitRigState({ ...FRONT }));
  const step = () => {
    updateTime(world, 1 / 60);
    pollCameraInput(world);
    updateCamera(world);
  };
  return { world, camera, view, step };
}

describe.each(Object.entries(WAYS))('%s', (_name, write) => {
  it('eases the orbit to a new radius', () => {
    const { world, entity, camera, run } = createRunningScene({ radius: 20, halfLife: 0.1 });
    write(world, entity, OrbitRigState, { radius: 10 });
    run(0.1);
    expect(camera.position.z).toBeGreaterThan(12);
    expect(camera.position.z).toBeLessThan(19);
    run(4);
    expectNear(camera.position, [0, 0, 10]);
  });

  it('changes a view, a shot and a rig that are at rest', () => {
    const { world, entity, camera, step, addShot } = createRunningScene({}, { target: [1, 0, 0] });
    write(world, entity, CameraView, { fov: 30 });
    step();
    expect(camera.fov).toBeCloseTo(30, 9);

    const shot = addShot({ active: false, blend: { duration: 0 } }, FollowRigState);
    step(5);
    write(world, shot, CameraShot, { active: true });
    step(5);
    expectNear(camera.position, [1, 0, 10]);

    write(world, shot, FollowRigState, { offset: [0, 3, 4] });
    step();
    expectNear(camera.position, [1, 3, 4]);
    expect(shot.get(FollowRigState)!.offset).toEqual(new Vector3(0, 3, 4));
  });

  it.each([{ invertY: true }, { theta: 0 }, { theta: 0, invertY: true }])(
    'of %o keeps the user’s turn from a theta of 0',
    (values) => {
      const { world, entity, camera, step, drag } = createRunningScene();
      // 200 px at 0.005 radians each.
      drag(-200);
      write(world, entity, OrbitRigState, values);
      step(2);
      expect(sphericalOf(camera).theta).toBeCloseTo(1, 9);
    }
  );

  it('compares a first-person rig’s yaw with where it now looks', () => {
    const { world, handle, step, drag, addShot } = createRunningScene({}, { target: [0, 0, 0] });
    const shot = addShot({ blend: { duration: 0 } }, FirstPersonRigState({ yaw: 0 }));
    step();
    drag(100);
    write(world, shot, FirstPersonRigState, { eyeHeight: 2 });
    step();
    expect(handle.yaw).toBeCloseTo(-0.3, 9);
    // The rig keeps `yaw` current, so the value that it began with is now a change.
    write(world, shot, FirstPersonRigState, { yaw: 0 });
    step();
    expect(handle.yaw).toBeCloseTo(0, 9);
  });

  it('tells a part of just the values that differ', () => {
    const told: object[] = [];
    const Probe = defineModifier({
      id: 'probe',
      defaults: () => ({ a: 1, b: 2, at: new Vector3(1, 2, 3) }),
      changed: (_ctx, changes) => void told.push({ ...changes }),
    });
    const { world, entity, step } = createRunningScene();
    entity.add(Probe);
    step();
    told.length = 0;
    write(world, entity, Probe, { a: 1, b: 5, at: new Vector3(1, 2, 3) });
    step();
    write(world, entity, Probe, { b: 5 });
    step();
    expect(told).toEqual([{ b: 5 }]);
  });

  it('puts the default back for undefined', () => {
    const { world, entity, camera, drag } = createRunningScene({ orbitSensitivity: 0.02 });
    write(world, entity, OrbitRigState, { orbitSensitivity: undefined });
    drag(100);
    expect(sphericalOf(camera).theta).toBeCloseTo(-0.5, 9);
  });

  it.each([
    [{ radius: 15, halfLife: -0.2 }, /<OrbitRig> halfLife is -0.2/],
    [{ radius: 15, radiusMin: 30, radiusMax: 20 }, /<OrbitRig> radiusMin is 30/],
  ])('throws on %o, and changes nothing', (values, message) => {
    const { world, entity, camera, step } = createRunningScene();
    expect(() => write(world, entity, OrbitRigState, values)).toThrow(message);
    expect(entity.get(OrbitRigState)).toMatchObject(FRONT);
    step(2);
    expectNear(camera.position, [0, 0, 10]);

    write(world, entity, OrbitRigState, { radius: 15 });
    step();
    expectNear(camera.position, [0, 0, 15]);
  });

  it('keeps a shot’s other options before any system has run', () => {
    const { world, camera, view, step } = createUntouchedWorld();
    const shot = world.spawn(CameraShot({ view, position: [0, 6, 0], active: false }));
    write(world, shot, CameraShot, { active: true });
    step();
    expectNear(camera.position, [0, 6, 0]);
  });

  it('keeps an orbit’s other options before any system has run', () => {
    const { world, camera, view, step } = createUntouchedWorld();
    write(world, view, OrbitRigState, { radius: 7 });
    step();
    expectNear(camera.position, [0, 0, 7]);
  });
});

it('setOptions throws on a bad value before any system has run, and changes nothing', () => {
  const { camera, view, step } = createUntouchedWorld();
  expect(() => setOptions(view, OrbitRigState, { radius: -1 })).toThrow(/<OrbitRig> radius is -1/);
  step();
  expectNear(camera.position, [0, 0, 10]);
});

describe('an edit in place', () => {
  it('of a vector acts after changed()', () => {
    const { entity, camera, step } = createRunningScene({ phi: 0 });
    entity.get(CameraView)!.up.set(0, 0, 1);
    entity.changed(CameraView);
    step();
    // A phi of 0 is straight along `up`.
    expectNear(camera.position, [0, 0, 10]);
  });

  it('of a vector acts in updateEach, where Koota sends no change event', () => {
    const { world, camera, step } = createRunningScene();
    step(5);
    world.query(OrbitRigState).updateEach(([orbit]) => void (orbit.offset.y = 3));
    step();
    expectNear(camera.position, [0, 3, 10]);
  });

  it('of a vector to NaN throws, and is taken back', () => {
    const { entity, camera, step } = createRunningScene({ offset: [0, 3, 0] });
    entity.get(OrbitRigState)!.offset.y = NaN;
    expect(() => entity.changed(OrbitRigState)).toThrow(/<OrbitRig> offset/);
    expect(entity.get(OrbitRigState)!.offset.y).toBe(3);
    step();
    expectNear(camera.position, [0, 3, 10]);
  });

  it('of a nested list acts after changed()', () => {
    const { world, step, run, addShot } = createRunningScene();
    const subject = new Object3D();
    const shot = addShot({}, TopDownControlsState({ subject, bindings: { right: ['KeyD'] } }));
    step();
    (shot.get(TopDownControlsState)!.bindings!.right as string[])[0] = 'KeyL';
    shot.changed(TopDownControlsState);
    world.get(Keyboard)!.add('KeyL');
    run(1);
    expectNear(subject.position, [5, 0, 0]);
  });

  it('of a rail’s points acts after changed()', () => {
    const { camera, step, addShot } = createRunningScene();
    const curve = [new Vector3(0, 0, 0), new Vector3(10, 0, 0)];
    const shot = addShot({ blend: { duration: 0 } }, RailRigState({ curve, progress: 1 }));
    step();
    (shot.get(RailRigState)!.curve as Vector3[])[1].set(0, 20, 0);
    shot.changed(RailRigState);
    step();
    expectNear(camera.position, [0, 20, 0]);
  });

  it('of a nested object to a bad value throws, and is taken back', () => {
    const { entity, camera, drag } = createRunningScene({ mouseButtons: { left: 'orbit' } });
    entity.get(OrbitRigState)!.mouseButtons!.left = 'spin' as never;
    expect(() => entity.changed(OrbitRigState)).toThrow(/mouseButtons left is "spin"/);
    expect(entity.get(OrbitRigState)!.mouseButtons).toEqual({ left: 'orbit' });
    drag(100);
    expect(sphericalOf(camera).theta).toBeCloseTo(-0.5, 9);
  });
});
