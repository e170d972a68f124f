import { expect, it } from 'vitest';
import type { DebugFixtureProps } from './fixtures/debug';
import { openFixture, type App } from './harness';

async function openDebug(props: DebugFixtureProps = {}) {
  const app = await openFixture('debug', { props: { ...props }, strict: true });
  if (!props.frameloop) await app.step();
  return app;
}

/** The colours of a row of three pixels, one of which a line at `x` must fall on. */
const around = async (app: App, x: number, y: number) => [
  await app.pixel(x - 1, y),
  await app.pixel(x, y),
  await app.pixel(x + 1, y),
];

it('tunes by scrubbing and typing, and copies that to the clipboard', async () => {
  const app = await openDebug();
  const { page } = app;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const { x, y } = (await page.getByTitle('radius', { exact: true }).boundingBox())!;
  // Four pixels a step, and from 10 a step is 1. It ends over the canvas, which must not turn.
  await app.drag([x + 5, y + 5], [x + 5 - 16, y + 5]);
  await page.getByLabel('OrbitRig theta', { exact: true }).fill('0.5');
  await page.keyboard.press('Enter');
  await app.wheel([x + 5, y + 5], 100);
  await app.settle();
  expect(await app.camera()).toMatchObject({
    theta: expect.closeTo(0.5),
    radius: expect.closeTo(6),
  });

  await page.getByRole('button', { name: 'Copy JSX' }).click();
  await page.getByText('Copied.').waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.replace(/\s+/g, ' ')).toBe(
    '<CameraRenderer target={[0, 0, 0]} theta={0.5} phi={Math.PI / 2} radius={6} />'
  );

  const clicks = () => page.evaluate(() => window.harness.exposed.counts);
  expect(await clicks()).toEqual({ clicks: 0 });
  await page.mouse.click(100, 100);
  expect(await clicks()).toEqual({ clicks: 1 });
});

it('draws the guides over the picture, and shows a name that is markup as text', async () => {
  const app = await openDebug({ shot: '<img src=x>' });
  expect(await around(app, 0.2 * 800, 200)).toContainEqual([0, 255, 255]);
  expect(await around(app, 0.4 * 800, 400)).toContainEqual([0, 255, 255]);
  expect(await around(app, 0.35 * 800, 400)).toEqual(Array(3).fill([0, 0, 0]));
  await app.page.getByText('Camera: <img src=x>').waitFor();
  expect(await app.page.locator('img').count()).toBe(0);
});

it('shows the frustum from outside, while a view that opts out keeps its picture and input', async () => {
  const app = await openDebug({ outside: true, inset: true });
  await app.drag([400, 200], [440, 200]);
  await app.drag([100, 450], [100, 430]);
  await app.settle();
  expect(await app.camera()).toMatchObject({
    theta: expect.closeTo(0.6),
    phi: expect.closeTo(1.05),
  });
  // Half-way along the frustum's top right edge, from (0, 0, 10) to (13.6, 10.2, 0).
  const [x, y] = await app.project([6.8, 5.1, 5]);
  const seen = [...(await around(app, x, y - 1)), ...(await around(app, x, y))];
  expect(seen).toContainEqual([255, 255, 255]);
  // The cube is 16.7 px each way in the inset, and would be 13 from outside.
  expect(await app.pixel(100 + 15, 450 + 15)).toEqual([255, 0, 0]);
  expect(await app.pixel(100 + 19, 450 + 15)).toEqual([0, 0, 0]);
});

it('wakes an on-demand canvas for an edit and for the debug orbit, and lets it rest', async () => {
  const app = await openDebug({ frameloop: 'demand' });
  const radius = async () => (await app.camera()).radius;
  const pending = () => app.page.evaluate(() => window.harness.state().internal.frames);
  await app.page.getByLabel('OrbitRig radius', { exact: true }).fill('5');
  await app.page.keyboard.press('Enter');
  await expect.poll(radius).toBeCloseTo(5, 9);
  await app.setProps({ outside: true });
  await expect.poll(radius).toBeCloseTo(14, 6);
  await expect.poll(pending).toBe(0);
  await app.wheel([200, 300], 100);
  await expect.poll(radius).toBeCloseTo(14 * Math.exp(0.1), 3);
  await app.setProps({ outside: false });
  await expect.poll(radius).toBeCloseTo(5, 6);
  await expect.poll(pending).toBe(0);
});
