import { createChanged, type Entity, type Trait } from 'koota';
import {
  CameraOrbit,
  CameraOutput,
  CameraShot,
  FollowRigState,
  IsBlending,
  IsLive,
  setOptions,
} from 'koota-camera/core';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, EXACT, expectNear } from '../../support/scene';

const FRONT = { ...EXACT, theta: 0, phi: Math.PI / 2, radius: 10 };
const STRAIGHT = { duration: 1, ease: 'linear', path: 'linear' } as const;

/** A view at (0, 0, 10), and two idle shots that also look at the origin. */
function createShots() {
  const scene = createScene({ orbit: FRONT, view: { blend: STRAIGHT } });
  const idle = { active: false, lookAt: [0, 0, 0] };
  const far = scene.addShot({ ...idle, position: [0, 0, 30], fov: 30 });
  const side = scene.addShot({ ...idle, position: [4, 0, 0], priority: 1 });
  scene.step();
  const show = (shot: Entity, active = true) => setOptions(shot, CameraShot, { active });
  return { ...scene, far, side, show };
}

/** Makes a function that runs frames, and lists how many change events each one sent. */
function countChanges(scene, trait: Trait, entity: Entity = scene.entity) {
  let count = 0;
  scene.world.onChange(trait, (changed) => void (count += Number(changed === entity)));
  return (frames: number) =>
    Array.from({ length: frames }, () => {
      count = 0;
      scene.step();
      return count;
    });
}

describe('CameraOutput', () => {
  it('holds a view’s pose, lens and focus', () => {
    const { entity, step } = createScene({
      view: { target: [1, 2, 3], fov: 90, near: 0.5, far: 70 },
      orbit: { ...FRONT, theta: Math.PI / 2, zoom: 2 },
    });
    step();
    const output = entity.get(CameraOutput)!;
    expectNear(output.position, [11, 2, 3], 1e-9);
    expectNear(new Vector3(0, 0, -1).applyQuaternion(output.rotation), [-1, 0, 0], 1e-9);
    expectNear(output.focus, [1, 2, 3], 1e-9);
    expect(output).toMatchObject({
      fovY: expect.closeTo(Math.PI / 2, 9),
      zoom: 2,
      near: 0.5,
      far: 70,
      focusDistance: expect.closeTo(10, 9),
    });
  });

  it('is one object, written in place', () => {
    const { entity, step, setOrbit } = createScene({ orbit: FRONT });
    step();
    const output = entity.get(CameraOutput)!;
    const { position } = output;
    setOrbit({ radius: 4 });
    step();
    expect(entity.get(CameraOutput)).toBe(output);
    expectNear(position, [0, 0, 4], 1e-9);
  });

  it('is on a shot only while that is on screen', () => {
    const { entity, far, side, show, run } = createShots();
    const holders = () => [entity, far, side].map((each) => each.has(CameraOutput));
    expect(holders()).toEqual([true, false, false]);
    show(far);
    run(1.5);
    expect(holders()).toEqual([true, true, false]);
    show(side);
    run(0.5);
    expect(holders()).toEqual([true, true, true]);
    run(1);
    expect(holders()).toEqual([true, false, true]);
    show(far, false);
    show(side, false);
    run(1.5);
    expect(holders()).toEqual([true, false, false]);
  });

  it('is the mix on the view, and the shot’s own on the shot', () => {
    const { entity, far, show, run } = createShots();
    show(far);
    run(0.5);
    expectNear(entity.get(CameraOutput)!.position, [0, 0, 20]);
    expectNear(far.get(CameraOutput)!.position, [0, 0, 30]);
    expect(far.get(CameraOutput)!.fovY).toBeCloseTo(Math.PI / 6, 9);
    expect(far.get(CameraOutput)!.focusDistance).toBeCloseTo(30, 9);
  });

  it('has the shake that the camera has', () => {
    const { entity, handle, camera, step } = createScene({ orbit: FRONT });
    handle.shake({ seed: 1, amplitude: 1 });
    step(5);
    expect(camera.position.distanceTo(new Vector3(0, 0, 10))).toBeGreaterThan(0.01);
    expectNear(entity.get(CameraOutput)!.position, camera.position, 1e-9);
  });
});

describe('the handle’s focus', () => {
  it('is the same object each time, and follows the live shot', () => {
    const { handle, step, addShot } = createScene({ view: { target: [1, 2, 3] }, orbit: FRONT });
    step();
    const { focus } = handle;
    expectNear(focus, [1, 2, 3], 1e-9);
    expect(handle.focusDistance).toBeCloseTo(10, 9);

    addShot({ target: [5, 0, 0], blend: { duration: 0 } }, FollowRigState({ offset: [0, 3, 4] }));
    step();
    expect(handle.focus).toBe(focus);
    expectNear(focus, [5, 0, 0], 1e-9);
    expect(handle.focusDistance).toBeCloseTo(5, 9);
  });

  it('is the lookAt of a shot that has one', () => {
    const { handle, step, addShot } = createScene({ view: { target: [0, 0, 0] } });
    addShot({ lookAt: [0, 0, -6] }, FollowRigState);
    step();
    expectNear(handle.focus, [0, 0, -6], 1e-9);
    expect(handle.focusDistance).toBeCloseTo(16, 9);
  });
});

