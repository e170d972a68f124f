import { MathUtils, Quaternion, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { dampPose, halfLifeFromLerp, halfLifeFromRate, smoothingBlend } from '../../src/math';

const poseAt = (x: number, yaw: number) => ({
  position: new Vector3(x, 0, 0),
  rotation: new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), yaw),
});

it('converts a lerp factor', () => {
  expect(halfLifeFromLerp(0.5, 10)).toBeCloseTo(0.1, 12);
  expect(halfLifeFromLerp(0.1)).toBeCloseTo(0.11, 3);
  expect(smoothingBlend(halfLifeFromLerp(0.3), 1 / 60)).toBeCloseTo(0.3, 12);
  expect([halfLifeFromLerp(0), halfLifeFromLerp(1)]).toEqual([Infinity, 0]);
});

it("converts the rate of three.js's damp", () => {
  expect(smoothingBlend(halfLifeFromRate(4), 0.3)).toBeCloseTo(MathUtils.damp(0, 1, 4, 0.3), 12);
  expect([halfLifeFromRate(0), halfLifeFromRate(Infinity)]).toEqual([Infinity, 0]);
});

it('snaps at 0, freezes at Infinity and holds for no time', () => {
  expect(smoothingBlend(0, 0.01)).toBe(1);
  expect(smoothingBlend(Infinity, 5)).toBe(0);
  expect(smoothingBlend(1, 0)).toBe(0);
  expect(smoothingBlend(1, NaN)).toBe(0);
});

it('names a bad argument', () => {
  expect(() => halfLifeFromLerp(1.5)).toThrow(/factor is 1.5/);
  expect(() => halfLifeFromLerp(0.5, 0)).toThrow(/fps is 0/);
  expect(() => halfLifeFromRate(-1)).toThrow(/perSecond is -1/);
  expect(() => smoothingBlend(NaN, 1)).toThrow(/halfLife is NaN/);
  expect(() => dampPose(poseAt(0, 0), poseAt(0, 0), { rotation: -1 }, 1)).toThrow(/rotation is -1/);
});

it.each([30, 240])('damps position and rotation by their own half-lives at %i Hz', (fps) => {
  const pose = poseAt(0, 0);
  for (let i = 0; i < fps; i++) {
    dampPose(pose, poseAt(8, 2), { position: 0.5, rotation: 1 }, 1 / fps, pose);
  }
  expect(pose.position.x).toBeCloseTo(6, 9);
  expect(pose.rotation.angleTo(poseAt(0, 1).rotation)).toBeLessThan(1e-6);
});

it('writes only to `out`, which may be the desired pose', () => {
  const current = poseAt(0, 0);
  const desired = poseAt(8, 2);
  const fresh = dampPose(current, desired, { position: 1, rotation: 1 }, 1);
  expect([current.position.x, desired.position.x]).toEqual([0, 8]);
  dampPose(current, desired, { position: 1, rotation: 1 }, 1, desired);
  expect(desired.position).toEqual(fresh.position);
  expect(desired.rotation.angleTo(poseAt(0, 1).rotation)).toBeLessThan(1e-6);
});
