import fc from 'fast-check';
import { Matrix4 } from 'three';
import { expect, it } from 'vitest';
import {
  camera3DAspect,
  camera3DProjectionMatrix,
  camera3DViewMatrix,
  camera3DViewProjection,
  makeCamera3D,
} from '../../src/math';
import { expectSame, scene, SEEDED } from './scenes';

const size = { viewportW: 800, viewportH: 400 };

it('fills in the defaults', () => {
  expect(makeCamera3D({ ...size, near: undefined })).toEqual({
    ...size,
    projection: 'perspective',
    fovY: Math.PI / 3,
    orthoSize: 5,
    near: 0.1,
    far: 1000,
  });
});

it.each([
  [{ viewportW: NaN }, /viewportW is NaN/],
  [{ viewportH: 0 }, /viewportH is 0/],
  [{ fovY: 60 }, /fovY is 60\. Pass radians/],
  [{ orthoSize: -1 }, /orthoSize is -1/],
  [{ near: 0 }, /near is 0/],
  [{ near: 5, far: 5 }, /far is 5.*beyond near/],
  [{ projection: 'fisheye' as never }, /projection is 'fisheye'/],
])('rejects %o', (options, message) => {
  expect(() => makeCamera3D({ ...size, ...options })).toThrow(message);
});

it('lets an orthographic lens start behind the camera', () => {
  expect(makeCamera3D({ ...size, projection: 'orthographic', near: -10 }).near).toBe(-10);
});

it('has an aspect of width over height, and 1 once the viewport has no area', () => {
  expect(camera3DAspect(makeCamera3D(size))).toBe(2);
  expect(camera3DAspect({ ...makeCamera3D(size), viewportH: 0 })).toBe(1);
});

it("gives the matrices of three.js's cameras", () => {
  fc.assert(
    fc.property(scene, ({ lens, pose, camera }) => {
      const both = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
      expectSame(camera3DProjectionMatrix(lens).elements, camera.projectionMatrix.elements);
      expectSame(camera3DViewMatrix(pose).elements, camera.matrixWorldInverse.elements);
      expectSame(camera3DViewProjection(lens, pose).elements, both.elements);
    }),
    SEEDED
  );
});

it('fills and returns `out`', () => {
  const [{ lens, pose }] = fc.sample(scene, { ...SEEDED, numRuns: 1 });
  const out = new Matrix4();
  expect(camera3DProjectionMatrix(lens, out)).toBe(out);
  expect(camera3DViewMatrix(pose, out)).toBe(out);
  expect(camera3DViewProjection(lens, pose, out)).toBe(out);
  expect(makeCamera3D(size, lens)).toBe(lens);
  expect(lens.viewportW).toBe(800);
});
