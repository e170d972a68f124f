import fc from 'fast-check';
import {
  Euler,
  MathUtils,
  OrthographicCamera,
  PerspectiveCamera,
  Quaternion,
  Vector3,
} from 'three';
import { expect } from 'vitest';
import { makeCamera3D } from '../../src/math';

export const SEEDED = { seed: 20_240_607, numRuns: 300 };

/** Evenly spread, unlike `fc.double`, which favours tiny numbers. */
export const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 1e6 }).map((n) => min + ((max - min) * n) / 1e6);

export const vector = (reach: number) =>
  fc
    .tuple(between(-reach, reach), between(-reach, reach), between(-reach, reach))
    .map(([x, y, z]) => new Vector3(x, y, z));

export const rotation = vector(Math.PI).map((angles) =>
  new Quaternion().setFromEuler(new Euler().setFromVector3(angles))
);

/** A random lens and pose, and the three.js camera that should behave the same. */
export const scene = fc
  .record({
    viewportW: fc.integer({ min: 200, max: 4000 }),
    viewportH: fc.integer({ min: 200, max: 4000 }),
    projection: fc.constantFrom('perspective' as const, 'orthographic' as const),
    fovY: between(0.1, 2.8),
    orthoSize: between(0.5, 100),
    near: between(0.1, 2),
    far: between(10, 1000),
    position: vector(100),
    rotation,
  })
  .map(({ position, rotation, ...options }) => {
    const { viewportW, viewportH, fovY, orthoSize, near, far } = options;
    const aspect = viewportW / viewportH;
    const width = orthoSize * aspect;
    const camera =
      options.projection === 'perspective'
        ? new PerspectiveCamera(MathUtils.radToDeg(fovY), aspect, near, far)
        : new OrthographicCamera(-width, width, orthoSize, -orthoSize, near, far);
    camera.position.copy(position);
    camera.quaternion.copy(rotation);
    camera.updateMatrixWorld();
    return { lens: makeCamera3D(options), pose: { position, rotation }, camera };
  });

/** Equal to 1e-9, relative to the largest expected number (or to 1). */
export function expectSame(actual: readonly number[], expected: readonly number[]) {
  expect(actual).toHaveLength(expected.length);
  const scale = Math.max(1, ...expected.map(Math.abs));
  const worst = Math.max(...actual.map((value, i) => Math.abs(value - expected[i])));
  expect(worst / scale, `${actual} against ${expected}`).toBeLessThan(1e-9);
}
