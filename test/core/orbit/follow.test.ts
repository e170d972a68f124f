import { createWorld, trait } from 'koota';
import { IsPlayer, Transform } from 'koota-camera/core';
import { Group, Object3D, Vector3 } from 'three';
import { describe, expect, it, onTestFinished } from 'vitest';
import { captureWarnings, createScene, DEG, expectNear } from '../../support/scene';

/** Level with the focus and 10 along +z, so the focus is the camera's position less 10 in z. */
const BEHIND = { theta: 0, phi: Math.PI / 2, radius: 10 };
const focusOf = (camera) => camera.position.clone().sub(new Vector3(0, 0, 10));
const placed = (x, y, z) => Transform({ position: new Vector3(x, y, z) } as never);

describe('targets', () => {
  function nested() {
    const child = new Object3D();
    const parent = new Group().add(child);
    parent.position.set(1, 0, 3);
    parent.scale.setScalar(2);
    child.position.y = 1;
    return child;
  }

  it.each([
    ['an object, in world space', nested],
    ['a ref', () => ({ current: nested() })],
    ['a tuple', () => [1, 2, 3]],
    ['a plain point', () => ({ x: 1, y: 2, z: 3 })],
    ['an entity', (world) => world.spawn(placed(1, 2, 3))],
    ['a function that gives a ref', () => () => ({ current: nested() })],
  ])('follows %s', (_, make) => {
    const { world, camera, step, setView } = createScene({ orbit: BEHIND });
    setView({ target: make(world) });
    step();
    expectNear(focusOf(camera), [1, 2, 3], 1e-9);
  });

  it('follows an entity of another world', () => {
    const other = createWorld();
    onTestFinished(() => other.destroy());
    const target = other.spawn(placed(1, 2, 3));
    const { camera, step } = createScene({ orbit: BEHIND, view: { target } });
    step();
    expectNear(focusOf(camera), [1, 2, 3]);
  });

  it.each([
    ['x, y, z', () => trait({ x: 1, y: 2, z: 3 })],
    ['a position column', () => trait({ position: () => new Vector3(1, 2, 3) })],
    ['a Vector3 record', () => trait(() => new Vector3(1, 2, 3))],
  ])('reads the app’s own trait with %s, and its own tag', (_, make) => {
    const [transform, player] = [make(), trait()];
    const { world, camera, step } = createScene({ orbit: BEHIND, view: { transform, player } });
    world.spawn(player, transform);
    step();
    expectNear(focusOf(camera), [1, 2, 3]);
  });

  it('orbits center until a player comes, holds when it goes, and follows the next', () => {
    const { world, camera, step } = createScene({ orbit: { ...BEHIND, center: [0, 5, 0] } });
    step(5);
    expectNear(focusOf(camera), [0, 5, 0]);
    const player = world.spawn(IsPlayer, placed(4, 0, 0));
    step(5);
    player.set(Transform, { position: new Vector3(6, 0, 0) } as never);
    step();
    expectNear(focusOf(camera), [6, 0, 0]);
    player.destroy();
    step(5);
    expectNear(focusOf(camera), [6, 0, 0]);
    world.spawn(IsPlayer, placed(-2, 0, 0));
    step();
    expectNear(focusOf(camera), [-2, 0, 0]);
  });

  it('never reads the entity that takes a destroyed target’s id', () => {
    const { world, camera, step, setView } = createScene({ orbit: BEHIND });
    const target = world.spawn(placed(4, 0, 0));
    setView({ target });
    step(3);
    target.destroy();
    expect(world.spawn(placed(99, 0, 0)).id()).toBe(target.id());
    step(3);
    expectNear(focusOf(camera), [4, 0, 0]);
  });

  it('holds while an entity lacks its transform, and follows when it is back', () => {
    const { world, camera, step, setView } = createScene({ orbit: BEHIND });
    const target = world.spawn(placed(4, 0, 0));
    setView({ target });
    step(3);
    const { position } = target.get(Transform)!;
    target.remove(Transform);
    position.x = 99;
    step(3);
    expectNear(focusOf(camera), [4, 0, 0]);
    target.add(placed(7, 0, 0));
    step();
    expectNear(focusOf(camera), [7, 0, 0]);
  });

  it('holds its focus through a NaN target, takes input, warns once and recovers', () => {
    const warnings = captureWarnings();
    const target = new Vector3(4, 0, 0);
    const scene = createScene({ orbit: { ...BEHIND, halfLife: 0 }, view: { target } });
    scene.step();
    target.x = NaN;
    scene.input({ scrollDelta: 1000 * Math.LN2 });
    scene.step(3);
    expectNear(scene.camera.position, [4, 0, 20]);
    target.x = 5;
    scene.step();
    expectNear(scene.camera.position, [5, 0, 20]);
    expect(warnings).toEqual([expect.stringContaining('not finite')]);
  });

  it.each([
    ['a Rapier body', { current: { translation: () => ({ x: 1, y: 0, z: 0 }) } }, 'inside the'],
    ['a function that throws', () => JSON.parse('{'), 'threw'],
  ])('warns once of %s', (_, target, words) => {
    const warnings = captureWarnings();
    const { camera, step } = createScene({ orbit: BEHIND, view: { target } });
    step(3);
    expect(warnings).toEqual([expect.stringContaining(words)]);
    expectNear(focusOf(camera), [0, 0, 0]);
  });
});

