import fc from 'fast-check';
import { Euler, Object3D, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { expect, it } from 'vitest';
import {
  addLookDelta,
  addOrbitZoom,
  chasePose,
  firstPersonForward,
  firstPersonRotation,
  orbitPose,
} from '../../src/math';
import { between, expectSame, rotation, SEEDED, vector } from './scenes';

const yaw = between(-10, 10);
const pitch = between(-1.5, 1.5);

it('looks down −Z at (0, 0), left for a positive yaw and up for a positive pitch', () => {
  expectSame(firstPersonForward(0, 0).toArray(), [0, 0, -1]);
  expectSame(firstPersonForward(Math.PI / 2, 0).toArray(), [-1, 0, 0]);
  expectSame(firstPersonForward(0, Math.PI / 2).toArray(), [0, 1, 0]);
});

it('turns as a YXZ Euler does', () => {
  fc.assert(
    fc.property(yaw, pitch, (yaw, pitch) => {
      const turn = new Quaternion().setFromEuler(new Euler(pitch, yaw, 0, 'YXZ'));
      const forward = new Vector3(0, 0, -1).applyQuaternion(turn);
      expectSame(firstPersonRotation(yaw, pitch).toArray(), turn.toArray());
      expectSame(firstPersonForward(yaw, pitch).toArray(), forward.toArray());
    }),
    SEEDED
  );
});

it('orbits at θ = yaw and φ = π/2 + pitch, looking at the target', () => {
  fc.assert(
    fc.property(vector(50), yaw, pitch, between(1, 50), (target, yaw, pitch, distance) => {
      const camera = new PerspectiveCamera();
      camera.position.setFromSphericalCoords(distance, Math.PI / 2 + pitch, yaw).add(target);
      camera.lookAt(target);
      const pose = orbitPose(target, yaw, pitch, distance);
      expectSame(pose.position.toArray(), camera.position.toArray());
      expect(Math.abs(pose.rotation.dot(camera.quaternion))).toBeCloseTo(1, 12);
    }),
    SEEDED
  );
});

it('chases from where a child of the subject would be', () => {
  fc.assert(
    fc.property(vector(50), rotation, vector(10), (position, rotation, offset) => {
      const subject = new Object3D();
      subject.position.copy(position);
      subject.quaternion.copy(rotation);
      const pose = chasePose(position, rotation, offset);
      expectSame(pose.position.toArray(), subject.localToWorld(offset.clone()).toArray());
      expectSame(pose.rotation.toArray(), rotation.toArray());
    }),
    SEEDED
  );
});

it('lets `out` be the input', () => {
  const pose = { position: new Vector3(1, 2, 3), rotation: new Quaternion() };
  expect(chasePose(pose.position, pose.rotation, [0, 0, 1], pose)).toBe(pose);
  expect(orbitPose(pose.position, 0, 0, 2, pose)).toBe(pose);
  expectSame(pose.position.toArray(), [1, 2, 6]);
});

it('turns right and down for positive deltas, and never winds up', () => {
  const look = { yaw: 0, pitch: 0, pitchMin: -1, pitchMax: 1 };
  expect(addLookDelta(look, 7, 50)).toMatchObject({ yaw: -7, pitch: -1 });
  expect(addLookDelta(look, 0, -0.25).pitch).toBe(-0.75);
  expect(addLookDelta(look, NaN, NaN)).toMatchObject({ yaw: -7, pitch: -0.75 });
  expect(addLookDelta({ yaw: 0, pitch: 0 }, 0, -9).pitch).toBeCloseTo(1.560796, 6);
});

it('zooms within the limits, and never winds up', () => {
  const orbit = { targetRadius: 10, radiusMin: 5, radiusMax: 20 };
  const radii = [100, -1, NaN, -100].map((delta) => addOrbitZoom(orbit, delta).targetRadius);
  expect(radii).toEqual([20, 19, 19, 5]);
});
