import {
  CameraOrbit,
  CameraRef,
  CameraShot,
  ChaseRigState,
  defineRig,
  FollowRigState,
  getCameraHandle,
  getCameraPose,
  IsCamera,
  OrbitRigState,
  setOptions,
} from 'koota-camera/core';
import { Euler, OrthographicCamera, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { createScene, EXACT, expectNear } from '../../support/scene';
import { createBlendScene, forwardOf } from './support';

describe('the live shot', () => {
  it('is any active shot before the view’s own, then the highest, then the latest activated', () => {
    const { addShot, step, live } = createBlendScene();
    const after = (change: () => unknown) => (change(), step(), live());
    const a = addShot({ name: 'a', priority: -5, active: false });
    const b = addShot({ name: 'b', priority: -5, active: false });
    const set = (shot: typeof a, changes: object) => () => setOptions(shot, CameraShot, changes);

    expect(after(() => {})).toBe('main');
    expect(after(set(b, { active: true }))).toBe('b');
    expect(after(set(a, { active: true }))).toBe('a');
    expect(after(set(b, { active: true, fov: 30 }))).toBe('a');
    expect(after(set(b, { priority: 1 }))).toBe('b');
    expect(after(set(b, { priority: -5 }))).toBe('a');
    expect(after(() => a.destroy())).toBe('b');
    expect(after(() => (b.get(CameraShot)!.active = false))).toBe('main');
  });

  it.each(['AB', 'BA'])(
    'is right in the first frame when mounted as %s, with no blend',
    (order) => {
      const { addShot, step, camera, events } = createBlendScene();
      const options = {
        A: { name: 'A', priority: 1, position: [0, 0, 0] },
        B: { name: 'B', priority: 2, position: [10, 0, 0], positionHalfLife: 0.5 },
      };
      const shots = [...order].map((name) => addShot(options[name as 'A' | 'B']));
      step();
      expect([camera.position.x, events]).toEqual([10, []]);
      setOptions(shots[order.indexOf('A')], CameraShot, { priority: 3 });
      step(30);
      expect(camera.position.x).toBeCloseTo(5, 9);
    }
  );

  it('hears onLive each time that it goes live', () => {
    const heard: string[] = [];
    const { addShot, step } = createScene({ view: { onLive: () => heard.push('main') } });
    const shot = addShot({ onLive: () => heard.push('shot') });
    for (const active of [true, false, true]) {
      setOptions(shot, CameraShot, { active });
      step(3);
    }
    expect(heard).toEqual(['shot', 'main', 'shot']);
  });

  it('alone takes input, even while the other is still on screen', () => {
    const { addShot, step, input, orbit } = createBlendScene({ orbit: { ...EXACT, theta: 0 } });
    step();
    const shot = addShot({}, OrbitRigState({ ...EXACT, theta: 1 }));
    step();
    input({ isDragging: true, deltaX: 100 });
    step();
    expect([orbit().theta, shot.get(CameraOrbit)!.theta]).toEqual([0, 0.5]);
  });

  it('alone is updated, once a blend is over', () => {
    const update = vi.fn();
    const sleep = vi.fn();
    const Counted = defineRig({ id: 'counted', defaults: () => ({}), update, sleep });
    const { addShot, step } = createBlendScene();
    addShot({}, Counted);
    step(10);
    addShot({ priority: 1 });
    step(100);
    // Ten frames live, and the 59 in which the blend had not yet arrived.
    expect([update.mock.calls.length, sleep.mock.calls.length]).toEqual([69, 1]);
  });
});

describe('a shot with no rig', () => {
  const turned = new Quaternion(0, Math.SQRT1_2, 0, Math.SQRT1_2);
  it.each([
    ['a tuple', [0, Math.PI / 2, 0]],
    ['a tuple with an order', [0, Math.PI / 2, 0, 'YXZ']],
    ['four numbers', [0, 3, 0, 3]],
    ['an Euler', new Euler(0, Math.PI / 2, 0)],
    ['a Quaternion', turned],
    ['{ x, y, z }', { x: 0, y: Math.PI / 2, z: 0 }],
  ])('stands at its position, turned by %s', (_, rotation) => {
    const { addShot, step, camera } = createScene();
    const shot = addShot({ position: [1, 2, 3], rotation });
    step();
    expectNear(camera.position, [1, 2, 3], 0);
    expectNear(forwardOf(camera), [-1, 0, 0], 1e-12);
    expect(getCameraPose(shot).rotation.angleTo(turned)).toBeLessThan(1e-7);
  });

  it('aims at lookAt, whatever its rotation', () => {
    const { addShot, step, camera } = createScene();
    const lookAt = new Vector3(3, 0, 0);
    addShot({ position: [0, 4, 0], rotation: [1, 1, 1], lookAt });
    step();
    expectNear(forwardOf(camera), [0.6, -0.8, 0], 1e-12);
    lookAt.set(0, 0, -3);
    step();
    expectNear(forwardOf(camera), [0, -0.8, -0.6], 1e-12);
  });
});

describe('the lens', () => {
  it('is the shot’s where it names one, and else the camera’s own', () => {
    const camera = new PerspectiveCamera(47, 1, 0.3, 500);
    const { addShot, step } = createScene({ camera, view: { blend: { duration: 0 } } });
    const lens = () => (step(), [camera.fov, camera.zoom, camera.near, camera.far]);
    const first = addShot({ fov: 30, zoom: 2, near: 1, far: 90 });
    expect(lens()).toEqual([30, 2, 1, 90]);
    const made = new PerspectiveCamera(30, 1, 1, 90);
    made.zoom = 2;
    made.updateProjectionMatrix();
    expect(camera.projectionMatrix).toEqual(made.projectionMatrix);
    const second = addShot({ near: 2 });
    expect(lens()).toEqual([47, 1, 2, 500]);
    first.destroy();
    second.destroy();
    expect(lens()).toEqual([47, 1, 0.3, 500]);
  });

  it('gives an orthographic camera its zoom back', () => {
    const camera = Object.assign(new OrthographicCamera(-4, 4, 3, -3), { zoom: 5 });
    const { addShot, step } = createBlendScene({ camera: camera as never });
    step();
    const shot = addShot({ zoom: 20 });
    step(60);
    expect(camera.zoom).toBe(20);
    shot.destroy();
    step(60);
    expect(camera.zoom).toBe(5);
  });
});

describe('joining', () => {
  it('takes the view’s target unless it has its own', () => {
    const { addShot, step, camera } = createScene({ view: { target: [1, 0, 0] } });
    const shot = addShot({}, FollowRigState);
    step();
    expectNear(camera.position, [1, 0, 10], 0);
    setOptions(shot, CameraShot, { target: [2, 0, 0] });
    step();
    expectNear(camera.position, [2, 0, 10], 0);
  });

  it('joins the view that it names, waits for one that is not there, and can change views', () => {
    const { world, addShot, step, live } = createBlendScene();
    const camera = new PerspectiveCamera();
    const other = world.spawn(IsCamera, CameraOrbit, CameraRef({ camera }));
    const shot = addShot({ name: 'a', view: 'map' }, FollowRigState);
    const both = () => (step(), [live(), getCameraHandle(other).getState().liveShot]);
    expect(both()).toEqual(['main', 'main']);
    setOptions(shot, CameraShot, { view: other });
    expect(both()).toEqual(['main', 'a']);
    setOptions(shot, CameraShot, { view: 'main' });
    expect(both()).toEqual(['a', 'main']);
    expect(getCameraHandle(shot).getState().perspectiveId).toBe('follow');
  });
});

describe('bad input', () => {
  it('names both of two rigs, once, and the first goes on', () => {
    const { addShot, step, camera } = createScene();
    addShot({ name: 'car' }, ChaseRigState, FollowRigState);
    expect(step).toThrow('The shot "car" has two rigs, <ChaseRig> and <FollowRig>.');
    step();
    expectNear(camera.position, [0, 2, 8], 0);
  });

  it.each([
    [{ priority: NaN }, 'priority is NaN'],
    [{ active: 1 }, 'active is 1'],
    [{ fov: 180 }, 'fov is 180'],
    [{ zoom: 0 }, 'zoom is 0'],
    [{ near: 5, far: 2 }, 'near is 5'],
    [{ position: [1, 2] }, 'position is [1, 2]'],
    [{ rotation: [0, NaN, 0] }, 'rotation is [0, NaN, 0]'],
    [{ rotation: [0, 0, 0, 'yxz'] }, 'rotation is [0, 0, 0, "yxz"]'],
    [{ rotation: [0, 0, 0, NaN] }, 'rotation is [0, 0, 0, NaN]'],
    [{ rotation: { x: 0, y: 0, z: 0, w: NaN } }, 'rotation is { x: 0, y: 0, z: 0, w: NaN }'],
    [{ positionHalfLife: -1 }, 'positionHalfLife is -1'],
    [{ blend: { duration: -1 } }, 'blend duration is -1'],
    [{ blend: { ease: 'bounce' } }, 'blend ease is "bounce"'],
    [{ blend: { path: 'arc' } }, 'blend path is "arc"'],
    [{ behaviors: { sway: {} } }, 'behaviors.sway is'],
    [{ view: {} }, 'view is'],
  ])('refuses %j by name', (options, message) => {
    const { addShot } = createScene();
    expect(() => addShot(options)).toThrow(`<VirtualCamera> ${message}`);
  });
});

it('10,000 shots mount, switch and go', () => {
  const { addShot, step, camera, live } = createBlendScene();
  const shots = Array.from({ length: 10_000 }, (_, i) =>
    addShot({ target: [i, 0, 0], active: false }, FollowRigState)
  );
  step();
  for (let i = 0; i < 10_000; i += 99) {
    setOptions(shots[i], CameraShot, { active: true });
    step();
  }
  step(60);
  expect(camera.position.x).toBe(9999);
  for (const shot of shots) shot.destroy();
  step();
  expect(live()).toBe('main');
});
