import { expect, it } from 'vitest';
import type { App } from './harness';
import { expectNear, openShowcase, play, press } from './showcase-support';

/** The canvas is 577 px wide, beside the list of parts. */
const WIDTH = 800 - 223;

async function toggle(app: App, option: string) {
  await app.page.getByLabel(option).click();
  await app.idle();
  await play(app, 1);
}

async function show(app: App, view: string) {
  await app.page.getByRole('button', { name: view, exact: true }).click();
  await play(app, 1);
}

it('shows the standard views of a drawing, and turns about the point pressed', async () => {
  const app = await openShowcase('cad-viewer');
  expectNear(
    (await app.camera()).direction,
    [-1, 1, -1].map((x) => x / Math.sqrt(3)),
    1e-6
  );

  await toggle(app, 'Orthographic');
  expect((await app.camera()).fov).toBeNull();
  // From above, the plate's 180 mm fill the width but for 6% at each side, and +Y is up the screen.
  const scale = (0.88 * WIDTH) / 180;
  await show(app, 'Top');
  expectNear((await app.camera()).direction, [0, 0, -1], 1e-5);
  expectNear(await app.project([90, 34, 0]), [0.94 * WIDTH, 300 - 40 * scale], 0.5);
  await show(app, 'Right');
  expectNear((await app.camera()).direction, [-1, 0, 0], 1e-6);
  await show(app, 'Front');
  expectNear((await app.camera()).direction, [0, 1, 0], 1e-6);
  const level = await app.camera();

  // The end of the shaft keeps its pixel, while 400 px of drag take the camera 2 radians, over the top.
  const shaftEnd = [0, -84, 62];
  const [x, y] = await app.project(shaftEnd);
  await app.drag([x, y], [x, y + 400], { release: false });
  await play(app, 1);
  expect(await app.page.locator('.pivot').count()).toBe(1);
  await app.page.mouse.up();
  await play(app, 1);
  expectNear((await app.camera()).direction, [0, Math.cos(2), -Math.sin(2)]);
  expectNear(await app.project(shaftEnd), [x, y], 0.5);
  expect(await app.page.locator('.pivot').count()).toBe(0);

  await show(app, 'Front');
  expectNear(await app.project([90, 0, 0]), [0.94 * WIDTH, 300 + 54.5 * scale], 0.5);
  expect((await app.camera()).zoom).toBeCloseTo(level.zoom, 4);
});

it('comes home to the first picture after a tumble and both switches of projection', async () => {
  const app = await openShowcase('cad-viewer');
  const home = await app.camera();
  await app.drag([250, 300], [380, 420]);
  await toggle(app, 'Orthographic');
  await press(app, 'Bolts');
  await play(app, 1);
  await toggle(app, 'Orthographic');
  await press(app, 'Reset');
  await app.settle();
  expectNear((await app.camera()).position, home.position);
  expectNear((await app.camera()).direction, home.direction, 1e-5);
});