describe('easing', () => {
  it('trails a target at 10 units a second by 2, at 120 Hz and then at 30 Hz', () => {
    const target = new Vector3();
    const orbit = { ...BEHIND, followHalfLife: 0.2 * Math.LN2 };
    const { camera, step, run } = createScene({ orbit, view: { target } });
    step();
    run(2, 120, (time) => (target.x = 10 * time));
    expect(target.x - camera.position.x).toBeCloseTo(2, 3);
    run(2, 30, (time) => (target.x = 20 + 10 * time));
    expect(target.x - camera.position.x).toBeCloseTo(2, 3);
  });

  it.each([
    ['a step', 1e-4, null],
    ['a target that moves in a line', 1e-4, (t) => [7 * t, 0, -3 * t]],
    ['a target that circles', 3e-3, (t) => [5 * Math.sin(t), 0, 5 * Math.cos(t) - 5]],
  ])('ends in the same place at 30 and 240 Hz for %s', (_, tolerance, path) => {
    const [slow, fast] = [30, 240].map((hz) => {
      const target = new Vector3();
      const scene = createScene({ orbit: { followHalfLife: 0.15 }, view: { target } });
      scene.step();
      if (!path) scene.setOrbit({ theta: 2.5, phi: 1.2, radius: 9 });
      scene.run(path ? 2 : 0.3, hz, (time) => path && target.fromArray(path(time)));
      return scene.camera.position;
    });
    expect(slow.distanceTo(new Vector3(10, 14.142, 10))).toBeGreaterThan(1);
    expectNear(slow, fast, tolerance);
  });

  it('turns the same at 30 and 240 Hz during a steady drag', () => {
    const [slow, fast] = [30, 240].map((hz) => {
      const { camera, step, run, input } = createScene();
      step();
      run(0.5, hz, () => input({ isDragging: true, deltaX: 300 / hz, deltaY: 60 / hz }));
      return camera.position;
    });
    expectNear(slow, fast, 1e-4);
  });

  it('never turns back when the user adds 90° in each of three frames', () => {
    const { step, input, orbit } = createScene({ orbit: { theta: 0, halfLife: 0.35 } });
    step();
    let last = 0;
    step(600, 1 / 60, (frame) => {
      input({ isDragging: frame <= 3, deltaX: frame <= 3 ? (-90 * DEG) / 0.005 : 0 });
      expect(orbit().theta).toBeGreaterThanOrEqual(last);
      last = orbit().theta;
    });
    expect(last).toBeCloseTo(270 * DEG, 9);
  });

  it('freezes with a half-life of Infinity', () => {
    const { step, setOrbit, orbit } = createScene({ orbit: { halfLife: Infinity } });
    step();
    setOrbit({ radius: 10 });
    step(60);
    expect(orbit().radius).toBe(20);
  });

  it('skips all easing once after snap()', () => {
    const target = new Vector3();
    const scene = createScene({ orbit: { ...BEHIND, followHalfLife: 1 }, view: { target } });
    scene.step();
    target.x = 1000;
    scene.handle.snap();
    scene.step();
    expectNear(focusOf(scene.camera), [1000, 0, 0], 1e-9);
    scene.step();
    expectNear(focusOf(scene.camera), [1000, 0, 0], 1e-9);
  });

  it('leaves the camera alone while paused, then eases from where it is', () => {
    const { camera, step, setView } = createScene({ orbit: { ...BEHIND, halfLife: 0.5 } });
    step();
    setView({ paused: true });
    camera.position.x = 8;
    step(5);
    expect(camera.position.x).toBe(8);
    setView({ paused: false });
    step(30);
    expect(camera.position.x).toBeCloseTo(4, 6);
    step(900);
    expectNear(camera.position, [0, 0, 10], 1e-9);
  });
});
