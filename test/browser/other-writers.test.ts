import type { BoundsApi } from '@react-three/drei';
import { expect, it } from 'vitest';
import { openFixture } from './harness';
import { distance, expectOrbit, MIDDLE, openOrbit, START } from './orbit-support';

it('a drag of 2 px goes on from a position that the app wrote', async () => {
  const app = await openOrbit();
  await app.settle();
  await app.page.evaluate(() => void window.harness.state().camera.position.set(7, 7, 7));
  await app.drag(MIDDLE, [402, 300]);
  // A drag turns by 0.005 radians a pixel.
  const phi = Math.acos(1 / Math.sqrt(3));
  await expectOrbit(app, { theta: Math.PI / 4 - 0.01, phi, radius: 7 * Math.sqrt(3) });
  expect(distance(await app.project([0, 0, 0]), MIDDLE)).toBeLessThan(0.01);
});

it('drei’s CameraShake shakes the aim, before a drag and after, and never the orbit', async () => {
  const app = await openFixture('orbit-drei', { props: { scene: 'shake' } });
  async function expectShaken(theta: number) {
    const misses = await app.page.evaluate(() => {
      const { step, project } = window.harness;
      step(300);
      return Array.from({ length: 120 }, () => {
        step();
        const [x, y] = project([0, 0, 0]);
        return Math.hypot(x - 400, y - 300);
      });
    });
    // Three turns of at most 0.05 radians, at 643 pixels a radian.
    expect(Math.max(...misses)).toBeGreaterThan(3);
    expect(Math.max(...misses)).toBeLessThan(97);
    const { phi, radius } = START;
    const orbit = Object.entries({ theta, phi, radius }).map(([k, v]) => [k, expect.closeTo(v, 4)]);
    expect(await app.camera()).toMatchObject(Object.fromEntries(orbit));
  }
  await expectShaken(START.theta);
  await app.drag(MIDDLE, [500, 300]);
  await expectShaken(START.theta - 0.5);
});

it('drei’s Bounds can move the camera with no target, and the next drag goes on from there', async () => {
  const app = await openFixture('orbit-drei', { props: { scene: 'bounds' } });
  await app.step(2);
  await app.page.evaluate(() => {
    (window.harness.exposed.bounds as BoundsApi).refresh().moveTo([0, 6, 8]);
    window.harness.step(90);
  });
  await app.drag(MIDDLE, [500, 300]);
  await expectOrbit(app, { theta: -0.5, phi: Math.acos(0.6), radius: 10 });
});
