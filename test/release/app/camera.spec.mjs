import { CameraView, recordTake, setOptions } from 'koota-camera/core';
import { createCameraTest, measureMotion } from 'koota-camera/testing';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';

it('follows a running player with no jump', () => {
  const { view, handle, step, dispose } = createCameraTest();
  const player = new Vector3();
  setOptions(view, CameraView, { target: player, positionHalfLife: 0.1 });
  const recorder = recordTake(handle);
  step(2, (dt) => (player.x += 5 * dt));
  expect(measureMotion(recorder.stop()).largestStep).toBeLessThan(0.1);
  dispose();
});
