import {
  CameraOrbit,
  CameraShot,
  FirstPersonRigState,
  getCameraHandle,
  OrbitRigState,
  setOptions,
} from 'koota-camera/core';
import { Object3D } from 'three';
import { describe, expect, it } from 'vitest';
import { EXACT, expectNear } from '../../support/scene';
import { createBlendScene, largestStep } from '../shots/support';

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 6));

it('an orbit in a shot takes the view’s own orbit’s options and moves', async () => {
  const { addShot, step, camera } = createBlendScene({ view: { target: [1, 0, 0] } });
  const options = { offset: [0, 1.6, 0], shoulder: [0.6, 0, 0], radius: 2, phiMax: 2.6 } as const;
  const shot = addShot({}, OrbitRigState({ ...options, theta: 0, phi: Math.PI / 2 }));
  step();
  expectNear(camera.position, [1.6, 1.6, 2], 1e-9);
  const move = getCameraHandle(shot).rotateTo(Math.PI / 2, Math.PI / 2, { duration: 0.5 });
  step(30);
  expect(await move).toBe('arrived');
  expectNear(camera.position, [3, 1.6, -0.6], 1e-9);
});

describe.each([
  ['an orbit', (options) => OrbitRigState({ ...EXACT, radius: 2, ...options })],
  ['a first-person rig', (options) => FirstPersonRigState({ lookSensitivity: 0.005, ...options })],
])('inheritHeading on %s', (_, rig) => {
  function mount(inheritHeading = true, orbit = {}) {
    const scene = createBlendScene({ orbit: { ...EXACT, theta: 2, phi: 1, ...orbit } });
    scene.step();
    const shot = scene.addShot({}, rig({ inheritHeading }));
    const heading = () => [scene.handle.yaw, scene.handle.pitch];
    const drag = (deltaX: number, deltaY: number) => {
      scene.input({ isDragging: true, deltaX, deltaY });
      scene.step();
      scene.input({ isDragging: false });
    };
    return { ...scene, shot, heading, drag };
  }

  it('keeps the direction in every frame of the blend', () => {
    const { step, heading } = mount();
    for (let frame = 0; frame < 70; frame++) {
      step();
      expect(heading()).toEqual(near(2, 1 - Math.PI / 2));
    }
  });

  it.each(['deactivated', 'unmounted'])('hands its own back when %s', (how) => {
    const { step, drag, shot, heading, orbit } = mount();
    step(60);
    drag(200, -40);
    if (how === 'unmounted') shot.destroy();
    else setOptions(shot, CameraShot, { active: false });
    for (let frame = 0; frame < 70; frame++) {
      step();
      expect(heading()).toEqual(near(1, 1.2 - Math.PI / 2));
    }
    expect([orbit().theta, orbit().phi, orbit().radius]).toEqual(near(1, 1.2, 20));
  });

  it('hands it back mid-blend with no jump', () => {
    const { step, drag, shot, handle, orbit } = mount();
    step(10);
    drag(300, 0);
    const yaws = [handle.yaw];
    shot.destroy();
    for (let frame = 0; frame < 70; frame++) yaws.push((step(), handle.yaw));
    expect(largestStep(yaws)).toBeLessThan(0.05);
    expect([handle.yaw, orbit().theta]).toEqual(near(0.5, 0.5));
  });

  it('hands back only what the other’s limits allow', () => {
    const { step, drag, shot, orbit } = mount(true, { phiMax: 1.3, thetaMin: 1.5, thetaMax: 3 });
    step(60);
    drag(200, -200);
    shot.destroy();
    step();
    expect([orbit().theta, orbit().phi]).toEqual(near(1.5, 1.3));
  });

  it('is handed on by the view’s own orbit, if that has it', () => {
    const { step, heading } = mount(false, { inheritHeading: true });
    step(60);
    expect(heading()).toEqual(near(2, 1 - Math.PI / 2));
  });

  it('is off by default', () => {
    const { step, shot, handle, orbit } = mount(false);
    step(60);
    expect(handle.yaw).toBeLessThan(1);
    shot.destroy();
    step();
    expect(orbit().theta).toBe(2);
  });
});

describe('recenter', () => {
  function mount(options, view = {}) {
    const target = new Object3D();
    const scene = createBlendScene({ view: { target, ...view } });
    const shot = scene.addShot({}, OrbitRigState({ ...EXACT, theta: 0, ...options }));
    scene.step();
    const drag = (deltaX: number) => {
      scene.input({ isDragging: true, deltaX });
      scene.step();
    };
    const release = () => scene.input({ isDragging: false });
    return { ...scene, target, drag, release, theta: () => shot.get(CameraOrbit)!.theta };
  }

  it('waits out a held drag and the idle seconds, then halves the angle every half-life', () => {
    const { drag, release, run, theta } = mount({ recenter: 1 });
    drag(-200);
    run(3);
    expect(theta()).toBe(1);
    release();
    run(0.95);
    expect(theta()).toBe(1);
    run(1.05);
    expect(theta()).toBeCloseTo(0.25, 1);
    const before = theta();
    run(0.5);
    expect(theta()).toBeCloseTo(before / 2, 9);
  });

  it('ends behind the target, by the shorter way', () => {
    const { run, target, theta, camera } = mount({ recenter: true, theta: 3, phi: Math.PI / 2 });
    target.rotation.y = -Math.PI / 2;
    run(15, 10);
    expect(theta()).toBeCloseTo(1.5 * Math.PI, 4);
    expectNear(camera.position, [-20, 0, 0]);
  });

  it.each([30, 240])('trails a turning target by a fixed angle at %i Hz', (hz) => {
    const { run, target, theta } = mount({ recenter: true, recenterHalfLife: 0.2 * Math.LN2 });
    run(5, hz, (t) => (target.rotation.y = t));
    expect(5 - theta()).toBeCloseTo(0.2, 5);
  });

  it('leaves an inherited heading alone for the idle seconds', () => {
    const { addShot, step, run } = createBlendScene({
      view: { target: new Object3D() },
      orbit: { theta: 2 },
    });
    step();
    const shot = addShot({}, OrbitRigState({ recenter: true, inheritHeading: true }));
    run(1.9);
    expect(shot.get(CameraOrbit)!.theta).toBeCloseTo(2, 9);
    run(1);
    expect(shot.get(CameraOrbit)!.theta).toBeLessThan(1);
  });

  it('does nothing under reduced motion', () => {
    const { run, theta } = mount({ recenter: true, theta: 1 }, { reducedMotion: 'always' });
    run(5, 10);
    expect(theta()).toBe(1);
  });
});
