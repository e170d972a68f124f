import fc from 'fast-check';
import { createWorld } from 'koota';
import {
  CameraOrbit,
  CameraRef,
  IsCamera,
  IsSnapBack,
  Keyboard,
  PointerInput,
  pollCameraInput,
  Time,
  updateCamera,
  updateTime,
} from 'koota-camera/core';
import { Group, Object3D, OrthographicCamera, PerspectiveCamera, Scene, Vector3 } from 'three';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { captureWarnings, createScene, EXACT, expectNear } from '../../support/scene';
import { isFiniteCamera, sphericalOf } from '../../support/seen';

const real = (min, max) => fc.double({ min, max, noNaN: true });

describe('the pose', () => {
  it('starts at θ = φ = π/4 and radius 20 in the first frame', () => {
    const { camera, step } = createScene();
    step();
    expectNear(camera.position, [10, 20 * Math.SQRT1_2, 10], 1e-9);
  });

  it('has the matrices that three.js gives a camera placed by the formula and aimed', () => {
    const point = fc.tuple(real(-50, 50), real(-50, 50), real(-50, 50));
    fc.assert(
      fc.property(
        real(-20, 20),
        real(0.01, 3.13),
        real(0.1, 500),
        point,
        point,
        (theta, phi, radius, center, offset) => {
          const scene = createScene({ orbit: { ...EXACT, theta, phi, radius, center, offset } });
          scene.step();
          scene.destroy();
          const focus = new Vector3(...center).add(new Vector3(...offset));
          const wanted = new PerspectiveCamera();
          wanted.position.setFromSphericalCoords(radius, phi, theta).add(focus);
          wanted.lookAt(focus);
          wanted.updateMatrixWorld();
          for (const name of ['matrix', 'matrixWorld', 'matrixWorldInverse']) {
            wanted[name].elements.forEach((value, i) =>
              expect(scene.camera[name].elements[i]).toBeCloseTo(value, 8)
            );
          }
          const euler = wanted.quaternion.clone().setFromEuler(scene.camera.rotation);
          expect(euler.angleTo(wanted.quaternion)).toBeLessThan(1e-3);
        }
      ),
      { seed: 1, numRuns: 100 }
    );
  });

  it('shifts by the shoulder in its own axes, without turning', () => {
    const orbit = { theta: Math.PI / 2, phi: Math.PI / 2, radius: 10, shoulder: [1, 2, 0] };
    const { camera, step } = createScene({ orbit });
    step();
    expectNear(camera.position, [10, 2, -1]);
    expectNear(camera.getWorldDirection(new Vector3()), [-1, 0, 0]);
  });

  it('starts from where the camera stands, even outside the default limits', () => {
    const camera = new PerspectiveCamera();
    camera.position.set(1, -1, 2);
    createScene({ camera, orbit: { startFromCamera: true } }).step(10);
    expectNear(camera.position, [1, -1, 2], 1e-9);
  });

  it('is in world space under a moved, turned and scaled parent, which may move at rest', () => {
    const { camera, step } = createScene({ orbit: { theta: 0, phi: Math.PI / 2, radius: 10 } });
    const parent = new Group().add(camera);
    parent.position.set(3, 4, 5);
    parent.rotation.set(0.3, 1, 0.2);
    parent.scale.setScalar(2);
    step(5);
    parent.position.x = -7;
    step();
    expectNear(new Vector3().setFromMatrixPosition(camera.matrixWorld), [0, 0, 10], 1e-9);
    expectNear(new Vector3().applyMatrix4(camera.matrixWorldInverse), [0, 0, -10], 1e-9);
  });

  it('is written again when the camera leaves its parent', () => {
    const { camera, step } = createScene({ orbit: { theta: 0, phi: Math.PI / 2, radius: 10 } });
    new Group().add(camera).position.set(3, 4, 5);
    step(5);
    camera.removeFromParent();
    step();
    expectNear(camera.position, [0, 0, 10], 1e-9);
  });

  it('carries the camera’s children along', () => {
    const { camera, step } = createScene({ orbit: { theta: 0, phi: Math.PI / 2, radius: 10 } });
    const lamp = new Object3D();
    new Scene().add(camera.add(lamp));
    lamp.position.x = 1;
    step();
    expectNear(new Vector3().setFromMatrixPosition(lamp.matrixWorld), [1, 0, 10]);
  });
});

