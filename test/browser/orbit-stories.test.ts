import { expect, it } from 'vitest';
import { openStory, type App } from './harness';
import { distance, MIDDLE } from './orbit-support';

const placeOf = (app: App, name: string) =>
  app.page.evaluate((objectName) => {
    const { state, THREE } = window.harness;
    const object = state().scene.getObjectByName(objectName)!;
    return object.getWorldPosition(new THREE.Vector3()).toArray();
  }, name);

/** The stories look at a point 1.2 above the player's feet. */
async function expectPlayerCentred(app: App) {
  const [x, y, z] = await placeOf(app, 'player');
  expect(distance(await app.project([x, y + 1.2, z]), MIDDLE)).toBeLessThan(0.01);
}

it('the island keeps its walking player in the middle', async () => {
  const app = await openStory('orbit/camera', 'Island');
  await app.step();
  const start = await placeOf(app, 'player');
  await app.drag(MIDDLE, [500, 320]);
  await app.step(60);
  expect(distance(await placeOf(app, 'player'), start)).toBeGreaterThan(2);
  await expectPlayerCentred(app);
});

it("every choice of the island's menus and sliders leaves a working camera", async () => {
  const app = await openStory('orbit/camera', 'Island');
  const { tried, broken } = await app.page.evaluate(async () => {
    type Row = { mapping?: object; control?: { type: string; min: number; max: number } };
    const { harness } = window;
    const { argTypes } = harness.module.Island as unknown as { argTypes: Record<string, Row> };
    const outcome = { tried: 0, broken: [] as string[] };
    for (const [name, { mapping = {}, control }] of Object.entries(argTypes)) {
      const choices =
        control?.type === 'range' ? [control.min, control.max] : Object.values(mapping);
      for (const choice of choices) {
        await harness.setProps({ [name]: choice });
        harness.step(3);
        outcome.tried++;
        if (!harness.camera().position.every(Number.isFinite)) outcome.broken.push(name);
      }
      if (choices.length > 0) await harness.setProps({ [name]: undefined });
    }
    return outcome;
  });
  expect(tried).toBeGreaterThan(60);
  expect(broken).toEqual([]);
});

it("an app's own world and loop walk the player away from the camera", async () => {
  const app = await openStory('orbit/camera', 'OwnWorld', { props: { theta: Math.PI / 2 } });
  await app.step(2);
  const [x, , z] = await placeOf(app, 'player');
  await app.hold('KeyW', 30);
  // Half a second at 6 units a second, toward −x.
  const [xAfter, , zAfter] = await placeOf(app, 'player');
  expect(distance([xAfter, zAfter], [x - 3, z])).toBeLessThan(1e-6);
  await expectPlayerCentred(app);
});

it('buttons outside the canvas move the camera, and show its status', async () => {
  const app = await openStory('orbit/camera', 'Moves');
  await app.step();
  await app.page.click('text=Closer');
  await app.step(30);
  expect(await app.page.textContent('output')).toBe('moving');
  await app.settle();
  expect(await app.page.textContent('output')).toBe('at rest');
  expect((await app.camera([0, 2, 0])).radius).toBeCloseTo(18, 6);
});

it("typing in a hut's label leaves the camera still", async () => {
  const app = await openStory('orbit/drei', 'Html');
  await app.step(2);
  const before = await app.camera();
  const label = app.page.getByLabel("The hut's name").first();
  await label.fill('Hut');
  await app.hold('ArrowLeft', 10);
  await app.page.keyboard.type('n');
  await app.settle();
  expect(await label.inputValue()).toBe('Hunt');
  expect(await app.camera()).toEqual(before);
});
