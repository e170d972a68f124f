import {
  CameraShot,
  CameraView,
  getCameraHandle,
  OrbitRigState,
  PointerInput,
  recordTake,
  setOptions,
  TakeRigState,
} from 'koota-camera/core';
import { MathUtils, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { DEG, expectNear } from '../../support/scene';
import { film, openCamera, project } from './support';

const CUT = { blend: { duration: 0 } };

/** A player who walks and stops, and a hand that drags by whole, shaky pixels all the while. */
function filmAMinute() {
  const test = openCamera();
  const target = new Vector3();
  const pointer = test.world.get(PointerInput)!;
  setOptions(test.view, CameraView, { target });
  MathUtils.seededRandom(7);
  const shaky = (pixels) => Math.round(pixels + 2 * MathUtils.seededRandom() - 1);
  return film(test, 3600, (frame) => {
    if (frame % 300 < 240)
      target.add({ x: Math.cos(frame / 90) / 12, y: 0, z: Math.sin(frame / 130) / 12 });
    Object.assign(pointer, {
      isDragging: true,
      deltaX: shaky(5 * Math.sin(frame / 70)),
      deltaY: shaky(Math.cos(frame / 50)),
    });
    if (frame % 200 === 0) pointer.scrollDelta = frame % 400 ? 200 : -200;
    test.step();
  });
}

function expectSame(camera, wanted, scale = 1) {
  expectNear(camera.position, wanted.position, 0.001 * scale);
  expect(camera.quaternion.angleTo(wanted.quaternion)).toBeLessThan(0.05 * DEG);
}

it('a minute of orbiting and following is under 100 KB, and plays and scrubs within 1 mm and 0.05°', () => {
  const { take, cameras } = filmAMinute();
  const text = JSON.stringify(take);
  expect(text.length).toBeLessThan(100_000);
  expect(take.duration).toBe(60);
  expect(JSON.parse(text)).toEqual(take);

  const played = project(text);
  for (let frame = 1; frame <= 3600; frame++) {
    played.step();
    expectSame(played.camera, cameras[frame]);
  }
  for (const frame of [3599, 2000, 2001, 17, 0, 3600, 1234])
    expectSame(played.seek(frame / 60), cameras[frame]);
});

it.each([24, 144, 240])(
  'plays at %i Hz where the camera was between the frames that were recorded',
  (hz) => {
    const test = openCamera();
    setOptions(test.view, OrbitRigState, {
      halfLife: 0,
      autoRotate: true,
      autoRotateSpeed: 1,
      theta: 0,
      phi: 1,
      radius: 20,
    });
    const { take } = film(test, 300);
    expect(take.position.steps.length).toBeLessThan(100);
    const played = project(take);
    for (let frame = 1; frame <= 5 * hz; frame++) {
      played.step(1 / hz);
      const wanted = played.camera.clone();
      wanted.position.setFromSphericalCoords(20, 1, 1 / 60 + frame / hz);
      wanted.lookAt(0, 0, 0);
      expectSame(played.camera, wanted);
    }
  }
);

it('a camera at rest is two keys, and a tiny scene keeps its detail', () => {
  const test = openCamera();
  setOptions(test.view, OrbitRigState, { radius: 0.002 });
  expect(film(test, 200).take.position.steps).toEqual([0, 3_333_333]);
  test.drag(200, 0);
  const { take, cameras } = film(test, 60);
  const played = project(take);
  cameras.forEach((camera, frame) => expectSame(played.seek(frame / 60), camera, 0.001));
});

describe('a cut stays sharp', () => {
  it.each([
    [
      'to another shot',
      ({ world }) => world.spawn(CameraShot({ ...CUT, position: [50, 0, 0], fov: 20 })),
    ],
    ['by a move that is immediate', ({ handle }) => handle.dollyTo(90, { immediate: true })],
  ])('%s', (_name, cut) => {
    const test = openCamera();
    const { take, cameras } = film(test, 20, (frame) => {
      if (frame === 10) cut(test);
      test.step();
    });
    const played = project(take);
    for (const [time, frame] of [
      [9.5, 9],
      [9.99, 9],
      [10, 10],
      [10.5, 10],
    ]) {
      expectSame(played.seek(time / 60), cameras[frame]);
      expect(played.camera.fov).toBeCloseTo(cameras[frame].fov, 3);
    }
    expect(cameras[10].position.distanceTo(cameras[9].position)).toBeGreaterThan(30);
  });

  it('when it is no longer than the steps round it', () => {
    const test = openCamera();
    const target = new Vector3();
    setOptions(test.view, CameraView, { target });
    const { take, cameras } = film(test, 20, (frame) => {
      target.x += frame === 10 ? 3 : 1;
      if (frame === 10) test.handle.snap();
      test.step();
    });
    expectSame(project(take).seek(9.9 / 60), cameras[9]);
  });
});

it('plays the lens of a blend', () => {
  const test = openCamera();
  const { take, cameras } = film(test, 50, (frame) => {
    if (frame === 5) test.world.spawn(CameraShot({ fov: 20, near: 1, far: 50, zoom: 3 }));
    test.step();
  });
  const played = project(take);
  cameras.forEach((wanted, frame) => {
    const camera = played.seek(frame / 60);
    for (const key of ['fov', 'near', 'far', 'zoom'])
      expect(camera[key] / wanted[key]).toBeCloseTo(1, 3);
  });
});

describe('the clock', () => {
  const timeAfter = (options, seconds) => {
    const played = project(film(openCamera(), 120).take, options);
    played.step(seconds);
    return played.shot.get(TakeRigState)!.time;
  };
  it.each([
    [{}, 1, 1],
    [{}, 3, 2],
    [{ speed: 0.5 }, 1, 0.5],
    [{ loop: true }, 2.5, 0.5],
    [{ time: 1.5 }, 1, 1.5],
    [{ time: 1.5, speed: -1 }, 1, 0.5],
    [{ time: 0.5, speed: -1, loop: true }, 1, 1.5],
  ])('with %j is after %d s at %d', (options, seconds, wanted) => {
    expect(timeAfter(options, seconds)).toBeCloseTo(wanted, 9);
  });
});

it('records from before the first frame, and after its view has gone', () => {
  const test = openCamera();
  const recorder = recordTake(test.handle);
  test.step(1);
  const { position } = test.camera;
  test.view.destroy();
  const take = recorder.stop();
  expect(take.duration).toBeCloseTo(59 / 60, 5);
  expect(recorder.stop()).toBe(take);
  expectNear(project(take).camera.position, position);
});

it('refuses what is not a view’s handle', () => {
  const shot = getCameraHandle(openCamera().world.spawn(CameraShot));
  for (const handle of [null, shot])
    expect(() => recordTake(handle)).toThrow(/recordTake\(\) handle is .*a view's handle/);
});

it('two recordings of one view may overlap', () => {
  const { handle, step } = openCamera();
  step();
  const first = recordTake(handle);
  step(1);
  const second = recordTake(handle);
  step(1);
  expect(first.stop().duration).toBeCloseTo(2, 5);
  step(0.5);
  expect(second.stop().duration).toBeCloseTo(1.5, 5);
});
