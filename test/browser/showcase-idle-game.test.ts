import { expect, it } from 'vitest';
import type { App } from './harness';
import { lookFor } from './showcase-judge';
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

it('takes new starting coins and buildings while it runs', async () => {
  const app = await openShowcase('idle-game', PHONE);
  await app.setProps({ startCoins: 60 });
  expect(await statusOf(app)).toEqual(['60 coins +0/s']);
  await app.setProps({ startBuildings: 2 });
  expect(await statusOf(app)).toEqual(['60 coins +8/s']);
  expect(await app.page.getByRole('button').allTextContents()).toEqual(['Lighthouse150 coins']);
});

it('keeps the farmer in view when zoomed in behind the cottage', async () => {
  const app = await openShowcase('idle-game', PHONE);
  // The cottage is at (−3, −4.5). He walks up to it, and the camera goes round to its far side.
  await app.touch.down({ 0: await app.project([-1.4, 0, -2.1]) });
  await app.touch.up();
  await app.touch.down({ 0: [20, 400] });
  await app.touch.move({ 0: [354, 400] });
  await app.touch.up();
  await app.touch.down({ 0: [20, 400] });
  await app.touch.move({ 0: [354, 400] });
  await app.touch.up();
  await app.touch.down({ 0: [175, 400], 1: [215, 400] });
  await app.touch.move({ 0: [15, 400], 1: [375, 400] });
  await app.touch.up();
  await app.settle();
  expect((await app.camera()).theta).toBeCloseTo(Math.atan2(-3, -4.5), 1);
  expect(await lookFor(app, 'farmer')).toEqual({ isInside: false, isSeen: true });
});

it('stays well above the ground after a swipe up', async () => {
  const app = await openShowcase('idle-game', PHONE);
  await app.touch.down({ 0: [195, 500] });
  await app.touch.move({ 0: [195, 380] });
  await app.touch.up();
  await app.settle();
  // It looks down by more than 20°.
  expect((await app.camera()).direction[1]).toBeLessThan(-Math.sin(0.35));
  expect(await lookFor(app, 'farmer')).toEqual({ isInside: false, isSeen: true });
});
