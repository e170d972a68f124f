import { expect } from 'vitest';
import { openFixture, type App, type OpenOptions } from './harness';
import type { OrbitFixtureProps } from './fixtures/orbit';

/** Where the orbit starts by default. */
export const START = { theta: Math.PI / 4, phi: Math.PI / 4, radius: 20 };

/** The middle of the default window. */
export const MIDDLE = [400, 300] as const;

/** Opens the orbit fixture, a red box at the origin against blue, and runs its first frame. */
export async function openOrbit(props: OrbitFixtureProps = {}, options: OpenOptions = {}) {
  const app = await openFixture('orbit', { ...options, props: { ...props } });
  await app.step();
  return app;
}

/** Lets the camera settle, then checks its orbit about the origin. What is not given is unmoved. */
export async function expectOrbit(
  app: Pick<App, 'settle' | 'camera'>,
  expected: Partial<typeof START> = {}
) {
  await app.settle();
  const { theta, phi, radius } = { ...START, ...expected };
  expect(await app.camera()).toMatchObject({
    theta: expect.closeTo(theta, 5),
    phi: expect.closeTo(phi, 5),
    radius: expect.closeTo(radius, 4),
  });
}

export const countsOf = (app: App) =>
  app.page.evaluate(() => window.harness.exposed.counts as Record<string, number>);

export const distance = (a: readonly number[], b: readonly number[]) =>
  Math.hypot(...a.map((value, i) => value - b[i]));

/** The point of the plane y = 0 under a pixel, by three.js's own raycaster. */
export const groundAt = (app: App, pixel: readonly [number, number]) =>
  app.page.evaluate(([x, y]) => {
    const { THREE, state } = window.harness;
    const raycaster = new THREE.Raycaster();
    const ndc = new THREE.Vector2((2 * x) / innerWidth - 1, 1 - (2 * y) / innerHeight);
    raycaster.setFromCamera(ndc, state().camera);
    const { origin, direction } = raycaster.ray;
    return origin.addScaledVector(direction, -origin.y / direction.y).toArray();
  }, pixel);
