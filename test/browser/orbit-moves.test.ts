import type { CameraHandle } from 'koota-camera';
import { expect, it } from 'vitest';
import type { App } from './harness';
import { countsOf, expectOrbit, MIDDLE, openOrbit, START } from './orbit-support';

const resultOf = (app: App) => app.page.evaluate(() => window.harness.exposed.result);

async function startTurn() {
  const app = await openOrbit();
  await app.page.evaluate(() => {
    const { exposed } = window.harness;
    exposed.result = (exposed.handle as CameraHandle).rotateTo(2, Math.PI / 4, { duration: 0.4 });
  });
  await app.step(12);
  return app;
}

it('the wheel zooms during a turn, and the turn arrives', async () => {
  const app = await startTurn();
  await app.wheel(MIDDLE, 100);
  await expectOrbit(app, { theta: 2, radius: 22.10342 });
  expect(await resultOf(app)).toBe('arrived');
});

it('a drag takes a turn over from where it stands', async () => {
  const app = await startTurn();
  await app.drag(MIDDLE, [440, 300]);
  await expectOrbit(app, { theta: (START.theta + 2) / 2 - 0.2 });
  expect(await resultOf(app)).toBe('interrupted');
});

it('a drag of 100 px is at rest within 85 frames', async () => {
  const app = await openOrbit();
  await app.drag(MIDDLE, [500, 300]);
  await app.step(85);
  expect((await countsOf(app)).rest).toBe(1);
});
