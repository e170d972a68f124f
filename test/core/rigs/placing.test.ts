import {
  CAMERA_RIG_MAX_PITCH,
  CameraOrbit,
  CameraRef,
  ChaseRigState,
  FirstPersonRigState,
  FollowRigState,
  GuideRigState,
  IsCamera,
  setOptions,
  Transform,
} from 'koota-camera/core';
import { Object3D, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, DEG, expectNear } from '../../support/scene';
import { forwardOf, tiltOf, yawPitch } from '../shots/support';

/** At (5, 2, 0) in the world and facing −X, by way of a moved, turned and scaled parent. */
function nestedBody() {
  const parent = new Object3D();
  parent.position.set(5, 0, 0);
  parent.rotation.y = Math.PI / 2;
  parent.scale.setScalar(2);
  const body = new Object3D();
  body.position.y = 1;
  parent.add(body);
  return body;
}

function mount(part, options = {}, view = {}) {
  const scene = createScene({ view });
  const target = nestedBody();
  const shot = scene.addShot({ target, ...options }, part);
  scene.step();
  return { ...scene, target, shot };
}

describe('the chase rig', () => {
  it('rides in the target’s own axes, unscaled, and banks with it', () => {
    const { camera, target, step } = mount(ChaseRigState);
    expectNear(camera.position, [13, 4, 0], 1e-9);
    expectNear(forwardOf(camera), [-1, 0, 0], 1e-9);
    target.rotation.z = Math.PI / 2;
    step();
    expectNear(camera.position, [13, 2, 2], 1e-9);
    expect(tiltOf(camera)).toBeCloseTo(1, 9);
  });

  it('keeps the pitch and leaves the roll, with bank off', () => {
    const { camera, target, step } = mount(ChaseRigState({ bank: false, offset: [0, 0, 10] }));
    target.quaternion.copy(yawPitch(0, 30 * DEG, 2));
    step();
    expectNear(camera.position, [5 + 10 * Math.cos(30 * DEG), -3, 0], 1e-9);
    expect(tiltOf(camera)).toBeLessThan(1e-9);
  });

  it('stays level and does not flip through a loop, with bank off', () => {
    const { camera, target, step } = mount(ChaseRigState({ bank: false }));
    for (let degrees = 1; degrees <= 720; degrees++) {
      const before = camera.quaternion.clone();
      target.rotation.x = degrees * DEG;
      step();
      expect(tiltOf(camera)).toBeLessThan(1e-9);
      expect(camera.quaternion.angleTo(before)).toBeLessThan(8 * DEG);
    }
    expectNear(forwardOf(camera), [-1, 0, 0], 1e-9);
  });

  it('reads an entity’s quaternion', () => {
    const { world, addShot, step, camera } = createScene();
    const position = new Vector3(0, 1, 0);
    const target = world.spawn(Transform({ position, quaternion: yawPitch(Math.PI) }));
    addShot({ target }, ChaseRigState);
    step();
    expectNear(camera.position, [0, 3, -8], 1e-9);
  });
});

describe('the follow rig', () => {
  it('keeps its offset in world axes, and the shot’s rotation', () => {
    const { camera } = mount(FollowRigState, { rotation: [-Math.PI / 2, 0, 0] });
    expectNear(camera.position, [5, 2, 10], 1e-9);
    expectNear(forwardOf(camera), [0, -1, 0], 1e-9);
  });

  it('aims at lookAt', () => {
    const { camera } = mount(FollowRigState({ offset: [3, 4, 0] }), { lookAt: [5, 2, 0] });
    expectNear(forwardOf(camera), [-0.6, -0.8, 0], 1e-9);
  });
});

it('one guide leads the shots of two views, and never scales them', () => {
  const { world, addShot, step, camera, target } = mount(GuideRigState);
  const second = new PerspectiveCamera();
  const view = world.spawn(IsCamera, CameraOrbit, CameraRef({ camera: second }));
  addShot({ view, target }, GuideRigState);
  target.scale.set(3, 1, 0.5);
  target.rotation.z = 0.4;
  step();
  for (const led of [camera, second]) {
    expectNear(led.position, [5, 2, 0], 1e-9);
    expectNear(led.getWorldScale(new Vector3()), [1, 1, 1], 1e-9);
    expect(led.quaternion.angleTo(yawPitch(Math.PI / 2, 0, 0.4))).toBeLessThan(1e-6);
  }
});

describe('the first-person rig', () => {
  function mountEyes(options = {}, view = {}) {
    const scene = mount(FirstPersonRigState({ ...options }), {}, view);
    const drag = (deltaX: number, deltaY: number) => {
      scene.input({ isDragging: true, deltaX, deltaY });
      scene.step();
      return [scene.handle.yaw, scene.handle.pitch];
    };
    return { ...scene, drag };
  }
  const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 9));

  it('stands at eye height, and faces its own way and not the target’s', () => {
    const { camera } = mountEyes({ yaw: -Math.PI / 2, pitch: 30 * DEG });
    expectNear(camera.position, [5, 3.6, 0], 1e-9);
    expectNear(forwardOf(camera), [Math.cos(30 * DEG), 0.5, 0], 1e-9);
  });

  it('stands along the view’s up', () => {
    const { camera } = mountEyes({ eyeHeight: 2 }, { up: [0, 0, 1] });
    expectNear(camera.position, [5, 2, 2], 1e-9);
    expectNear(new Vector3(0, 1, 0).applyQuaternion(camera.quaternion), [0, 0, 1], 1e-9);
  });

  it('turns right and looks down with a drag right and down', () => {
    expect(mountEyes().drag(100, 50)).toEqual(near(-0.3, -0.15));
    expect(mountEyes({ invertY: true, lookSensitivity: 0.01 }).drag(100, 50)).toEqual(
      near(-1, 0.5)
    );
    expect(mountEyes({ enabled: false }).drag(100, 50)).toEqual(near(0, 0));
  });

  it('stops at its pitch limits, and turns back at once', () => {
    const { drag } = mountEyes({ pitchMin: -0.5 });
    expect(drag(0, 5000)).toEqual(near(0, -0.5));
    expect(drag(0, -100)).toEqual(near(0, -0.2));
    expect(drag(0, -5000)).toEqual(near(0, CAMERA_RIG_MAX_PITCH));
  });

  it('lets a default limit yield to a given pitch, and refuses given limits that cross', () => {
    expectNear(forwardOf(mountEyes({ pitch: -Math.PI / 2 }).camera), [0, -1, 0], 1e-9);
    expect(() => mountEyes({ pitchMin: 1, pitchMax: 0 })).toThrow('<FirstPersonRig> pitchMin is 1');
    expect(() => mountEyes({ pitch: 45 })).toThrow('<FirstPersonRig> pitch is 45. Pass radians');
  });

  it('keeps what the user turned when another option changes', () => {
    const { drag, shot } = mountEyes();
    drag(100, 0);
    setOptions(shot, FirstPersonRigState, { eyeHeight: 1 });
    expect(drag(0, 0)).toEqual(near(-0.3, 0));
  });
});
