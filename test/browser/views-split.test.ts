import { expect, it } from 'vitest';
import type { ViewProps } from './fixtures/views';
import {
  BLUE,
  clickAt,
  expectView,
  LEFT,
  LIME,
  near,
  openViews,
  RED,
  RIGHT,
  takeEvents,
  YELLOW,
} from './views-support';

// At fov 90 a view 600 px high shows a cube's near face, 9 away, 300 / 9 = 33.3 px each way.

const MAIN: ViewProps = { name: 'main' };
const MAP: ViewProps = { name: 'map', viewport: [0.75, 0, 0.25, 0.25], center: [100, 0, 0] };

it('draws each half through its own camera, undistorted, also after a resize', async () => {
  const app = await openViews({ views: [LEFT, RIGHT] }, { strict: true });
  for (const [x, color] of [
    [200, RED],
    [600, LIME],
  ] as const) {
    expect(await app.pixel(x + 31, 300 - 31)).toEqual(color);
    expect(await app.pixel(x + 35, 300)).toEqual(BLUE);
    expect(await app.pixel(x, 300 - 35)).toEqual(BLUE);
  }
  await expectView(app, LEFT, { width: 400, height: 600 });

  await app.page.setViewportSize({ width: 1000, height: 300 });
  await app.page.waitForFunction(() => window.harness.state().size.width === 1000);
  expect(await app.pixel(750 + 15, 150 - 15)).toEqual(LIME);
  expect(await app.pixel(750 + 18, 150)).toEqual(BLUE);
  await expectView(app, RIGHT, { width: 500, height: 300 });
});

it('gives a drag to the half that it began on, and the wheel and keys to theirs', async () => {
  const app = await openViews({ views: [LEFT, RIGHT] });
  await app.drag([300, 300], [500, 300]);
  await expectView(app, LEFT, { theta: -200 * 0.005 });
  await expectView(app, RIGHT);

  await app.wheel([600, 300], 100);
  await expectView(app, LEFT, { theta: -1 });
  await expectView(app, RIGHT, { radius: 10 * Math.exp(0.1) });

  await app.page.mouse.click(700, 100);
  await app.hold('ArrowLeft', 30);
  await expectView(app, LEFT, { theta: -1 });
  await expectView(app, RIGHT, { theta: -0.6, radius: 10 * Math.exp(0.1) });
});

it('lets a finger on each half turn both at once, with no pinch', async () => {
  const app = await openViews({ views: [LEFT, RIGHT] }, { touch: true });
  await app.touch.down({ 0: [200, 300], 1: [600, 300] });
  await app.touch.move({ 0: [100, 300], 1: [660, 300] });
  await expectView(app, LEFT, { theta: 0.5 });
  await expectView(app, RIGHT, { theta: -0.3 });
});

it.each([undefined, 'client'] as const)(
  'picks meshes through the view under the pointer, with eventPrefix %s',
  async (eventPrefix) => {
    const app = await openViews(
      { views: [LEFT, RIGHT], margin: 50, canvas: { eventPrefix } },
      { width: 850, height: 650 }
    );
    expect(await clickAt(app, 250, 350)).toEqual(['red']);
    // The canvas's own camera would hit the red cube here.
    expect(await clickAt(app, 450, 350)).toEqual([]);
    await app.page.mouse.click(650 + 20, 350 - 10);
    expect(await takeEvents(app)).toMatchObject([{ mesh: 'lime', point: near([100.6, 0.3, 1]) }]);
  }
);

it('keeps a pointer that a mesh has captured in the view where it began', async () => {
  const app = await openViews({ views: [{ ...LEFT, enabled: false }, RIGHT], captures: true });
  await app.drag([200, 300], [600, 300], { release: false });
  expect((await takeEvents(app)).at(-1)).toMatchObject({ mesh: 'red', origin: near([0, 0, 10]) });
});

it('puts a minimap over a whole view, whichever mounts first and in any world', async () => {
  const app = await openViews({ views: [{ ...MAP, world: 1 }, MAIN], gizmo: true });
  expect(await app.pixel(400, 300)).toEqual(RED);
  expect(await app.pixel(700, 75)).toEqual(LIME);
  expect(await clickAt(app, 700, 75)).toEqual(['lime']);
  expect(await clickAt(app, 400, 300)).toEqual(['red']);
  await app.drag([650, 20], [550, 20]);
  await expectView(app, MAP, { theta: 0.5 });
  await expectView(app, MAIN);
});

it('draws overlapping views by rising order, and the topmost takes the pointer', async () => {
  const under: ViewProps = { name: 'under', viewport: MAP.viewport };
  const app = await openViews({ views: [{ ...MAP, order: 1 }, under] });
  expect(await app.pixel(700, 75)).toEqual(LIME);
  // No view fills this part, so nothing is drawn or picked there.
  expect(await app.pixel(400, 300)).toEqual([0, 0, 0]);
  expect(await clickAt(app, 400, 300)).toEqual([]);

  await app.setProps({ views: [{ ...MAP, order: -1 }, under] });
  expect(await app.pixel(700, 75)).toEqual(RED);
  expect(await clickAt(app, 700, 75)).toEqual(['red']);
  await app.wheel([700, 75], 100);
  await expectView(app, under, { radius: 10 * Math.exp(0.1) });
  await expectView(app, MAP);
});

it('draws and picks only its layers, and shows zoom pixels a unit if orthographic', async () => {
  const right = { ...RIGHT, center: undefined, orthographic: true, zoom: 50, layers: [0, 1] };
  const app = await openViews({ views: [LEFT, right] });
  expect(await app.pixel(200, 300)).toEqual(RED);
  expect(await app.pixel(600 + 48, 300 + 48)).toEqual(YELLOW);
  expect(await app.pixel(600 + 52, 300)).toEqual(BLUE);
  expect(await clickAt(app, 600, 300)).toEqual(['yellow']);
  expect(await clickAt(app, 200, 300)).toEqual(['red']);
});

it('joins and leaves a split with its orbit kept, and hands drawing back', async () => {
  const whole = { name: 'left' };
  const app = await openViews({ views: [whole] });
  await app.drag([300, 300], [320, 300]);
  await app.setProps({ views: [LEFT, RIGHT] });
  await expectView(app, LEFT, { theta: -0.1, width: 400 });
  expect(await app.pixel(200, 300)).toEqual(RED);

  await app.setProps({ views: [whole] });
  await expectView(app, LEFT, { theta: -0.1, width: 800 });
  expect(await app.page.evaluate(() => window.harness.state().internal.priority)).toBe(0);
  expect(await app.pixel(400, 300)).toEqual(RED);
  expect(await app.pixel(600, 300)).toEqual(BLUE);
  expect(await clickAt(app, 400, 300)).toEqual(['red']);
});

it('leaves no seam between thirds of an odd size', async () => {
  const views = [0, 1, 2].map((i): ViewProps => ({ name: `${i}`, viewport: [i / 3, 0, 1 / 3, 1] }));
  const app = await openViews({ views, canvas: { dpr: 1.5 } }, { width: 401, height: 101 });
  const unpainted = await app.page.evaluate(() => {
    window.harness.step(1, 0, true);
    const gl = window.harness.state().gl.getContext();
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const rgba = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
    return rgba.filter((value, i) => i % 4 === 3 && value < 255).length;
  });
  expect(unpainted).toBe(0);
});
