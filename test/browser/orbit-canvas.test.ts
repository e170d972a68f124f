import type { World } from 'koota';
import { describe, expect, it } from 'vitest';
import { isKitWarning } from './harness';
import type { App } from './harness';
import { countsOf, distance, expectOrbit, MIDDLE, openOrbit, START } from './orbit-support';

const RED = [255, 0, 0];

/** Resolves once the canvas has told of the change. */
const setContext = (app: App, state: 'lost' | 'restored') =>
  app.page.evaluate(
    (name) =>
      new Promise<void>((resolve) => {
        const { gl } = window.harness.state();
        gl.domElement.addEventListener(`webglcontext${name}`, () => setTimeout(resolve));
        if (name === 'lost') gl.forceContextLoss();
        else gl.forceContextRestore();
      }),
    state
  );

it('a drag goes on through a lost WebGL context, and the picture comes back', async () => {
  const app = await openOrbit();
  expect(await app.pixel(...MIDDLE)).toEqual(RED);
  await app.drag(MIDDLE, [440, 300], { release: false });
  await setContext(app, 'lost');
  expect(await app.pixel(...MIDDLE)).toEqual([0, 0, 0]);
  await app.page.mouse.move(480, 300);
  await expectOrbit(app, { theta: START.theta - 0.4 });
  await setContext(app, 'restored');
  await app.page.mouse.move(500, 300);
  await app.page.mouse.up();
  await expectOrbit(app, { theta: START.theta - 0.5 });
  expect(await app.pixel(...MIDDLE)).toEqual(RED);
  expect(await countsOf(app)).toMatchObject({ start: 1, end: 1 });
});

describe.each([
  ['perspective', undefined],
  ['orthographic', { orthographic: true, camera: { zoom: 30 } }],
])('resizing (%s)', (_, canvas) => {
  const isFinite = (app: App) =>
    app.page.evaluate(() => {
      const { projectionMatrix, matrixWorld } = window.harness.state().camera;
      return [...projectionMatrix.elements, ...matrixWorld.elements].every(Number.isFinite);
    });

  async function expectPanFollows(app: App) {
    await app.drag(MIDDLE, [460, 340], { button: 'right', release: false });
    await app.settle();
    expect(distance(await app.project([0, 0, 0]), [460, 340])).toBeLessThan(0.1);
    await app.page.mouse.up({ button: 'right' });
    await expectOrbit(app);
  }

  it('survives a canvas that shrinks to nothing during a pan, and pans right after', async () => {
    const app = await openOrbit({ canvas });
    for (const layout of ['flat', 'narrow', 'hidden']) {
      await app.drag(MIDDLE, [440, 300], { button: 'right', release: false });
      await app.step();
      await app.setProps({ layout });
      await app.page.mouse.move(480, 320);
      await app.step(10);
      expect(await isFinite(app), layout).toBe(true);
      await app.page.mouse.up({ button: 'right' });
      await app.setProps({ layout: 'full' });
      await expectOrbit(app);
    }
    await app.setProps({ layout: 'inset' });
    await expect.poll(() => app.page.evaluate(() => window.harness.state().size.width)).toBe(400);
    await app.step();
    await expectPanFollows(app);
  });

  it('survives R3F being told a size of 0', async () => {
    const app = await openOrbit({ canvas });
    const setSize = (...size: [number, number]) =>
      app.page.evaluate(([width, height]) => window.harness.state().setSize(width, height), size);
    for (const width of [800, 0]) {
      await setSize(width, 0);
      await app.step(2);
      expect(await isFinite(app)).toBe(true);
    }
    await setSize(800, 600);
    await expectPanFollows(app);
    expect(app.warnings.splice(0).filter(isKitWarning)).toEqual([expect.stringMatching(/no size/)]);
  });
});

const LISTENED = [
  'window',
  'document',
  'harness.state().gl.domElement',
  'harness.state().events.connected',
];

/** What a camera could leave behind. The listeners are as the browser itself lists them. */
async function takeStock({ cdp, page }: App) {
  const counts = await page.evaluate(() => {
    const { exposed, state } = window.harness;
    const worlds = (exposed.universe as { worlds: (World | null)[] }).worlds.filter(Boolean);
    return {
      worlds: worlds.length,
      entities: worlds.flatMap((world) => [...world!.query()]).length,
      callbacks: state().internal.subscribers.length,
      hasControls: state().controls !== null,
    };
  });
  const listeners = [];
  for (const expression of LISTENED) {
    const { objectId } = (await cdp.send('Runtime.evaluate', { expression })).result;
    const found = await cdp.send('DOMDebugger.getEventListeners', { objectId: objectId! });
    listeners.push(...found.listeners.map(({ type }) => `${expression} ${type}`));
  }
  return { ...counts, listeners: listeners.sort() };
}

it('leaves no listener, entity or frame callback after 100 StrictMode mounts', async () => {
  const app = await openOrbit({ withoutCamera: true }, { strict: true });
  const before = await takeStock(app);
  await app.page.evaluate(async () => {
    for (let i = 0; i < 199; i++) {
      await window.harness.setProps({ withoutCamera: i % 2 === 1 });
      window.harness.step();
    }
  });
  const mounted = await takeStock(app);
  expect(mounted).toMatchObject({ worlds: 1, entities: 1, hasControls: true });
  expect(mounted.listeners).toContain('window keydown');
  await app.drag(MIDDLE, [500, 300]);
  await expectOrbit(app, { theta: START.theta - 0.5 });

  await app.setProps({ withoutCamera: true });
  // Every view shares one world, which is made on first use and kept.
  expect(await takeStock(app)).toEqual({ ...before, worlds: 1 });
});

it('obeys the system setting for reduced motion, also when it changes', async () => {
  const app = await openOrbit({ autoRotate: true }, { reducedMotion: 'reduce' });
  await expectOrbit(app);
  await app.page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.idle();
  await app.step(120);
  expect((await app.camera()).theta).toBeGreaterThan(START.theta + 0.3);
});
