import { applySnapshot, ChaseRigState, RailRigState, takeSnapshot } from 'koota-camera/core';
import { Object3D, Vector3, type Camera } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, DEG, expectNear } from '../../support/scene';
import { offCentre, tiltOf } from '../shots/support';

const upOf = (camera: Camera) => new Vector3(0, 1, 0).applyQuaternion(camera.quaternion);

/** The largest turn in a frame. `before` is given the time at the frame's end. */
function largestTurn(
  { run, camera }: ReturnType<typeof createScene>,
  seconds: number,
  before?: (time: number) => void,
  hz = 60
) {
  let most = 0;
  for (let frame = 1; frame <= seconds * hz; frame++) {
    const last = camera.quaternion.clone();
    before?.(frame / hz);
    run(1 / hz, hz);
    most = Math.max(most, last.angleTo(camera.quaternion));
  }
  return most;
}

describe('a chase rig with lookAt', () => {
  function mount(options = {}) {
    const target = new Object3D();
    const scene = createScene({ view: { target } });
    scene.addShot({ lookAt: target, ...options }, ChaseRigState);
    scene.step();
    return { ...scene, target };
  }

  it.each([0, 0.1])('rolls with a loop, with positionHalfLife %f', (positionHalfLife) => {
    const scene = mount({ positionHalfLife });
    const fly = (angle: number) => {
      scene.target.rotation.x = angle;
      scene.target.position.set(0, 20 - 20 * Math.cos(angle), -20 * Math.sin(angle));
    };
    // The loop itself turns 1.5° a frame.
    expect(largestTurn(scene, 2, (t) => fly((t * Math.PI) / 2))).toBeLessThan(2 * DEG);
    expect(upOf(scene.camera).y).toBeLessThan(-0.9);
    expect(largestTurn(scene, 2, (t) => fly(Math.PI + (t * Math.PI) / 2))).toBeLessThan(2 * DEG);
    expect(upOf(scene.camera).y).toBeGreaterThan(0.9);
  });

  it('stays level through a barrel roll', () => {
    const scene = mount();
    largestTurn(scene, 2, (t) => {
      expect(tiltOf(scene.camera)).toBeLessThan(1e-9);
      expect(upOf(scene.camera).y).toBeGreaterThan(0.9);
      scene.target.rotation.z = t * Math.PI;
    });
  });

  it('does not flip when the target rolls over and then dives through', () => {
    const scene = mount();
    const { rotation } = scene.target;
    rotation.order = 'ZYX';
    largestTurn(scene, 1, (t) => (rotation.z = t * Math.PI));
    const most = largestTurn(scene, 4, (t) => (rotation.x = Math.min(t / 2, 1) * Math.PI));
    expect(most).toBeLessThan(12 * DEG);
    expect(upOf(scene.camera).y).toBeGreaterThan(0.9);
  });
});

describe('a rail that faces forward', () => {
  /** Points on an upright circle of radius 10, from its bottom, drifting sideways by `drift`. */
  const circle = (from: number, to: number, drift = 0) =>
    Array.from({ length: to - from + 1 }, (_, i) => {
      const angle = ((from + i) * Math.PI) / 12;
      return new Vector3(drift * angle, 10 - 10 * Math.cos(angle), -10 * Math.sin(angle));
    });
  function mount(options) {
    const scene = createScene();
    scene.addShot({}, RailRigState({ face: 'forward', speed: 10, ...options }));
    scene.step();
    return scene;
  }

  it.each([
    ['closed', { curve: circle(0, 23), closed: true }],
    ['closed, from its side', { curve: circle(6, 29), closed: true }],
    ['backward', { curve: circle(0, 23), closed: true, speed: -10 }],
    ['open', { curve: circle(0, 23) }],
    ['that ends in a dive', { curve: circle(0, 18) }],
    ['a corkscrew', { curve: circle(0, 24, 0.5) }],
  ])('keeps the middle of a loop overhead: %s', (_, options) => {
    const scene = mount(options);
    const most = largestTurn(scene, 6.5, () => {
      const { y, z } = scene.camera.position;
      expect(upOf(scene.camera).dot(new Vector3(0, 10 - y, -z).normalize())).toBeGreaterThan(0.95);
    });
    expect(most).toBeLessThan(3 * DEG);
  });

  it('is upside down at the top of a loop when it is put there', () => {
    const { camera } = mount({ curve: circle(0, 24), speed: 0, progress: 0.5 });
    expectNear(upOf(camera), [0, -1, 0]);
  });

  it('rights itself in half a loop', () => {
    const scene = mount({ curve: circle(0, 12), speed: 5 });
    expect(largestTurn(scene, 7)).toBeLessThan(5 * DEG);
    expect(upOf(scene.camera).y).toBeGreaterThan(0.95);
  });
});

describe('a player who walks under a fixed lookAt shot', () => {
  function mount(aside: number) {
    const player = new Vector3(aside, 0, -4.01);
    const scene = createScene();
    scene.addShot({ position: [0, 6, 0], lookAt: player });
    scene.step();
    return { ...scene, player, walk: (t: number) => void (player.z = 4 * t - 4.01) };
  }

  it.each([0, 0.005, 0.1, 0.5])('%f to one side, is followed by a bounded turn', (aside) => {
    const scene = mount(aside);
    const most = largestTurn(scene, 5, (t) => {
      expect(offCentre(scene.player, scene.camera)).toBeLessThan(1e-6);
      scene.walk(t);
    });
    expect(most).toBeLessThan(8 * DEG);
    expect(tiltOf(scene.camera)).toBeLessThan(1e-9);
    expect(upOf(scene.camera).y).toBeGreaterThan(0);
  });

  it('2 to one side, is followed level', () => {
    const scene = mount(2);
    largestTurn(scene, 2, (t) => (expect(tiltOf(scene.camera)).toBeLessThan(1e-9), scene.walk(t)));
  });

  it('is followed alike at 30 and 240 Hz', () => {
    const [slow, fast] = [30, 240].map((hz) => {
      const scene = mount(0.2);
      largestTurn(scene, 1.5, scene.walk, hz);
      return scene.camera.quaternion;
    });
    expect(slow.angleTo(fast)).toBeLessThan(5 * DEG);
  });

  it('is followed the same again after a snapshot', () => {
    const scene = mount(0);
    largestTurn(scene, 1.2, scene.walk);
    const snapshot = takeSnapshot(scene.handle);
    const [first, second] = [0, 1].map(() => {
      applySnapshot(scene.handle, snapshot);
      scene.step(10);
      return scene.camera.quaternion.toArray();
    });
    expect(tiltOf(scene.camera)).toBeGreaterThan(0.1);
    expect(second).toEqual(first);
  });
});
