import { GuideRigState } from 'koota-camera/core';
import { Group, Object3D, Quaternion, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createScene, DEG, expectNear } from '../../support/scene';

const yawOf = (degrees: number) =>
  new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), degrees * DEG);

/** A camera on a guide that has a yaw of 60°, in a parent. */
function cameraOn(scale: number[], parentScale = [1, 1, 1], parentYaw = 0, pitch = 0) {
  const guide = new Object3D();
  guide.rotation.set(pitch, 60 * DEG, 0, 'YXZ');
  guide.scale.fromArray(scale);
  const parent = new Group().add(guide);
  parent.scale.fromArray(parentScale);
  parent.quaternion.copy(yawOf(parentYaw));
  const { camera, addShot, step } = createScene();
  addShot({ target: guide }, GuideRigState);
  step();
  return { camera, guide };
}

it.each([
  [[1, 1, -1]],
  [[1, -1, 1]],
  [[-1, 1, 1]],
  [[-2, -3, 1]],
  [[0, 0, 0]],
  [[1, 0, 1]],
  [[1e-9, 1e-9, 1e-9]],
])('a guide with a scale of %j keeps its yaw', (scale) => {
  expect(cameraOn(scale).camera.quaternion.angleTo(yawOf(60))).toBeLessThan(1e-6);
});

it('a parent that is scaled to nothing still turns it', () => {
  const { camera } = cameraOn([1, 1, 1], [0, 0, 0], 30);
  expect(camera.quaternion.angleTo(yawOf(90))).toBeLessThan(1e-6);
});

it.each([[[1, 1, 1]], [[1, 1, -1]], [[0, 0, 0]]])(
  'a mirrored parent mirrors a guide with a scale of %j, which stays upright',
  (scale) => {
    expect(cameraOn(scale, [-1, 1, 1]).camera.quaternion.angleTo(yawOf(-60))).toBeLessThan(1e-6);
  }
);

it('under a stretched parent, it looks at what is drawn ahead of the guide', () => {
  const { camera, guide } = cameraOn([1, 1, 1], [1, 3, 0.5], 20, 0.5);
  const ahead = guide.localToWorld(new Vector3(0, 0, -5));
  expectNear(ahead.project(camera).setZ(0), [0, 0, 0], 1e-9);
});
