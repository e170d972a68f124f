import { expect, it } from 'vitest';
import { openFixture, type App } from './harness';

const RUNNING = { canvas: { frameloop: 'always' } };

/** How many frames the fixture has run, and how many times three.js has drawn. */
const tally = (app: App) =>
  app.page.evaluate(() => ({
    frames: (window.harness.exposed.counts as { frames: number }).frames,
    drawn: window.harness.state().gl.info.render.frame,
  }));

it('a page runs its frames, and draws only for a pixel', async () => {
  const app = await openFixture('orbit', { props: RUNNING });
  await expect.poll(async () => (await tally(app)).frames).toBeGreaterThan(2);
  await app.step(5);
  expect((await tally(app)).drawn).toBe(0);
  expect(await app.pixel(400, 300)).toEqual([255, 0, 0]);
  expect((await tally(app)).drawn).toBe(1);
});

it("with `draw`, the canvas's own loop draws", async () => {
  const app = await openFixture('orbit', { props: RUNNING, draw: true });
  await expect.poll(async () => (await tally(app)).drawn).toBeGreaterThan(2);
});
