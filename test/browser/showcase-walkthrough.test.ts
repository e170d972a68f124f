import { expect, it } from 'vitest';
import type { App } from './harness';
import { lookFor } from './showcase-judge';
import { captureMouse, click, expectNear, openShowcase } from './showcase-support';
import { play, press, statusOf } from './showcase-support';

const positionOf = async (app: App) => (await app.camera()).position;

it('walks through the door to the far wall, studies a painting, and looks round', async () => {
  const app = await openShowcase('walkthrough');
  await captureMouse(app, [400, 500]);
  await app.hold('KeyW', 60);
  await play(app, 1);
  expectNear(await positionOf(app), [0, 1.6, 2]);

  // The far wall is at z = −18, and the visitor keeps 0.4 from it.
  await app.hold('KeyW', 160, 1 / 20);
  await play(app, 1);
  expectNear(await positionOf(app), [0, 1.6, -17.6]);
  await app.hold('KeyS', 120);
  await play(app, 1);
  expectNear(await positionOf(app), [0, 1.6, -11.6]);

  // A captured mouse clicks at the crosshair, wherever the cursor was.
  await click(app, [400, 500]);
  await play(app, 1);
  expect(await statusOf(app)).toEqual(['Deep water']);
  // The frame, 2.56 by 1.86, fills 68% of a 60° view's width.
  const fitted = 1.28 / (0.68 * Math.tan(Math.PI / 6) * (4 / 3));
  expectNear(await positionOf(app), [0, 1.9, -18 + 0.075 + fitted], 0.05);

  await click(app, [400, 500]);
  await play(app, 1);
  expectNear(await positionOf(app), [0, 1.6, -11.6]);
  await app.page.mouse.move(600, 400, { steps: 4 });
  await app.idle();
  await app.step();
  const ahead = [Math.sin(0.6) * Math.cos(0.3), Math.sin(0.3), -Math.cos(0.6) * Math.cos(0.3)];
  expectNear((await app.camera()).direction, ahead);
});

it('on a phone, walks by the left thumb, and takes the tour and comes back', async () => {
  const app = await openShowcase('walkthrough', { width: 700, height: 390, touch: true });
  await app.touch.down({ 0: [150, 300] });
  await app.touch.move({ 0: [150, 150] });
  await app.step(60);
  await app.touch.up();
  await play(app, 1);
  expectNear(await positionOf(app), [0, 1.6, 2]);

  await press(app, 'Guided tour');
  const path = await app.page.evaluate(() =>
    Array.from(
      { length: 550 },
      () => (window.harness.step(1, 0.1), window.harness.camera().position)
    )
  );
  expect(Math.min(...path.map(([, , z]) => z))).toBeLessThan(-15);
  // The wall between the rooms is at z = −5, with a door 3.2 wide.
  expect(path.filter(([x, , z]) => Math.abs(x) > (Math.abs(z + 5) < 0.5 ? 1.3 : 5.5))).toEqual([]);

  await app.touch.down({ 0: [500, 200] });
  await app.touch.up();
  await app.step();
  expectNear(await positionOf(app), [0, 1.6, 2]);
});

it('picks no painting with the click that captures the mouse', async () => {
  const app = await openShowcase('walkthrough');
  await captureMouse(app, await app.project([-3.6, 1.9, -4.8]));
  await play(app, 1);
  expect(await statusOf(app)).toEqual([]);
  expectNear(await positionOf(app), [0, 1.6, 5]);
});

it('on a phone, stays in the room when dragged at a painting by a side wall', async () => {
  const app = await openShowcase('walkthrough', { width: 390, height: 700, touch: true });
  await app.touch.down({ 0: await app.project([-2.8, 2.2, -4.8]) });
  await app.touch.up();
  await play(app, 1);
  expect(await statusOf(app)).toEqual(['Harbour at noon']);
  await app.touch.down({ 0: [200, 400] });
  await app.touch.move({ 0: [360, 400] });
  await app.touch.up();
  await app.settle();
  // It has leant toward the side wall, which is at x = −6.
  const [x] = await positionOf(app);
  expect(x).toBeLessThan(-4.5);
  expect(x).toBeGreaterThan(-5.7);
  expect(await lookFor(app, 'Harbour at noon')).toEqual({ isInside: false, isSeen: true });
});
