import { describe, expect, it } from 'vitest';
import type { App } from './harness';
import { countsOf, expectOrbit, MIDDLE, openOrbit, START } from './orbit-support';

const scrollOf = (app: App) => app.page.evaluate(() => scrollY);
const touchActionOf = (app: App) =>
  app.page.evaluate(() => getComputedStyle(document.querySelector('canvas')!).touchAction);

async function swipe(app: App, [x, y]: readonly number[], [dx, dy]: readonly number[]) {
  await app.touch.down({ 0: [x, y] });
  for (let i = 1; i <= 5; i++) await app.touch.move({ 0: [x + (dx * i) / 5, y + (dy * i) / 5] });
  await app.touch.up();
}

describe('HTML above the canvas', () => {
  it('begins no gesture, though a drag may cross it', async () => {
    const app = await openOrbit({ html: true });
    const label = await app.project([0, 5, 0]);
    await app.drag(label, [600, 300]);
    await app.wheel(label, 100);
    await app.drag([210, 60], MIDDLE);
    await expectOrbit(app);
    expect(await countsOf(app)).toMatchObject({ start: 0 });

    await app.drag([300, 60], [100, 60], { release: false });
    await expectOrbit(app, { theta: START.theta + 1 });
    expect(await app.page.textContent('output')).toBe('dragging');
    await app.page.mouse.up();
    await app.step();
    expect(await app.page.textContent('output')).toBe('idle');
  });

  it('keeps the arrow keys while a form control has the focus', async () => {
    const app = await openOrbit({ html: true });
    for (const control of ['#text', '#slider', '#area', '#select', '#editable']) {
      await app.page.focus(control);
      await app.hold('ArrowDown', 5);
    }
    await expectOrbit(app);
    expect(await app.page.inputValue('#slider')).toBe('49');
    expect(await app.page.inputValue('#select')).toBe('two');
  });

  it('gives the keys back once the canvas is clicked', async () => {
    const app = await openOrbit({ html: true });
    await app.page.click('#text');
    await app.page.mouse.click(600, 500);
    await app.hold('ArrowLeft', 30);
    await expectOrbit(app, { theta: START.theta - 0.6 });
  });

  it('releases a key that comes up in an input', async () => {
    const app = await openOrbit({ html: true });
    await app.page.keyboard.down('ArrowLeft');
    await app.step(30);
    await app.page.focus('#text');
    await app.page.keyboard.up('ArrowLeft');
    await expectOrbit(app, { theta: START.theta - 0.6 });
  });
});

describe('in a scrolling page', () => {
  it('by default the wheel, the keys and a finger move the camera, not the page', async () => {
    const app = await openOrbit({ layout: 'scrolling' }, { touch: true });
    await app.wheel(MIDDLE, 100);
    await app.hold('ArrowDown', 10);
    await swipe(app, [400, 400], [0, -100]);
    await expectOrbit(app, { radius: 22.10342, phi: START.phi + 0.2 + 0.5 });
    expect(await scrollOf(app)).toBe(0);
  });

  it('with enableZoom off the wheel scrolls the page', async () => {
    const app = await openOrbit({ layout: 'scrolling', enableZoom: false });
    await app.wheel(MIDDLE, 100);
    await expect.poll(() => scrollOf(app)).toBe(100);
    await expectOrbit(app);
  });

  it('embedded: ctrl+wheel zooms, and a plain wheel scrolls', async () => {
    const app = await openOrbit({ layout: 'scrolling', embedded: true });
    await app.page.keyboard.down('Control');
    await app.wheel(MIDDLE, 100);
    await app.page.keyboard.up('Control');
    await app.settle();
    const { radius } = await app.camera();
    expect(radius).toBeCloseTo(22.1, 0);
    expect(await scrollOf(app)).toBe(0);
    await app.wheel([400, 200], 100);
    await expect.poll(() => scrollOf(app)).toBe(100);
    await expectOrbit(app, { radius });
  });

  it('embedded: a vertical swipe scrolls and leaves the camera alone', async () => {
    const app = await openOrbit({ layout: 'scrolling', embedded: true }, { touch: true });
    await swipe(app, [400, 400], [0, -150]);
    await expect.poll(() => scrollOf(app)).toBeGreaterThan(100);
    await expectOrbit(app);
  });

  it('embedded: a sideways swipe orbits and a pinch zooms, at any angle', async () => {
    const app = await openOrbit({ layout: 'scrolling', embedded: true }, { touch: true });
    await swipe(app, MIDDLE, [150, 0]);
    await expectOrbit(app, { theta: START.theta - 0.75 });
    await app.touch.down({ 0: [400, 200], 1: [400, 300] });
    for (const by of [10, 30, 50]) await app.touch.move({ 0: [400, 200 - by], 1: [400, 300 + by] });
    await app.touch.up();
    await expectOrbit(app, { theta: START.theta - 0.75, radius: 10 });
    expect(await scrollOf(app)).toBe(0);
  });

  it('embedded: the keys scroll until the canvas has the focus', async () => {
    const app = await openOrbit({ layout: 'scrolling', embedded: true });
    await app.hold('ArrowDown', 10);
    await expect.poll(() => scrollOf(app)).toBeGreaterThan(0);
    await expectOrbit(app);
    await app.page.mouse.click(400, 200);
    await app.hold('ArrowLeft', 30);
    await expectOrbit(app, { theta: START.theta - 0.6 });
  });

  it('embedded: Tab reaches the canvas', async () => {
    const app = await openOrbit({ layout: 'scrolling', embedded: true });
    await app.page.keyboard.press('Tab');
    await app.hold('ArrowLeft', 30);
    await expectOrbit(app, { theta: START.theta - 0.6 });
  });

  it('sets touch-action, and hands the page back on unmount', async () => {
    const app = await openOrbit({ layout: 'scrolling' });
    expect(await touchActionOf(app)).toBe('none');
    await app.setProps({ embedded: true });
    expect(await touchActionOf(app)).toBe('pan-y');
    await app.setProps({ withoutCamera: true });
    expect(await touchActionOf(app)).toBe('auto');
    await app.wheel(MIDDLE, 100);
    await expect.poll(() => scrollOf(app)).toBe(100);
  });
});
