import { describe, expect, it } from 'vitest';
import { expectNear } from '../support/scene';
import { openFixture, openStory, type App } from './harness';

const SIZE = { width: 640, height: 400 };

/** Where a named object's origin is drawn, in fractions of the window. */
async function placeOf(app: App, name: string) {
  const point = await app.page.evaluate(
    (wanted) => window.harness.state().scene.getObjectByName(wanted)!.position.toArray(),
    name
  );
  const [x, y] = await app.project(point);
  return [x / SIZE.width, y / SIZE.height];
}

async function press(app: App, name: string) {
  await app.page.getByRole('button', { name }).click();
  await app.idle();
}

describe('on demand', () => {
  const framesDuring = (app: App, browserFrames: number) =>
    app.page.evaluate(async (count) => {
      const { userData } = window.harness.state().scene;
      const before = userData.frames;
      for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
      return userData.frames - before;
    }, browserFrames);

  async function expectRestAt(app: App, position: number[]) {
    await expect.poll(() => framesDuring(app, 5), { timeout: 20_000 }).toBe(0);
    expectNear((await app.camera()).position, position);
  }

  it('draws through a fade, a hold on a still shot and noise, and rests after each', async () => {
    const app = await openFixture('direction-demand', { width: 300, height: 300 });
    await expectRestAt(app, [0, 0, 6.414]);
    for (const change of [{}, { playing: true }]) {
      await app.setProps({ members: 1, ...change });
      await expectRestAt(app, [-5, 0, 1.414]);
    }
    await app.setProps({ members: 1, noise: 1 });
    expect(await framesDuring(app, 20)).toBeGreaterThan(10);
    await app.page.emulateMedia({ reducedMotion: 'reduce' });
    await expectRestAt(app, [-5, 0, 1.414]);
  });

  it('scrolls by an edge until the mouse leaves, closes a sprint lens, and rests after each', async () => {
    const app = await openFixture('game-demand', { width: 300, height: 300, strict: true });
    await expectRestAt(app, [0, 10, 0]);
    await app.page.mouse.move(295, 150);
    await expectRestAt(app, [3, 10, 0]);
    await app.setProps({ reach: 1e6 });
    await app.page.mouse.move(296, 150);
    expect(await framesDuring(app, 10)).toBeGreaterThan(5);
    await app.page.mouse.move(320, 150);
    await expect.poll(() => framesDuring(app, 5), { timeout: 20_000 }).toBe(0);

    await app.setProps({ x: 0.1 });
    await expect.poll(() => framesDuring(app, 5), { timeout: 20_000 }).toBe(0);
    const lens = await app.page.evaluate(() => window.harness.state().scene.userData);
    expect(lens.widest).toBeGreaterThan(51);
    expect(lens.fov).toBeCloseTo(50, 6);
  });

  it('plays a take through a still stretch, scrubs it, follows a director, and rests after each', async () => {
    const app = await openFixture('takes-demand', { width: 300, height: 300, strict: true });
    await expectRestAt(app, [4, 0, 0]);
    await app.setProps({ time: 0.2 });
    await expectRestAt(app, [0, 0, 0]);
    await app.setProps({ favourite: 'high' });
    await expectRestAt(app, [0, 3, 0]);
  });
});

it('the side-scroller looks ahead of a run, in the direction of the key', async () => {
  const app = await openStory('direction/side-scroller', 'SideScroller', SIZE);
  await app.step();
  await app.hold('KeyA', 150);
  expect((await placeOf(app, 'player'))[0]).toBeGreaterThan(0.55);
  await app.hold('KeyD', 150);
  expect((await placeOf(app, 'player'))[0]).toBeLessThan(0.45);
});

it('the brawl keeps its fighters in view, and closes in on the last', async () => {
  const app = await openStory('direction/brawl', 'Brawl', SIZE);
  const names = ['Red', 'Blue', 'Green', 'Violet'];
  for (let i = 0; i < 4; i++) {
    await app.step(50);
    for (const name of names) {
      for (const share of await placeOf(app, name)) expect(Math.abs(share - 0.5)).toBeLessThan(0.5);
    }
  }
  for (const name of names.slice(1)) await press(app, name);
  await app.settle();
  expectNear([...(await placeOf(app, 'Red')), 0], [0.5, 0.5, 0]);
});

it("the cutscene's slider scrubs, and its end hands the camera back", async () => {
  const app = await openStory('direction/cutscene', 'Cutscene', SIZE);
  await app.step();
  await app.page.getByRole('slider').fill('8');
  await app.step(90);
  expectNear((await app.camera()).position, [0, 60, 22]);
  await press(app, 'Skip');
  await app.step(60);
  expect(await app.page.getByText('main', { exact: true }).count()).toBe(1);
});

it('a click on the island shakes the camera, unless motion is reduced', async () => {
  const app = await openStory('direction/explosions', 'Explosions', {
    ...SIZE,
    props: { amplitude: 0 },
  });
  await app.settle();
  const still = await app.camera();
  const blast = async () => {
    await app.page.mouse.click(320, 250);
    await app.idle();
    await app.step(6);
    return app.camera();
  };
  expect((await blast()).position).not.toEqual(still.position);
  await app.step(60);
  expect(await app.camera()).toEqual(still);
  await press(app, 'Reduce motion');
  expect(await blast()).toEqual(still);
});
