import { expect, it } from 'vitest';
import type { App } from './harness';
import { expectNear, openShowcase, play, press } from './showcase-support';

/** How far a part's box reaches, as a share of the half size of what the panel leaves free. */
const framingOf = (app: App, part: string) =>
  app.page.evaluate((name) => {
    const { THREE, state } = window.harness;
    const { scene, camera, gl } = state();
    const view = gl.domElement.getBoundingClientRect();
    const panel = document.querySelector('.panel')?.getBoundingClientRect();
    const freeX = panel && panel.width < view.width ? 1 - panel.width / view.width : 1;
    const freeY = panel && panel.height < view.height ? 1 - panel.height / view.height : 1;
    const box = new THREE.Box3().setFromObject(scene.getObjectByName(name)!);
    const { min, max } = box;
    const corners = [min.x, max.x].flatMap((x) =>
      [min.y, max.y].flatMap((y) =>
        [min.z, max.z].map((z) => new THREE.Vector3(x, y, z).project(camera))
      )
    );
    return {
      reach: Math.max(
        ...corners.flatMap(({ x, y }) => [(x + 1) / freeX - 1, (1 - y) / freeY - 1]).map(Math.abs)
      ),
      isClipped: corners.some(({ z }) => Math.abs(z) > 1),
    };
  }, part);

async function expectShown(app: App, part: string, padding: number, theta: number, phi: number) {
  expect(await framingOf(app, part)).toEqual({
    reach: expect.closeTo(1 - 2 * padding, 3),
    isClipped: false,
  });
  const back = [Math.sin(phi) * Math.sin(theta), Math.cos(phi), Math.sin(phi) * Math.cos(theta)];
  expectNear(
    (await app.camera()).direction.map((value) => -value),
    back,
    1e-3
  );
}

// Under StrictMode, drei's `Html` makes React log an error, with any camera or none.
const openViewer = (turntable: boolean) =>
  openShowcase('product-viewer', { strict: false, props: { turntable, depthOfField: false } });

/** On the canvas, clear of the hotspots. */
const CORNER = [80, 90] as const;

it('frames the product, flies to each hotspot, and comes back', async () => {
  const app = await openViewer(false);
  await expectShown(app, 'product', 0.05, -0.55, 1.2);

  await press(app, '35 mm f/2 lens');
  await play(app, 1);
  await expectShown(app, 'lens', 0.27, 0.45, 1.45);
  const label = (await app.page.getByRole('button', { name: '35 mm' }).boundingBox())!;
  const middle = [label.x + label.width / 2, label.y + label.height / 2];
  expectNear(middle, await app.project([0.006, -0.007, 0.06]), 0.5);

  // This one is on the far side, so it is reached from the text below.
  await press(app, 'Show the finder');
  await play(app, 1);
  await expectShown(app, 'finder', 0.27, 2.7, 1.35);

  await press(app, 'Show all');
  await play(app, 1);
  await expectShown(app, 'product', 0.05, -0.55, 1.2);

  await app.page.setViewportSize({ width: 360, height: 600 });
  await app.page.waitForFunction(() => window.harness.state().size.width === 360 - 2 * 28);
  await app.idle();
  await play(app, 1);
  await expectShown(app, 'product', 0.05, -0.55, 1.2);

  // Here the panel is below.
  await press(app, 'Show the lens');
  await play(app, 1);
  await expectShown(app, 'lens', 0.27, 0.45, 1.45);
});

it('turns by itself until it is dragged, and leaves the plain wheel to the page', async () => {
  const app = await openViewer(true);
  const heading = async () => {
    const [x, , z] = (await app.camera()).direction;
    return Math.atan2(-x, -z);
  };
  await play(app, 4);
  const turning = await heading();
  await play(app, 1);
  expect((await heading()) - turning).toBeCloseTo(0.2, 3);

  await app.drag(CORNER, [CORNER[0] + 100, CORNER[1]]);
  await play(app, 3);
  // The drag's 0.5 radians, less the 0.2 · 0.11 / ln 2 by which the easing trailed the turntable.
  expect((await heading()) - turning).toBeCloseTo(0.2 - 0.5 + 0.0317, 2);
  const still = await app.camera();

  await app.wheel(CORNER, 30);
  await app.page.waitForFunction(() => scrollY === 30);
  await app.settle();
  expectNear((await app.camera()).position, still.position, 1e-5);

  await app.page.keyboard.down('Control');
  await app.wheel(CORNER, -100);
  await app.settle();
  expect((await app.camera()).radius).toBeLessThan(still.radius * 0.95);
  expect(await app.page.evaluate(() => scrollY)).toBe(30);
});
