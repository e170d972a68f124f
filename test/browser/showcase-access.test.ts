import axe from 'axe-core';
import { expect, it } from 'vitest';
import type { App } from './harness';
import { distance, expectNear, openShowcase, play, whereIs } from './showcase-support';

// Under StrictMode, drei's `Html` makes React log an error, with any camera or none.
const STILL = { strict: false, props: { turntable: false, depthOfField: false } };

/** The rules of WCAG 2.2 AA that the page breaks, with the elements that break them. */
async function violationsOf(app: App) {
  await app.page.evaluate(axe.source);
  return app.page.evaluate(async () => {
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    for (const animation of document.getAnimations()) animation.finish();
    const { violations } = await run({ runOnly: tags });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

const focusedName = (app: App) =>
  app.page.evaluate(() => {
    const element = document.activeElement!;
    if (element === document.body) return '';
    return element.ariaLabel ?? (element.closest('label') ?? element).textContent;
  });

async function tabTo(app: App, name: string) {
  for (let presses = 0; !(await focusedName(app)).startsWith(name); presses++) {
    if (presses > 40) throw new Error(`Tab never reaches "${name}".`);
    await app.page.keyboard.press('Tab');
  }
}

async function activate(app: App, name: string) {
  await tabTo(app, name);
  await app.page.keyboard.press('Space');
  await app.idle();
  await play(app, 1.5);
}

it.each([
  ['product-viewer', 'The Wanderer'],
  ['cad-viewer', 'Pulley assembly'],
  ['strategy-map', 'Map of the realm'],
])('the %s passes axe, and its canvas takes keys', async (showcase, label) => {
  const app = await openShowcase(showcase, STILL);
  expect(await violationsOf(app)).toEqual([]);
  const home = await app.camera();
  await tabTo(app, label);

  let before = home;
  for (const key of ['ArrowLeft', 'Shift+ArrowUp', '+']) {
    const keys = key === '+' ? [key] : key.split('+');
    for (const each of keys) await app.page.keyboard.down(each);
    await app.step(12);
    for (const each of keys) await app.page.keyboard.up(each);
    await app.step(40, 1 / 20);
    const after = await app.camera();
    const change = distance(after.position, before.position) / home.radius;
    expect(change + Math.abs(after.zoom / before.zoom - 1), key).toBeGreaterThan(0.01);
    before = after;
  }
  await expect.poll(() => app.page.locator('[aria-live]').textContent()).toMatch(/Zoom 1[1-9]\d%/);

  await app.page.keyboard.press('Home');
  await app.settle();
  expectNear((await app.camera()).position, home.position, home.radius * 1e-4);
});

it("opens and closes the product's panel by keys, and never loses the focus", async () => {
  const app = await openShowcase('product-viewer', STILL);
  const home = await app.camera();
  await activate(app, 'Show the finder');
  expect((await app.camera()).direction[2]).toBeGreaterThan(0.8);
  expect(await focusedName(app)).toMatch(/^The Wanderer/);
  expect(await violationsOf(app)).toEqual([]);

  await activate(app, 'Show all');
  expect(await focusedName(app)).toMatch(/^The Wanderer/);
  expectNear((await app.camera()).position, home.position, 1e-4);

  await activate(app, 'Turn right');
  await app.settle();
  const [x, , z] = (await app.camera()).direction;
  expect(Math.atan2(-x, -z)).toBeCloseTo(-0.55 + Math.PI / 8, 3);
});

it('chooses a standard view and a projection by keys', async () => {
  const app = await openShowcase('cad-viewer');
  await activate(app, 'Front');
  await activate(app, 'Orthographic');
  const { direction, fov } = await app.camera();
  expectNear(direction, [0, 1, 0], 1e-6);
  expect(fov).toBeNull();
});

it('marches to a town by keys, and says where the map is', async () => {
  const app = await openShowcase('strategy-map');
  await activate(app, 'Goldvale');
  await activate(app, 'March here');
  await app.settle();
  expectNear(await whereIs(app, 'army'), [-16, 0, 16]);
  await expect
    .poll(() => app.page.locator('[aria-live]').textContent())
    .toBe('Over Goldvale. Zoom 100%.');
});

it('the scroll story passes axe', async () => {
  expect(await violationsOf(await openShowcase('scroll-story'))).toEqual([]);
});
