import { expect, it } from 'vitest';
import type { OrbitFixtureProps } from './fixtures/orbit';
import type { App } from './harness';
import {
  countsOf,
  distance,
  expectOrbit,
  groundAt,
  MIDDLE,
  openOrbit,
  START,
} from './orbit-support';

const openTouch = (props?: OrbitFixtureProps) => openOrbit(props, { touch: true });

/** Slides two fingers 100 px apart in four steps, each finger in its own event, and holds them. */
async function slide(app: App, [x, y]: readonly number[], [dx, dy]: readonly number[]) {
  await app.touch.down({ 0: [x - 50, y], 1: [x + 50, y] });
  for (const part of [0.25, 0.5, 0.75, 1]) {
    await app.touch.move({ 0: [x - 50 + dx * part, y + dy * part] });
    await app.touch.move({ 1: [x + 50 + dx * part, y + dy * part] });
    await app.step();
  }
  await app.settle();
}

it('one finger orbits, by touchSensitivity times as much', async () => {
  const app = await openTouch({ touchSensitivity: 2 });
  await app.touch.down({ 0: MIDDLE });
  await app.touch.move({ 0: [450, 320] });
  await app.touch.up();
  await expectOrbit(app, { theta: START.theta - 0.5, phi: START.phi - 0.2 });
  expect(await countsOf(app)).toMatchObject({ start: 1, end: 1 });
});

it('fingers twice as far apart halve the radius, and the page does not zoom', async () => {
  const app = await openTouch();
  await app.touch.down({ 0: [350, 300], 1: [450, 300] });
  await app.touch.move({ 0: [325, 300], 1: [475, 300] });
  await app.step();
  await app.touch.move({ 0: [300, 300], 1: [500, 300] });
  await app.touch.up();
  await expectOrbit(app, { radius: 10 });
  expect(await app.page.evaluate(() => visualViewport!.scale)).toBe(1);
});

it.each([
  ['perspective', undefined],
  ['orthographic', { orthographic: true, camera: { zoom: 30 } }],
])('the ground stays under two fingers at any heading (%s)', async (_, canvas) => {
  const app = await openTouch({ canvas });
  for (const [theta, phi] of [
    [0, 0.3],
    [Math.PI / 4, Math.PI / 4],
    [2, 1],
    [Math.PI, 0.6],
    [-1.3, 0.9],
  ]) {
    await app.setProps({ theta, phi });
    await app.settle();
    const before = await app.camera();
    const grabbed = await groundAt(app, [300, 380]);
    await slide(app, [300, 380], [80, -60]);
    const after = await app.camera();
    expect(distance(await app.project(grabbed), [380, 320]), `θ ${theta}`).toBeLessThan(0.1);
    expect(after.position[1], 'no zoom').toBeCloseTo(before.position[1], 5);
    expect(after.zoom).toBeCloseTo(before.zoom, 5);
    expect(distance(after.direction, before.direction), 'no turn').toBeLessThan(1e-6);
    await app.touch.up();
  }
});

it('the pan returns on release, halving every snapBackHalfLife', async () => {
  const app = await openTouch({ halfLife: 0 });
  await slide(app, MIDDLE, [80, 0]);
  const held = distance(await groundAt(app, MIDDLE), [0, 0, 0]);
  // 80 px of a 600 px view that is 2 · 20 · tan 25° units high.
  expect(held).toBeCloseTo(2.48697, 3);
  await app.touch.up();
  await app.step(1, 1e-6);
  await app.step(9, 0.025);
  expect(distance(await groundAt(app, MIDDLE), [0, 0, 0])).toBeCloseTo(held / 2, 3);
  await expectOrbit(app);
});

it('the pan stays with snapBack={false}', async () => {
  const app = await openTouch({ snapBack: false });
  await slide(app, MIDDLE, [80, 40]);
  await app.touch.up();
  await app.settle();
  expect(distance(await app.project([0, 0, 0]), [480, 340])).toBeLessThan(0.1);
});

it('fingers that come and go move nothing, and the last one orbits', async () => {
  const app = await openTouch();
  await app.touch.down({ 0: [300, 300] });
  await app.step();
  await app.touch.down({ 1: [500, 200] });
  await app.step();
  await app.touch.down({ 2: [600, 500] });
  await expectOrbit(app);
  await app.touch.up(0);
  await expectOrbit(app);
  await app.touch.up(2);
  await app.touch.move({ 1: [560, 200] });
  await expectOrbit(app, { theta: START.theta - 0.3 });
});

it('a cancelled pinch keeps its zoom, ends once, and leaves nothing stuck', async () => {
  const app = await openTouch();
  await app.touch.down({ 0: [350, 300], 1: [450, 300] });
  await app.touch.move({ 0: [300, 300], 1: [500, 300] });
  await app.step();
  await app.touch.cancel();
  await expectOrbit(app, { radius: 10 });
  expect(await countsOf(app)).toMatchObject({ start: 1, end: 1 });
  await app.touch.down({ 0: MIDDLE });
  await app.touch.move({ 0: [440, 300] });
  await expectOrbit(app, { radius: 10, theta: START.theta - 0.2 });
});

it('a finger taps, and two fingers do not', async () => {
  const app = await openTouch();
  await app.touch.down({ 0: [350, 300], 1: [450, 300] });
  await app.touch.up();
  await app.step();
  await app.touch.down({ 0: [200, 100] });
  await app.touch.up();
  await app.step();
  expect(await app.page.evaluate(() => window.harness.exposed.taps)).toMatchObject([
    { x: 200, y: 100 },
  ]);
});
