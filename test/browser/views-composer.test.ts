import { expect, it } from 'vitest';
import { openFixture } from './harness';

it("draws a viewport through postprocessing's composer, and leaves its neighbour plain", async () => {
  const app = await openFixture('viewport-composer', { width: 400, height: 200 });
  await app.step();

  // At 90° and 10 units, 200 px show 20 units: the square reaches 20 px from each view's middle.
  expect(await app.pixel(117, 83)).toEqual([255, 0, 0]);
  const [red, green, blue] = await app.pixel(317, 83);
  expect(red).toBeGreaterThan(50);
  expect([green, blue]).toEqual([expect.closeTo(red, -0.5), expect.closeTo(red, -0.5)]);
  expect(await app.pixel(323, 100)).toEqual([0, 0, 0]);
  expect(await app.pixel(300, 77)).toEqual([0, 0, 0]);
});
