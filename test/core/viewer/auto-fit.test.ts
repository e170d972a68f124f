import {
  applySnapshot,
  AutoFitState,
  FollowRigState,
  takeSnapshot,
  warpCamera,
} from 'koota-camera/core';
import { Box3, Group } from 'three';
import { expect, it } from 'vitest';
import { captureWarnings, createScene, expectNear } from '../../support/scene';
import { modelOf, reachWithin, verticesOf } from './support';

it('frames a group once it is filled, in the first frame and through the given fov', () => {
  const [subject, model] = [new Group(), modelOf(3)];
  const { camera, step } = createScene({ view: { fov: 20 }, traits: [AutoFitState({ subject })] });
  subject.add(model);
  step();
  expect(reachWithin(verticesOf(model), camera)).toBeCloseTo(0.8, 6);
});

it('follows a box that is edited in place', () => {
  const [subject, model] = [new Box3(), modelOf(300)];
  const { camera, step } = createScene({ traits: [AutoFitState({ subject })] });
  step(3);
  subject.setFromObject(model);
  step();
  expect(reachWithin(verticesOf(model), camera)).toBeCloseTo(0.8, 6);
});

it('leaves the camera where it is for a new fov, and replays a resize from a snapshot', () => {
  const traits = [AutoFitState({ subject: modelOf(3) })];
  const { camera, step, setView, handle } = createScene({ traits });
  step();
  const place = camera.position.clone();
  setView({ fov: 40 });
  step();
  expectNear(camera.position, place, 0);
  setView({ insets: { left: 500 } });
  step(10);
  const snapshot = takeSnapshot(handle);
  step(10);
  place.copy(camera.position);
  applySnapshot(handle, snapshot);
  step(10);
  expectNear(camera.position, place, 0);
});

it('does not cut when the subject grows a little after a shift of the origin', () => {
  const subject = new Group().add(modelOf(3));
  const { camera, step, handle } = createScene({ traits: [AutoFitState({ subject })] });
  step();
  void handle.moveTo([1, 1, 0], { immediate: true });
  step();
  const wanted = camera.position.clone().setX(camera.position.x + 500);
  subject.position.x += 500;
  warpCamera(handle, [500, 0, 0]);
  step();
  subject.add(modelOf(3));
  step(60);
  expectNear(camera.position, wanted, 1e-6);
});

it('warns on a shot that has no orbit', () => {
  const warnings = captureWarnings();
  const { addShot, step } = createScene();
  addShot({ target: [0, 0, 0] }, FollowRigState, AutoFitState({ subject: modelOf(1) }));
  step();
  expect(warnings.join()).toMatch(/<AutoFit> needs an orbit/);
});
