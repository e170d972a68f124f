import {
  applySnapshot,
  CameraShot,
  OrbitRigState,
  setOptions,
  stopMoves,
  takeSnapshot,
} from 'koota-camera/core';
import { Object3D, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { building, crossBuilding, judgeCrossing, kootaCamera } from '../../../bench/feel/collision';
import { getRuntime } from '../../../src/core/bind/get-runtime';
import { expectNear } from '../../support/scene';
import { createGuarded, NEAR_REACH } from './guarded';
import { clearance, isHidden, nearPlaneCuts, worldTriangles } from './judge';
import { block, group, seeded } from './shapes';

describe.each(['fly', 'blend'] as const)('with a building between the ends: %s', (how) => {
  it('no frame is inside it, there is no leap, and the end is the same', () => {
    const direct = crossBuilding(kootaCamera(), group(new Object3D()), how)!;
    const round = crossBuilding(kootaCamera(), building(), how)!;
    expect(judgeCrossing(direct).framesInside).toBeGreaterThan(8);
    expect(judgeCrossing(round).framesInside).toBe(0);
    expect(judgeCrossing(round).largestStep).toBeLessThan(1.5 * judgeCrossing(direct).largestStep);
    expectNear(round.at(-1), direct.at(-1), 1e-9);
  });
});

const ground = () => block([200, 1, 200], [0, -0.5, 0]);
const house = (height = 6, depth = 30) => block([10, height, depth], [0, height / 2, 0]);

/** A view that stands at x = −20, and what it does from frame to frame. */
function start(colliders: Object3D) {
  const orbit = { phi: 1.4, theta: -Math.PI / 2 };
  const scene = createGuarded({ colliders }, orbit, {
    target: [-20, 1, 0],
    blend: { duration: 1.5 },
  });
  const triangles = worldTriangles(colliders);
  const { camera } = scene;
  const seen = { cuts: 0, crossings: 0, largestStep: 0, largestBreak: 0, highest: 0, widest: 0 };
  const lastStep = new Vector3();
  const play = (seconds: number, hz = 60) => {
    for (let frame = 0; frame < Math.round(seconds * hz); frame++) {
      const last = camera.position.clone();
      scene.step(1, 1 / hz);
      const step = camera.position.clone().sub(last);
      if (nearPlaneCuts(triangles, camera)) seen.cuts++;
      if (step.length() > 0 && isHidden(triangles, last, camera.position)) seen.crossings++;
      seen.largestStep = Math.max(seen.largestStep, step.length());
      seen.largestBreak = Math.max(seen.largestBreak, step.distanceTo(lastStep));
      seen.highest = Math.max(seen.highest, camera.position.y);
      seen.widest = Math.max(seen.widest, Math.abs(camera.position.z));
      lastStep.copy(step);
    }
    return camera.position.clone();
  };
  const fixed = (x: number, lookAt = [x, 2, -50], z = 0) =>
    scene.addShot({ position: [x, 2, z], lookAt });
  const fly = () => scene.handle.flyTo({ target: [20, 1, 0] }, { duration: 1.5 });
  return { ...scene, seen, play, fixed, fly };
}

describe('a blend between fixed shots', () => {
  function blendPast(colliders: Object3D, lookAt?: number[]) {
    const scene = start(group(ground(), colliders));
    scene.fixed(-20, lookAt);
    scene.step();
    return { ...scene, shot: scene.fixed(20, lookAt) };
  }

  it.each([
    ['over a low, wide house', house(), 'highest', 'widest'],
    ['round a tall, thin tower', house(200, 6), 'widest', 'highest'],
  ])('goes %s', (_, colliders, large, small) => {
    const { play, seen } = blendPast(colliders);
    expectNear(play(2), [20, 2, 0], 1e-9);
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
    expect(seen[large]).toBeGreaterThan(3);
    expect(seen[small]).toBeLessThan(2.001);
    expect(seen.largestStep).toBeLessThan(1.5);
  });

  it('clears what is on its arc and not on the straight line, and keeps the subject', () => {
    const { play, seen, camera } = blendPast(block([6, 6, 40], [0, 3, 23]), [0, 2, -10]);
    for (let frame = 0; frame < 100; frame++) {
      const toSubject = new Vector3(0, 2, -10).sub(play(1 / 60)).normalize();
      expectNear(camera.getWorldDirection(new Vector3()), toSubject, 1e-6);
    }
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
    expect(seen.highest).toBeGreaterThan(6);
  });

  it('cuts into a closed room', () => {
    const { play, camera } = blendPast(block([6, 6, 6], [20, 3, 0]), [20, 2, -2]);
    for (let frame = 0; frame < 100; frame++) {
      expectNear(play(1 / 60), [20, 2, 0], 1e-9);
      expectNear(camera.getWorldDirection(new Vector3()), [0, 0, -1], 1e-9);
    }
  });

  it('does not cut for a camera that is mounted on a wall', () => {
    const { play, seen } = blendPast(block([1, 9, 9], [20.55, 0, 0]));
    play(2);
    expect(seen.largestStep).toBeLessThan(1.5);
  });

  it('keeps its speed when it is turned back over the roof', () => {
    const { play, seen, shot } = blendPast(house());
    play(0.6, 480);
    setOptions(shot, CameraShot, { active: false });
    expectNear(play(2, 480), [-20, 2, 0], 1e-9);
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
    expect(seen.largestBreak / seen.largestStep).toBeLessThan(0.15);
  });

  it.each([0.3, 0.4, 0.5, 0.6])(
    'goes round what the blend that it interrupts at %s s would carry it into',
    (seconds) => {
      const { play, seen, fixed } = blendPast(block([4, 6, 12], [-2, 3, 8]));
      play(seconds);
      fixed(-20, undefined, 30);
      expectNear(play(1.5), [-20, 2, 30], 1e-9);
      expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
      expect(seen.largestBreak).toBeLessThan(0.15);
    }
  );

  it('is the same at 30 and 240 Hz', () => {
    const [slow, fast] = [30, 240].map((hz) => {
      const { play } = blendPast(house());
      return Array.from({ length: 15 }, () => play(0.1, hz));
    });
    slow.forEach((place, i) => expectNear(place, fast[i], 0.15));
  });
});

describe('a flight', () => {
  function flyPast(...colliders: Object3D[]) {
    const scene = start(group(ground(), ...colliders));
    scene.step();
    void scene.fly();
    return scene;
  }

  it('lands gently where a wall shortens the arm', () => {
    const colliders = block([24, 6, 30], [5, 3, 0]);
    const { play, seen } = flyPast(colliders);
    const end = play(2);
    expect(clearance(worldTriangles(colliders), end)).toBeCloseTo(NEAR_REACH, 3);
    expect(end.x).toBeGreaterThan(17);
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
    expect(seen.largestStep).toBeLessThan(1.5);
  });

  it('that is high above the roof is not pulled down to its focus', () => {
    const { play, seen, setOrbit, handle, step, fly } = flyPast(house());
    handle.reset({ immediate: true });
    setOrbit({ phi: 0.5, radius: 30 });
    step();
    void fly();
    for (let frame = 0; frame < 100; frame++)
      expect(play(1 / 60).y).toBeCloseTo(1 + 30 * Math.cos(0.5), 6);
    expect(seen.crossings).toBe(0);
  });

  it('that is sent back on its way up comes down gently', () => {
    const { play, seen, handle } = flyPast(house());
    play(0.5);
    expect(seen.highest).toBeGreaterThan(2.5);
    void handle.flyTo({ target: [-15, 1, 0] }, { duration: 1 });
    expect(play(2).y).toBeCloseTo(1 + 5 * Math.cos(1.4), 6);
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
    expect(seen.largestStep).toBeLessThan(1.5);
  });

  it('that is stopped short of the house comes down gently', () => {
    const { play, seen, input, handle, orbit } = flyPast(house());
    void handle.flyTo({ position: [12, 2, 0], target: [20, 1, 0] }, { duration: 1.5 });
    play(0.5);
    expect(seen.highest).toBeGreaterThan(2.5);
    input({ scrollDelta: 1 });
    const end = play(2);
    expect(end.x).toBeLessThan(-5);
    expect(end.y).toBeCloseTo(1 + orbit().radius * Math.cos(orbit().phi), 6);
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
    expect(seen.largestStep).toBeLessThan(1.5);
  });

  it.each([0.25, 0.35, 0.5])(
    'stays out of the house while a blend interrupts it for %s s',
    (seconds) => {
      const { play, addShot, seen } = flyPast(house(3));
      const rig = OrbitRigState({ radius: 5, phi: 1.4, theta: -Math.PI / 2 });
      const shot = addShot({ blend: { duration: 0.9 } }, rig);
      play(seconds);
      setOptions(shot, CameraShot, { active: false });
      expectNear(play(2), [20 - 5 * Math.sin(1.4), 1 + 5 * Math.cos(1.4), 0], 1e-9);
      expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
      expect(seen.largestBreak).toBeLessThan(0.5);
    }
  );

  it('plays the same again from a snapshot', () => {
    const { play, handle } = flyPast(house());
    play(0.5);
    const snapshot = takeSnapshot(handle);
    const first = play(0.3);
    play(2);
    applySnapshot(handle, snapshot);
    expect(play(0.3)).toEqual(first);
  });

  it('across a town, with shake, never touches a house', () => {
    const random = seeded(4);
    const houses = [-12, 0, 12].flatMap((x) =>
      [-12, 0, 12].map((z) => block([7, random(6, 20), 7], [x, 0, z]))
    );
    const { play, seen, handle, step } = start(group(ground(), ...houses));
    step();
    for (let flight = 0; flight < 12; flight++) {
      const target = [flight % 2 ? -25 : 25, 1, random(-15, 15)] as const;
      void handle.flyTo(
        { target: [...target] },
        { duration: 1.5, path: flight % 3 ? 'auto' : 'rise' }
      );
      handle.shake({ amplitude: 0.2, duration: 1, seed: flight });
      play(1.6);
    }
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
    // A rise reaches 3.6 a frame with no houses, so a leap is told by the change of step.
    expect(seen.largestBreak).toBeLessThan(1);
  });
});

describe('a flight that is stopped over a house', () => {
  function stopOver(stop: (scene) => unknown) {
    const scene = start(group(ground(), house(6, 90)));
    scene.step();
    void scene.handle.flyTo({ position: [14, 2, 0], target: [20, 1, 0] }, { duration: 1.5 });
    const place = scene.play(0.85);
    expect(Math.abs(place.x)).toBeLessThan(5);
    stop(scene);
    return { ...scene, place };
  }

  it.each([
    ['stopMoves', ({ handle }) => stopMoves(handle)],
    ['the wheel', ({ input }) => input({ scrollDelta: 1 })],
    [
      'a pause',
      ({ setView, step }) => [setView({ paused: true }), step(3), setView({ paused: false })],
    ],
  ])('by %s stays on top of it, and comes to rest', (_, stop) => {
    const { play, seen, place, world } = stopOver(stop);
    expectNear(play(2), place, 0.01);
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
    const onWake = (getRuntime(world).views[0].onWake = vi.fn());
    play(0.1);
    expect(onWake).not.toHaveBeenCalled();
  });

  it.each([{ duration: 1 }, { immediate: true }])('goes on from there with %o', (options) => {
    const { play, handle } = stopOver(({ handle }) => stopMoves(handle));
    play(1);
    void handle.flyTo({ position: [14, 2, 0], target: [20, 1, 0] }, options);
    expectNear(play(options.duration ?? 1 / 60), [14, 2, 0], 1e-6);
  });

  it('comes down once the focus has been moved clear', () => {
    const { play, seen, setView, orbit } = stopOver(({ handle }) => stopMoves(handle));
    for (let frame = 1; frame <= 100; frame++) {
      setView({ target: [-20 + frame / 5, 1, 0] });
      play(1 / 60);
    }
    expect(play(2).y).toBeCloseTo(1 + orbit().radius * Math.cos(orbit().phi), 6);
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
  });
});

it('a frozen blend that is turned back keeps its detour', () => {
  const { play, seen, fixed, step, setView } = start(group(ground(), house()));
  setView({ blend: { duration: 1.5, freeze: true } });
  fixed(-20);
  step();
  const shot = fixed(20);
  play(0.7);
  setOptions(shot, CameraShot, { active: false });
  expectNear(play(2), [-20, 2, 0], 1e-9);
  expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
  expect(seen.largestStep).toBeLessThan(1.5);
});

describe('indoors', () => {
  const room = () => [ground(), block([200, 1, 200], [0, 3.5, 0])];

  it('a rise keeps under the ceiling, and does not cut', () => {
    const { play, seen, step, handle } = start(group(...room()));
    step();
    void handle.flyTo({ target: [20, 1, 0] }, { duration: 1.5, path: 'rise' });
    expectNear(play(2), [20 - 5 * Math.sin(1.4), 1 + 5 * Math.cos(1.4), 0], 1e-9);
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
    expect(seen.largestStep).toBeLessThan(1.5);
  });

  it('a blend ducks under a beam that it would graze', () => {
    const { play, seen, step, fixed } = start(group(...room(), block([1, 1, 200], [0, 2.55, 0])));
    fixed(-3);
    step();
    fixed(3);
    expectNear(play(2), [3, 2, 0], 1e-9);
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
    expect(seen.largestStep).toBeLessThan(0.2);
  });

  it('a blend from a fixed shot goes round a table that hides its subject', () => {
    const { play, seen, step, addShot, camera } = start(
      group(ground(), block([2, 1, 2], [0, 0.55, 0]))
    );
    const head = new Vector3(0, 1, 2);
    addShot({ position: [0, 1, -2], lookAt: head });
    step();
    addShot({ target: head, lookAt: head }, OrbitRigState({ radius: 5, phi: 1.3, theta: 1.5 }));
    for (let frame = 0; frame < 100; frame++) {
      const toHead = head
        .clone()
        .sub(play(1 / 60))
        .normalize();
      expectNear(camera.getWorldDirection(new Vector3()), toHead, 1e-6);
    }
    expect(seen).toMatchObject({ cuts: 0, crossings: 0 });
    expect(seen.largestBreak).toBeLessThan(0.05);
  });

  it('a flight does not whip round by passing over its own focus', () => {
    const { step, handle, camera } = start(group(...room(), block([1, 9, 60], [0, 0, 29.5])));
    void handle.flyTo({ position: [-8, 2, 1], target: [-8, 0.5, -0.5] }, { immediate: true });
    step();
    void handle.flyTo({ position: [8, 2, 1], target: [8, 0.5, -0.5] }, { duration: 2 });
    for (let frame = 0; frame < 130; frame++) {
      const before = camera.quaternion.clone();
      step();
      expect(camera.quaternion.angleTo(before)).toBeLessThan(0.1);
      expect(Math.abs(camera.position.x) > 0.5 || camera.position.z < -0.5).toBe(true);
    }
    expectNear(camera.position, [8, 2, 1], 1e-6);
  });
});
