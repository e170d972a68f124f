import { expect, it } from 'vitest';
import type { App } from './harness';
import { distance, groundAt, openOrbit } from './orbit-support';

const RED = [255, 0, 0];

async function openShifted() {
  const app = await openOrbit({ zoomToCursor: true, snapBack: false });
  await app.page.evaluate(() => {
    window.harness.state().camera.setViewOffset(800, 600, 200, 0, 800, 600);
  });
  await app.step();
  return app;
}

/** Gives the fixture's red box this size, and fits it if asked. */
const resizeBox = (app: App, size: number[], isFitted = false) =>
  app.page.evaluate(
    ({ size, isFitted }) => {
      const { state, exposed } = window.harness;
      const box = state().scene.getObjectByProperty('isMesh', true)!;
      box.scale.fromArray(size).multiplyScalar(0.5);
      const handle = exposed.handle as { fit(subject: unknown, options: object): void };
      if (isFitted) handle.fit(box, { immediate: true });
    },
    { size, isFitted }
  );

it('under a view offset, a fit draws up to its padding and no further', async () => {
  const app = await openShifted();
  await resizeBox(app, [2, 2, 2], true);
  await app.settle();
  // The box's leftmost corner is on this row, and the padding ends at x = 80.
  expect(await app.pixel(78, 243)).not.toEqual(RED);
  expect(await app.pixel(84, 243)).toEqual(RED);
});

it('under a view offset, the wheel and a pan keep their point under the mouse', async () => {
  const app = await openShifted();
  const point = await groundAt(app, [600, 400]);
  await app.page.mouse.move(600, 400);
  await app.page.mouse.wheel(0, -300);
  await expect
    .poll(async () => (await app.settle(), (await app.camera()).radius))
    .not.toBeCloseTo(20, 1);
  expect(distance(await app.project(point), [600, 400])).toBeLessThan(0.1);
  await app.drag([600, 400], [350, 320], { button: 'right' });
  await app.settle();
  expect(distance(await app.project(point), [350, 320])).toBeLessThan(0.1);
});

it('a wide orthographic view draws the ground down to its bottom edge', async () => {
  const app = await openOrbit({ orthographic: true, zoom: 10 });
  await resizeBox(app, [400, 0.1, 400]);
  await app.step();
  expect(await app.pixel(400, 597)).toEqual(RED);
});
