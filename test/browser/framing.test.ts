import { expect, it } from 'vitest';
import { openFixture } from './harness';
import { countsOf } from './orbit-support';

const RED = [255, 0, 0];
const insets = { right: 500 };

it("under insets, the picture, R3F's picking and drei's Html agree", async () => {
  const app = await openFixture('framing', { props: { insets } });
  await app.settle();
  await app.step(2);
  // The free part is 300 px wide, so the padding ends at 30 and 270.
  expect(await app.pixel(60, 300)).toEqual(RED);
  expect(await app.pixel(275, 300)).not.toEqual(RED);
  const { x, y } = (await app.page.locator('#label').boundingBox())!;
  expect([x + 5, y + 5]).toEqual([expect.closeTo(150, 0), expect.closeTo(300, 0)]);
  await app.page.mouse.click(400, 300);
  expect((await countsOf(app)).clicks).toBe(0);
  await app.page.mouse.click(100, 300);
  expect((await countsOf(app)).clicks).toBe(1);
});

it('the model is drawn in its place all through a morph', async () => {
  const props = { insets, projectionDuration: 0.2 };
  const app = await openFixture('framing', { props });
  await app.settle();
  await app.page.evaluate((next) => (window.harness.exposed.set as (props: object) => void)(next), {
    ...props,
    orthographic: true,
  });
  await app.page.waitForFunction(() => 'isOrthographicCamera' in window.harness.state().camera);
  for (const frames of [1, 5, 5, 5]) {
    await app.step(frames);
    expect(await app.pixel(60, 300)).toEqual(RED);
    expect(await app.pixel(280, 300)).not.toEqual(RED);
  }
});
