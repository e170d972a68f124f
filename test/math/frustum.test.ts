import fc from 'fast-check';
import { Box3, Frustum, Matrix4, Quaternion, Sphere, Vector3, type Camera } from 'three';
import { expect, it } from 'vitest';
import {
  camera3DFrustum,
  frustumContainsPoint,
  frustumCorners,
  frustumFromMatrix,
  frustumIntersectsAabb,
  frustumIntersectsSphere,
  makeCamera3D,
} from '../../src/math';
import { between, expectSame, scene, SEEDED, vector } from './scenes';

const viewProjection = (camera: Camera) =>
  camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
const square = makeCamera3D({ viewportW: 1, viewportH: 1, fovY: Math.PI / 2 });
const home = { position: new Vector3(), rotation: new Quaternion() };

it("has three.js's planes, in the order left, right, bottom, top, near, far", () => {
  // three.js keeps them as right, left, bottom, top, far, near.
  const order = [1, 0, 2, 3, 5, 4];
  fc.assert(
    fc.property(scene, ({ lens, pose, camera }) => {
      const { planes } = new Frustum().setFromProjectionMatrix(viewProjection(camera));
      for (const ours of [camera3DFrustum(lens, pose), frustumFromMatrix(viewProjection(camera))]) {
        ours.forEach((plane, i) => {
          expectSame(plane.normal.toArray(), planes[order[i]].normal.toArray());
          expectSame([plane.constant], [planes[order[i]].constant]);
        });
      }
    }),
    SEEDED
  );
});

it("answers as three.js's Frustum does for points, spheres and boxes", () => {
  const answers = new Set<boolean>();
  fc.assert(
    fc.property(scene, vector(60), between(0, 20), ({ lens, pose, camera }, local, size) => {
      const theirs = new Frustum().setFromProjectionMatrix(viewProjection(camera));
      const ours = camera3DFrustum(lens, pose);
      const center = camera.localToWorld(local.clone());
      const box = new Box3().setFromCenterAndSize(center, new Vector3(size, 2 * size, size / 2));
      expect(frustumContainsPoint(ours, center)).toBe(theirs.containsPoint(center));
      expect(frustumIntersectsSphere(ours, center, size)).toBe(
        theirs.intersectsSphere(new Sphere(center, size))
      );
      expect(frustumIntersectsAabb(ours, box)).toBe(theirs.intersectsBox(box));
      answers.add(theirs.containsPoint(center));
    }),
    SEEDED
  );
  expect(answers.size).toBe(2);
});

it('lists the corners clockwise from the top left, near then far, and contains them', () => {
  const ndc = [-1, 1].flatMap((z) => [
    [-1, 1, z],
    [1, 1, z],
    [1, -1, z],
    [-1, -1, z],
  ]);
  fc.assert(
    fc.property(scene, ({ lens, pose, camera }) => {
      const frustum = camera3DFrustum(lens, pose);
      frustumCorners(lens, pose).forEach((corner, i) => {
        expectSame(corner.toArray(), new Vector3(...ndc[i]).unproject(camera).toArray());
        expect(frustumContainsPoint(frustum, corner)).toBe(true);
      });
    }),
    SEEDED
  );
});

it('sees a box that swallows it, even an endless one, and not an empty one', () => {
  const frustum = camera3DFrustum(square, home);
  const around = (reach: number) =>
    new Box3(new Vector3().setScalar(-reach), new Vector3().setScalar(reach));
  expect(frustumIntersectsAabb(frustum, around(1e6))).toBe(true);
  expect(frustumIntersectsAabb(frustum, around(Infinity))).toBe(true);
  expect(frustumIntersectsAabb(frustum, new Box3())).toBe(false);
});

it('reads a projection with no far limit', () => {
  const frustum = frustumFromMatrix(
    new Matrix4().set(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -0.2, 0, 0, -1, 0)
  );
  expect(frustumContainsPoint(frustum, [0, 0, -1e9])).toBe(true);
  expect(frustumContainsPoint(frustum, [0, 0, -0.05])).toBe(false);
});

it('reuses `out`', () => {
  const frustum = camera3DFrustum(square, home);
  const corners = frustumCorners(square, home);
  const first = corners[0];
  expect(camera3DFrustum(square, home, frustum)).toBe(frustum);
  expect(frustumFromMatrix(new Matrix4(), frustum)).toBe(frustum);
  expect(frustumCorners(square, home, corners)[0]).toBe(first);
});