describe('at rest', () => {
  it('does not rewrite the camera', () => {
    const { camera, step, input } = createScene();
    input({ isDragging: true, deltaX: 100 });
    step();
    input({ isDragging: false });
    step(200);
    camera.position.x = 123;
    step(10);
    expect(camera.position.x).toBe(123);
  });

  it.each([
    ['a goal', (scene) => scene.entity.set(CameraOrbit, { targetRadius: 9 }, false), 9],
    ['a limit', (scene) => scene.entity.set(CameraOrbit, { radiusMax: 9 }, false), 9],
    [
      'a value and its goal',
      (scene) => scene.entity.set(CameraOrbit, { radius: 9, targetRadius: 9 }, false),
      9,
    ],
  ])('notices %s written with no change event', (_, write, radius) => {
    const scene = createScene({ orbit: { halfLife: 0 } });
    scene.step(10);
    write(scene);
    scene.step();
    expect(scene.camera.position.length()).toBeCloseTo(radius, 9);
  });

  it('notices a pan that gains snap-back, and a lens that the app changed', () => {
    const { entity, camera, step, orbit, handle } = createScene({ orbit: { halfLife: 0 } });
    entity.set(CameraOrbit, { targetPanOffsetX: 3 });
    step(10);
    entity.add(IsSnapBack);
    step(400);
    expect(orbit().panOffsetX).toBe(0);
    camera.fov = 30;
    step();
    expect(handle.getState().finalPose.fovY).toBeCloseTo(Math.PI / 6, 9);
  });

  it('eases, and does not snap, when it sets off again', () => {
    const { entity, step, run, orbit } = createScene({ orbit: { halfLife: 0.5 } });
    step(10);
    entity.set(CameraOrbit, { targetRadius: 10 }, false);
    run(0.5);
    expect(orbit().radius).toBeCloseTo(15, 9);
  });
});

describe('bad frames', () => {
  it('keeps its lens while the canvas is 0 px high', () => {
    const warnings = captureWarnings();
    for (const camera of [new PerspectiveCamera(60, 2), new OrthographicCamera(-2, 2, 1, -1)]) {
      const { step } = createScene({ camera });
      step();
      const good = camera.projectionMatrix.clone();
      Object.assign(camera, 'aspect' in camera ? { aspect: Infinity } : { top: 0, bottom: 0 });
      camera.updateProjectionMatrix();
      step(3);
      expect(camera.projectionMatrix).toEqual(good);
    }
    expect(warnings).toHaveLength(2);
  });

  it.each([0, -1, NaN])('holds the pose when dt is %d', (dt) => {
    const { camera, step, handle } = createScene();
    step();
    void handle.dollyTo(10);
    step();
    const before = camera.position.clone();
    step(3, dt);
    expect(camera.position).toEqual(before);
    step(200);
    expect(camera.position.length()).toBeCloseTo(10, 9);
  });

  it('counts a long frame as 0.1 s', () => {
    const { step, setOrbit, orbit } = createScene({ orbit: { halfLife: 0.1 } });
    step();
    setOrbit({ radius: 10 });
    step(1, 60);
    expect(orbit().radius).toBeCloseTo(15, 9);
  });

  it('stays finite on its target, and gets off it again', () => {
    const { camera, step, input } = createScene({ orbit: { ...EXACT, radius: 0 } });
    step();
    expect(isFiniteCamera(camera)).toBe(true);
    input({ scrollDelta: 500 });
    step();
    expect(camera.position.length()).toBeGreaterThan(0.1);
  });

  it('ignores NaN written to its trait', () => {
    const { camera, step, entity } = createScene();
    step();
    entity.set(CameraOrbit, { theta: NaN, targetRadius: NaN, targetPanOffsetX: Infinity });
    step(2);
    expectNear(camera.position, [10, 20 * Math.SQRT1_2, 10]);
  });
});

