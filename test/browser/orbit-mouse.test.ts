import { describe, expect, it } from 'vitest';
import {
  countsOf,
  distance,
  expectOrbit,
  groundAt,
  MIDDLE,
  openOrbit,
  START,
} from './orbit-support';

describe('the mouse', () => {
  it('finds the box drawn in the middle of the first frame', async () => {
    const app = await openOrbit();
    // 20 · (sin 45° sin 45°, cos 45°, sin 45° cos 45°)
    expect(distance((await app.camera()).position, [10, 10 * Math.SQRT2, 10])).toBeLessThan(1e-9);
    expect(await app.pixel(...MIDDLE)).toEqual([255, 0, 0]);
    expect(await app.pixel(20, 20)).toEqual([0, 0, 255]);
    expect(app.warnings.filter((text) => /koota|CameraRenderer/i.test(text))).toEqual([]);
  });

  it.each([false, true])('orbits 0.005 radians a pixel (StrictMode: %s)', async (strict) => {
    const app = await openOrbit({}, { strict });
    await app.drag(MIDDLE, [500, 340]);
    await expectOrbit(app, { theta: START.theta - 0.5, phi: START.phi - 0.2 });
    expect(await countsOf(app)).toMatchObject({ start: 1, end: 1 });
  });

  it('stops at the limits, and turns back at once', async () => {
    const app = await openOrbit();
    await app.drag([400, 20], [400, 580], { release: false });
    await expectOrbit(app, { phi: 0.1 });
    await app.page.mouse.move(400, 540);
    await expectOrbit(app, { phi: 0.3 });
  });

  it.each([
    ['right', false],
    ['middle', false],
    ['left', true],
  ] as const)('pans with the %s button (shift: %s), and snaps back', async (button, shift) => {
    const app = await openOrbit();
    const grabbed = await groundAt(app, [300, 400]);
    if (shift) await app.page.keyboard.down('Shift');
    await app.drag([300, 400], [420, 330], { button, release: false });
    await app.settle();
    expect(distance(await app.project(grabbed), [420, 330])).toBeLessThan(0.1);
    await app.page.mouse.up({ button });
    await expectOrbit(app);
  });

  it('keeps a pan with snapBack off, through re-renders with inline props', async () => {
    const app = await openOrbit({ snapBack: false, center: [0, 0, 0] });
    const grabbed = await groundAt(app, MIDDLE);
    await app.drag(MIDDLE, [450, 300], { button: 'right', release: false });
    await app.step();
    await app.setProps({ center: [0, 0, 0] });
    await app.page.mouse.move(500, 300);
    await app.page.mouse.up({ button: 'right' });
    await app.settle();
    await app.setProps({ center: [0, 0, 0] });
    await app.settle();
    expect(distance(await app.project(grabbed), [500, 300])).toBeLessThan(0.1);
  });

  it('pans by world units a pixel when told to', async () => {
    const app = await openOrbit({ theta: 0, panSensitivity: 0.05, snapBack: false });
    await app.drag(MIDDLE, [500, 340], { button: 'right' });
    await app.settle();
    // The ground goes right and toward the viewer, so the focus goes to −x and −z.
    expect(distance(await groundAt(app, MIDDLE), [-5, 0, -2])).toBeLessThan(1e-4);
  });

  it('goes on outside the canvas, ends there, and never begins there', async () => {
    const app = await openOrbit({ layout: 'inset' });
    await app.drag([550, 300], [750, 300]);
    await app.page.mouse.move(...MIDDLE, { steps: 3 });
    await expectOrbit(app, { theta: START.theta - 1 });
    await app.drag([100, 300], MIDDLE);
    await app.wheel([100, 300], 100);
    await expectOrbit(app, { theta: START.theta - 1 });
    expect(await countsOf(app)).toMatchObject({ start: 1, end: 1 });
  });

  it('does not jump or stick when a second button comes and goes', async () => {
    const app = await openOrbit();
    await app.drag(MIDDLE, [440, 300], { release: false });
    await app.page.mouse.down({ button: 'right' });
    await expectOrbit(app, { theta: START.theta - 0.2 });
    await app.page.mouse.up({ button: 'left' });
    await app.page.mouse.up({ button: 'right' });
    await app.page.mouse.move(600, 400, { steps: 3 });
    await expectOrbit(app, { theta: START.theta - 0.2 });
    const { start, end } = await countsOf(app);
    expect(end).toBe(start);
  });

  it('taps within 8 px of travel only, with the ray under the pointer', async () => {
    const app = await openOrbit();
    for (const path of [[402], [450], [450, 400]]) {
      await app.page.mouse.move(...MIDDLE);
      await app.page.mouse.down();
      for (const x of path) await app.page.mouse.move(x, 300);
      await app.page.mouse.up();
      await app.settle();
    }
    const looking = [-0.5, -Math.SQRT1_2, -0.5].map((value) => expect.closeTo(value, 1));
    expect(await app.page.evaluate(() => window.harness.exposed.taps)).toEqual([
      { x: 402, y: 300, direction: looking },
    ]);
  });

  it('leaves clicks on meshes to R3F', async () => {
    const app = await openOrbit();
    await app.page.mouse.click(...MIDDLE);
    expect(await countsOf(app)).toMatchObject({ clicks: 1 });
  });
});

