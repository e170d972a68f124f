import fc from 'fast-check';
import { Quaternion, Ray, Raycaster, Vector2, Vector3 } from 'three';
import { expect, it } from 'vitest';
import {
  isPointBehindCamera,
  makeCamera3D,
  screenPointToRay,
  screenToWorld,
  worldToScreen,
} from '../../src/math';
import { between, expectSame, scene, SEEDED, vector } from './scenes';

const square = makeCamera3D({ viewportW: 100, viewportH: 100, fovY: Math.PI / 2 });
const home = { position: new Vector3(), rotation: new Quaternion() };

it('projects as three.js does, and screenToWorld undoes it', () => {
  fc.assert(
    fc.property(scene, vector(50), between(0.5, 2000), ({ lens, pose, camera }, side, depth) => {
      const point = camera.localToWorld(new Vector3(side.x, side.y, -depth));
      const ndc = point.clone().project(camera);
      const screen = worldToScreen(point, lens, pose)!;
      expectSame(
        [screen.x, screen.y],
        [((ndc.x + 1) / 2) * lens.viewportW, ((1 - ndc.y) / 2) * lens.viewportH]
      );
      expectSame([screen.depth], [depth]);
      const back = screenToWorld(screen.x, screen.y, screen.depth, lens, pose);
      expectSame(back.toArray(), point.toArray());
    }),
    SEEDED
  );
});

it("casts the Raycaster's ray, from the near plane if orthographic", () => {
  fc.assert(
    fc.property(scene, between(0, 1), between(0, 1), ({ lens, pose, camera }, u, v) => {
      const raycaster = new Raycaster();
      raycaster.setFromCamera(new Vector2(2 * u - 1, 1 - 2 * v), camera);
      const origin =
        lens.projection === 'perspective'
          ? raycaster.ray.origin
          : new Vector3(2 * u - 1, 1 - 2 * v, -1).unproject(camera);
      const ray = screenPointToRay(u * lens.viewportW, v * lens.viewportH, lens, pose);
      expectSame(ray.direction.toArray(), raycaster.ray.direction.toArray());
      expectSame(ray.origin.toArray(), origin.toArray());
      expect(raycaster.ray.distanceToPoint(ray.origin)).toBeLessThan(1e-9);
    }),
    SEEDED
  );
});

it('counts pixels from the top left', () => {
  const screen = worldToScreen([-1, 1, -2], square, home)!;
  expectSame([screen.x, screen.y, screen.depth], [25, 25, 2]);
});

it.each(['perspective', 'orthographic'] as const)(
  '%s: only what is in front projects',
  (projection) => {
    const lens = { ...square, projection };
    expect(worldToScreen([1, 0, 0], lens, home)).toBeNull();
    expect(worldToScreen([0, 0, 1], lens, home)).toBeNull();
    expect(worldToScreen([NaN, 0, -1], lens, home)).toBeNull();
    expect(worldToScreen([0, 0, -0.001], lens, home)).toEqual({ x: 50, y: 50, depth: 0.001 });
  }
);

it('counts the camera plane as behind', () => {
  expect([1, 0, -1e-6].map((z) => isPointBehindCamera([3, 0, z], home))).toEqual([
    true,
    true,
    false,
  ]);
});

it('fills and returns `out`', () => {
  const screen = { x: 0, y: 0, depth: 0 };
  const point = new Vector3();
  const ray = new Ray();
  expect(worldToScreen([0, 0, -1], square, home, screen)).toBe(screen);
  expect(screenToWorld(0, 0, 1, square, home, point)).toBe(point);
  expect(screenPointToRay(0, 0, square, home, ray)).toBe(ray);
});
