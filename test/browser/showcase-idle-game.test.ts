import { expect, it } from 'vitest';
import type { App } from './harness';
import { expectNear, openShowcase, orbitPoint, play, statusOf, whereIs } from './showcase-support';

const PHONE = { width: 390, height: 700, touch: true };
const START = [Math.PI / 4, 1.05, 22] as const;

const positionOf = async (app: App) => (await app.camera()).position;

it('is played with fingers: a tap walks, a drag turns, a pinch zooms, a peek springs back', async () => {
  const app = await openShowcase('idle-game', PHONE);
  expectNear(await positionOf(app), orbitPoint([0, 0, 0], ...START));

  const coin = [2, 0, 0];
  await app.touch.down({ 0: await app.project(coin) });
  await app.touch.up();
  await play(app, 4);
  expectNear(await whereIs(app, 'farmer'), coin);
  expectNear(await positionOf(app), orbitPoint(coin, ...START));
  expect(await statusOf(app)).toEqual(['10 coins +0/s']);

  // 100 px at 0.005 radians each. A drag is no tap, so the farmer stays.
  await app.touch.down({ 0: [100, 400] });
  await app.touch.move({ 0: [200, 400] });
  await app.touch.up();
  await app.settle();
  expectNear(await positionOf(app), orbitPoint(coin, Math.PI / 4 - 0.5, 1.05, 22));

  await app.touch.down({ 0: [145, 400], 1: [245, 400] });
  await app.touch.move({ 0: [95, 400], 1: [295, 400] });
  await app.settle();
  const close = orbitPoint(coin, Math.PI / 4 - 0.5, 1.05, 11);
  expectNear(await positionOf(app), close);

  await app.touch.move({ 0: [155, 400], 1: [355, 400] });
  await app.settle();
  expect((await app.project(coin))[0]).toBeGreaterThan(195 + 50);
  await app.touch.up();
  await app.settle();
  expectNear(await positionOf(app), close);
});

it('shows a new building, then returns to the farmer', async () => {
  const app = await openShowcase('idle-game', { ...PHONE, props: { startCoins: 40 } });
  await app.page.getByRole('button', { name: 'Windmill' }).tap();
  await app.idle();
  await play(app, 1);
  expectNear(await positionOf(app), orbitPoint([-6, 2.5, 1.5], Math.PI / 4, 1.25, 12));
  await play(app, 2.5);
  expectNear(await positionOf(app), orbitPoint([0, 0, 0], ...START));
  expect((await statusOf(app))[0]).toMatch(/\+6\/s/);
});