describe('with only the systems', () => {
  function spawn(...orbit) {
    const world = createWorld();
    onTestFinished(() => world.destroy());
    const camera = new PerspectiveCamera();
    const view = world.spawn(IsCamera, ...orbit, IsSnapBack, CameraRef({ camera }));
    const step = (frames = 1) => {
      for (let i = 0; i < frames; i++) {
        updateTime(world, 1 / 60);
        pollCameraInput(world);
        updateCamera(world);
      }
    };
    step();
    return { world, camera, view, step, pointer: world.get(PointerInput)! };
  }

  it.each([12, 2, 500])('starts and stays at a radius of %i given in the trait', (radius) => {
    const { camera, step } = spawn(CameraOrbit({ radius }));
    step(100);
    expect(camera.position.length()).toBeCloseTo(radius, 9);
  });

  it('turns written input into goals only, and ends the input frame in updateCamera', () => {
    const { world, view, pointer } = spawn(CameraOrbit);
    Object.assign(pointer, { isDragging: true, deltaX: 40, deltaY: -20, scrollDelta: 100 });
    pollCameraInput(world);
    const orbit = view.get(CameraOrbit)!;
    expect(orbit.targetTheta).toBeCloseTo(Math.PI / 4 - 0.2, 12);
    expect(orbit.targetPhi).toBeCloseTo(Math.PI / 4 + 0.1, 12);
    expect(orbit.targetRadius).toBeCloseTo(20 * Math.exp(0.1), 12);
    expect([orbit.theta, orbit.radius, pointer.deltaX]).toEqual([Math.PI / 4, 20, 40]);
    updateCamera(world);
    expect([pointer.deltaX, pointer.deltaY, pointer.scrollDelta]).toEqual([0, 0, 0]);
  });

  it('takes written keys, and pans with two written pointers', () => {
    const { world, view, camera, pointer, step } = spawn(CameraOrbit);
    world.get(Keyboard)!.add('ArrowLeft');
    step(30);
    world.get(Keyboard)!.clear();
    step(200);
    expect(sphericalOf(camera).theta).toBeCloseTo(Math.PI / 4 - 0.6, 5);
    pointer.pointers.set(1, { x: 0, y: 0 }).set(2, { x: 50, y: 0 });
    Object.assign(pointer, { isDragging: true, deltaX: 40 });
    step();
    expect(view.get(CameraOrbit)!.targetPanOffsetX).toBeLessThan(0);
    expect(view.get(CameraOrbit)!.targetTheta).toBeCloseTo(Math.PI / 4 - 0.6, 9);
  });

  it('skips a view until it has a camera, and steps only the views that are named', () => {
    const { world, view, camera } = spawn(CameraOrbit);
    const late = world.spawn(IsCamera, CameraOrbit({ radius: 7 }), CameraRef);
    updateCamera(world);
    const other = new PerspectiveCamera();
    late.set(CameraRef, { camera: other });
    view.set(CameraOrbit, { radius: 9, targetRadius: 9 });
    updateCamera(world, [late]);
    expect(other.position.length()).toBeCloseTo(7, 9);
    expect(camera.position.length()).toBeCloseTo(20, 9);
  });

  it('reads the clock when it is given no dt', () => {
    const { world } = spawn(CameraOrbit);
    const now = vi.spyOn(performance, 'now').mockReturnValueOnce(1000).mockReturnValueOnce(1025);
    onTestFinished(() => now.mockRestore());
    updateTime(world);
    updateTime(world);
    expect(world.get(Time)!.delta).toBeCloseTo(0.025, 12);
  });
});