describe('the tags', () => {
  it('IsLive is on one entity, and passes on as a blend begins', () => {
    const { world, entity, far, side, show, step } = createShots();
    expect([...world.query(IsLive)]).toEqual([entity]);
    show(far);
    step();
    expect([...world.query(IsLive)]).toEqual([far]);
    show(side);
    step();
    expect([...world.query(IsLive)]).toEqual([side]);
    side.destroy();
    step();
    expect([...world.query(IsLive)]).toEqual([far]);
  });

  it('a shot that loses CameraShot loses IsLive and CameraOutput', () => {
    const { world, entity, far, show, run } = createShots();
    show(far);
    run(1.5);
    far.remove(CameraShot);
    run(1.5);
    expect([...world.query(IsLive)]).toEqual([entity]);
    expect([...world.query(CameraOutput)]).toEqual([entity]);
  });

  it('IsBlending is added once and removed once, through an interruption', () => {
    const { world, entity, far, side, show, run } = createShots();
    const events: string[] = [];
    world.onAdd(IsBlending, () => events.push('add'));
    world.onRemove(IsBlending, () => events.push('remove'));
    show(far);
    run(0.5);
    show(side);
    run(0.9);
    expect([...world.query(IsBlending)]).toEqual([entity]);
    run(0.2);
    expect(events).toEqual(['add', 'remove']);
  });

  it('a cut is no blend', () => {
    const { entity, far, show, step, setView } = createShots();
    setView({ blend: { duration: 0 } });
    show(far);
    step();
    expect([far.has(IsLive), entity.has(IsBlending)]).toEqual([true, false]);
  });
});

describe.each([
  ['CameraOrbit', CameraOrbit as Trait],
  ['CameraOutput', CameraOutput as Trait],
])('change events of %s', (_name, trait) => {
  function createCounter(orbit = {}) {
    const scene = createScene({ orbit: { ...FRONT, ...orbit } });
    scene.step();
    return { ...scene, count: countChanges(scene, trait) };
  }

  it('are one for a frame with a drag and a wheel, and none at rest', () => {
    const { input, count } = createCounter();
    expect(count(3)).toEqual([0, 0, 0]);
    input({ isDragging: true, deltaX: 100, deltaY: 10, scrollDelta: 50 });
    expect(count(3)).toEqual([1, 0, 0]);
  });

  it('are one for each frame of a move', () => {
    const { handle, count } = createCounter();
    // 0.06 s ends within the fourth frame.
    void handle.rotateTo(1, 1, { duration: 0.06 });
    expect(count(6)).toEqual([1, 1, 1, 1, 0, 0]);
  });

  it('go on while it eases, and then stop', () => {
    const { setOrbit, count } = createCounter({ halfLife: 0.05 });
    setOrbit({ radius: 20 });
    expect(count(200).join('')).toMatch(/^1{10,}0{10,}$/);
  });

  it('reach a Changed query', () => {
    const { world, entity, input, step } = createCounter();
    const Changed = createChanged();
    world.query(Changed(trait));
    input({ scrollDelta: 100 });
    step();
    expect([...world.query(Changed(trait))]).toEqual([entity]);
    step();
    expect([...world.query(Changed(trait))]).toEqual([]);
  });
});

it('following changes the output, and not the orbit', () => {
  const target = new Vector3();
  const scene = createScene({ view: { target }, orbit: FRONT });
  scene.step();
  const countOutput = countChanges(scene, CameraOutput);
  const countOrbit = countChanges(scene, CameraOrbit);
  target.x = 1;
  expect(countOutput(2)).toEqual([1, 0]);
  target.x = 2;
  expect(countOrbit(2)).toEqual([0, 0]);
});

it('a change of lens alone is a change of the output', () => {
  const scene = createScene({ orbit: FRONT });
  scene.step();
  const count = countChanges(scene, CameraOutput);
  scene.setView({ far: 50 });
  expect(count(2)).toEqual([1, 0]);
});

it('a still shot sends no change while the view blends to it', () => {
  const scene = createShots();
  scene.show(scene.far);
  scene.step();
  expect(countChanges(scene, CameraOutput, scene.far)(3)).toEqual([0, 0, 0]);
  expect(countChanges(scene, CameraOutput)(3)).toEqual([1, 1, 1]);
});

it('a listener to the orbit sees the finished frame', () => {
  const { world, entity, camera, input, step } = createScene({ orbit: FRONT });
  step();
  const seen: number[][] = [];
  world.onChange(CameraOrbit, () => seen.push([entity.get(CameraOrbit)!.theta, camera.position.x]));
  input({ isDragging: true, deltaX: 100 });
  step();
  // 10 sin(−0.5).
  expect(seen).toEqual([[expect.closeTo(-0.5, 9), expect.closeTo(-4.794255, 5)]]);
});
