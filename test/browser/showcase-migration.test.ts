// The conversions in docs/migration.md, against drei's OrbitControls under the same input.
import { expect, it } from 'vitest';
import { openFixture, type App } from './harness';
import { distance, expectNear } from './showcase-support';

const SENSITIVITY = (2 * Math.PI) / 600;

/** Does the same on both canvases, and expects both cameras to move, and to end up together. */
async function expectSame(app: App, act: (x: number) => Promise<void>, within = 0.005) {
  const before = await app.camera();
  await act(200);
  await act(600);
  await app.step(400);
  const [theirs, ours] = [await app.camera(), await app.camera([0, 0, 0], 1)];
  expect(distance(theirs.position, before.position)).toBeGreaterThan(0.1);
  expectNear(ours.position, theirs.position, within);
  expectNear(ours.direction, theirs.direction, within);
}

it('turns, zooms and pans as OrbitControls does', async () => {
  const app = await openFixture('showcase-migration', {
    props: {
      theirs: { rotateSpeed: 0.5, zoomSpeed: 2 },
      ours: { orbitSensitivity: SENSITIVITY * 0.5, zoomSpeed: 0.0513 * 2 },
    },
  });
  await app.step();
  const turn = (x: number) => app.drag([x, 300], [x + 70, 340]);
  await expectSame(app, turn);
  await expectSame(app, (x) => app.wheel([x, 300], 100));
  await expectSame(app, (x) => app.drag([x, 300], [x - 50, 260], { button: 'right' }));

  for (const [reversal, sign, invertY] of [
    ['reverseOrbit', -1, false],
    ['reverseVerticalOrbit', 1, true],
    ['reverseHorizontalOrbit', -1, true],
  ] as const) {
    const forward = { reverseOrbit: false, reverseVerticalOrbit: false };
    await app.setProps({
      theirs: { rotateSpeed: 1, zoomSpeed: 2, ...forward, [reversal]: true },
      ours: { orbitSensitivity: sign * SENSITIVITY, invertY },
    });
    await expectSame(app, turn);
  }
});

it('auto-rotates as OrbitControls does at 60 Hz', async () => {
  const app = await openFixture('showcase-migration', {
    props: {
      theirs: { autoRotate: true, autoRotateSpeed: 3 },
      ours: { autoRotate: true, autoRotateSpeed: (-Math.PI * 3) / 30, halfLife: 0.225 },
    },
  });
  // They differ by a frame or two of the turn, 0.017 units each.
  await expectSame(app, () => app.step(1), 0.05);
});