describe('the wheel', () => {
  it('zooms by e^0.1 for 100 px, however it is cut up, and back', async () => {
    const app = await openOrbit();
    await app.wheel(MIDDLE, 100);
    await expectOrbit(app, { radius: 22.10342 });
    for (let i = 0; i < 10; i++) await app.wheel(MIDDLE, -10);
    await expectOrbit(app);
    await app.wheel(MIDDLE, -5000);
    await expectOrbit(app, { radius: 5 });
  });

  it('adds to the radius in linear mode', async () => {
    const app = await openOrbit({ zoomMode: 'linear' });
    await app.wheel(MIDDLE, 100);
    await expectOrbit(app, { radius: 30 });
  });

  it('takes a trackpad pinch, and keeps it from the page', async () => {
    const app = await openOrbit({ radius: 10, radiusMin: 1 });
    await app.page.keyboard.down('Control');
    for (let i = 0; i < 10; i++) await app.wheel(MIDDLE, -6.93);
    await app.settle();
    expect((await app.camera()).radius).toBeCloseTo(5, 2);
    expect(await app.page.evaluate(() => window.harness.exposed.wheelsPrevented)).toEqual(
      Array(10).fill(true)
    );
  });

  it("changes an orthographic camera's zoom, not its place", async () => {
    const app = await openOrbit({ canvas: { orthographic: true, camera: { zoom: 40 } } });
    await app.wheel(MIDDLE, -100);
    await expectOrbit(app);
    expect((await app.camera()).zoom).toBeCloseTo(44.20684, 4);
  });
});

describe('the arrow keys', () => {
  it('orbit at 1.2 radians a second, with no click first', async () => {
    const app = await openOrbit();
    await app.hold('ArrowLeft', 30);
    await app.hold('ArrowUp', 15);
    await expectOrbit(app, { theta: START.theta - 0.6, phi: START.phi - 0.3 });
    await app.hold('ArrowRight', 30);
    await app.hold('ArrowDown', 15);
    await expectOrbit(app);
  });
});

it('enabled={false} takes no input of any kind', async () => {
  const app = await openOrbit({ enabled: false });
  await app.drag(MIDDLE, [500, 340]);
  await app.wheel(MIDDLE, 100);
  await app.hold('ArrowLeft', 10);
  await expectOrbit(app);
  await app.setProps({ enabled: true });
  await expectOrbit(app);
  await app.drag(MIDDLE, [500, 300]);
  await expectOrbit(app, { theta: START.theta - 0.5 });
});
