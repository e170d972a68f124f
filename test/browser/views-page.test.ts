import { describe, expect, it } from 'vitest';
import { BLUE, clickAt, expectView, LIME, openViews, RED } from './views-support';

const A = { name: 'a' };
const B = { name: 'b' };

describe.each([
  { title: "drei's View", layout: 'drei', world: 0, second: 0 },
  { title: 'two canvases that share a world', layout: 'canvases', world: 0, second: 1 },
  { title: 'two canvases with a world each', layout: 'canvases', world: 1, second: 1 },
] as const)('$title', ({ layout, world, second }) => {
  it('each has its own picture, clicks, drags, wheel and keys, applied once', async () => {
    const app = await openViews(
      { layout, views: [A, { ...B, world, radius: 5 }] },
      { strict: true }
    );
    // The cubes' near faces are 9 and 4 away: 33 and 75 px each way.
    expect(await app.pixel(200 + 31, 300)).toEqual(RED);
    expect(await app.pixel(200 + 35, 300)).toEqual(BLUE);
    expect(await app.pixel(600 + 73, 300, second)).toEqual(LIME);
    expect(await app.pixel(600 + 77, 300, second)).toEqual(BLUE);
    expect(await clickAt(app, 200, 300)).toEqual(['red']);
    expect(await clickAt(app, 660, 300)).toEqual(['lime']);

    await app.hold('ArrowLeft', 30);
    await expectView(app, A, { width: 400, height: 600 });
    await expectView(app, B, { theta: -0.6, radius: 5 });

    await app.drag([300, 300], [500, 300]);
    await app.wheel([600, 300], 100);
    await expectView(app, A, { theta: -1 });
    await expectView(app, B, { theta: -0.6, radius: 5 * Math.exp(0.1) });
  });
});

it('a world that two canvases share keeps one clock', async () => {
  const app = await openViews({ layout: 'canvases', views: [A, B] });
  const elapsed = () => app.page.evaluate(() => (window.harness.exposed.elapsed as () => number)());
  const start = await elapsed();
  await app.step(60);
  expect((await elapsed()) - start).toBeCloseTo(1, 6);

  await app.setProps({ views: [B] });
  const middle = await elapsed();
  await app.step(60);
  expect((await elapsed()) - middle).toBeCloseTo(1, 1);
});

it("follows a View's element when the canvas keeps its size", async () => {
  const app = await openViews({
    layout: 'drei',
    views: [A, { ...B, orthographic: true, zoom: 20 }],
  });
  await app.setProps({ share: 0.25 });
  await expectView(app, A, { width: 200 });
  await expectView(app, B, { width: 600 });
  expect(await app.pixel(500 + 18, 300)).toEqual(LIME);
  expect(await app.pixel(500 + 22, 300)).toEqual(BLUE);
});

it("drives a camera that is made a View's default", async () => {
  const app = await openViews({ layout: 'drei', views: [A, B], dreiCamera: true });
  // At fov 30 the face is 300 / (9 tan 15°) = 124.4 px each way.
  expect(await app.pixel(200 + 122, 300)).toEqual(RED);
  expect(await app.pixel(200 + 127, 300)).toEqual(BLUE);
});
