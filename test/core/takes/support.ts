import { CameraShot, recordTake, setOptions, TakeRigState } from 'koota-camera/core';
import { createCameraTest } from 'koota-camera/testing';
import type { PerspectiveCamera } from 'three';
import { onTestFinished } from 'vitest';

export function openCamera() {
  const test = createCameraTest();
  onTestFinished(test.dispose);
  return test;
}

/** Records `frames` frames, and keeps the camera as it was in each, from the start on. */
export function film(test, frames: number, runFrame: (frame: number) => void = () => test.step()) {
  test.step();
  const recorder = recordTake(test.handle);
  const cameras: PerspectiveCamera[] = [test.camera.clone()];
  for (let frame = 1; frame <= frames; frame++) {
    runFrame(frame);
    cameras.push(test.camera.clone());
  }
  return { take: recorder.stop(), cameras };
}

/** A view that shows a take. */
export function project(take, options = {}) {
  const test = openCamera();
  const shot = test.world.spawn(CameraShot, TakeRigState({ take, ...options }));
  test.step();
  return {
    ...test,
    shot,
    seek(time: number) {
      setOptions(shot, TakeRigState, { time, speed: 0 });
      test.step();
      return test.camera;
    },
  };
}
