import { expect, it } from 'vitest';
import { openFixture } from './harness';
import { distance, expectOrbit, openOrbit, START } from './orbit-support';

const ROOF = [5, 4, -3];

it('a drag turns about the roof, the wheel stops on it, and a double click centres it', async () => {
  const app = await openFixture('surface', { props: { inShot: true } });
  await app.step(2);
  const [x, y] = await app.project(ROOF);
  await app.drag([x, y], [x - 200, y - 60], { release: false });
  await app.step(20);
  expect(distance(await app.project(ROOF), [x, y])).toBeLessThan(0.5);
  expect(await app.pixel(x, y)).toEqual([255, 255, 255]);
  await app.page.mouse.up();
  await app.settle();
  expect(await app.pixel(x, y)).not.toEqual([255, 255, 255]);

  await app.page.mouse.dblclick(x, y);
  await app.settle();
  expect(distance(await app.project(ROOF), [400, 300])).toBeLessThan(3);

  await app.wheel([400, 300], -20_000);
  await app.settle();
  const { radius, phi } = await app.camera(ROOF);
  const height = radius * Math.cos(phi);
  expect(height).toBeGreaterThan(0.05);
  expect(height).toBeLessThan(0.3);
});

it('a real flick coasts by its speed times inertia / ln 2', async () => {
  const app = await openOrbit({ inertia: 0.2 });
  const start = Date.now() / 1000;
  // 1,000 px a second, by the events' own clock.
  for (const [type, pixels] of [
    ['mousePressed', 0],
    ['mouseMoved', 50],
    ['mouseMoved', 100],
    ['mouseReleased', 100],
  ] as const) {
    const event = { type, x: 300 + pixels, y: 300, timestamp: start + pixels / 1000 };
    await app.cdp.send('Input.dispatchMouseEvent', { ...event, button: 'left', clickCount: 1 });
  }
  await app.settle();
  const { theta } = await app.camera();
  expect(theta).toBeCloseTo(START.theta - 0.005 * (100 + 200 / Math.LN2), 1.7);
});

it('two real fingers twist, and then tilt', async () => {
  const app = await openOrbit({ twist: true }, { touch: true });
  await app.touch.down({ 0: [300, 300], 1: [500, 300] });
  await app.touch.move({ 0: [320, 240], 1: [480, 360] });
  await app.touch.up();
  const theta = START.theta + Math.atan2(3, 4);
  await expectOrbit(app, { theta });
  await app.touch.down({ 0: [300, 300], 1: [500, 300] });
  await app.touch.move({ 0: [300, 240], 1: [500, 240] });
  await app.touch.up();
  await expectOrbit(app, { theta, phi: START.phi + 0.3 });
});
