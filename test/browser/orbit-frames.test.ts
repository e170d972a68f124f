import type { CameraHandle } from 'koota-camera';
import { describe, expect, it } from 'vitest';
import type { RapierFixtureProps } from './fixtures/orbit-rapier';
import { openFixture, type App } from './harness';
import { countsOf, distance, MIDDLE, openOrbit, START } from './orbit-support';

describe('a followed Rapier body, with frames of 8 to 33 ms', () => {
  /** How far the body strays from the middle of the screen in pixels, as each frame is drawn. */
  async function measure(props: RapierFixtureProps, strict = false) {
    const app = await openFixture('orbit-rapier', { props: { ...props }, strict });
    await app.page.waitForFunction(() => window.harness.state().scene.getObjectByName('followed'));
    await app.idle();
    return app.page.evaluate(() => {
      const { harness } = window;
      const mesh = harness.state().scene.getObjectByName('followed')!;
      const where = new harness.THREE.Vector3();
      harness.step(5);
      let stray = 0;
      for (let frame = 0; frame < 240; frame++) {
        harness.step(1, (8 + ((frame * 37) % 26)) / 1000);
        const [x, y] = harness.project(where.setFromMatrixPosition(mesh.matrixWorld).toArray());
        stray = Math.max(stray, Math.hypot(x - innerWidth / 2, y - innerHeight / 2));
      }
      return { stray, travelled: where.x };
    });
  }

  it.each([
    { cameraFirst: true, strict: false },
    { cameraFirst: false, strict: false },
    { cameraFirst: true, strict: true },
    { cameraFirst: false, strict: true },
  ])('is steady (camera first: $cameraFirst, StrictMode: $strict)', async (mount) => {
    const { stray, travelled } = await measure({ cameraFirst: mount.cameraFirst }, mount.strict);
    expect(travelled).toBeGreaterThan(100);
    expect(stray).toBeLessThan(0.01);
  });

  it('trembles if the camera is made to update first, which shows that this can fail', async () => {
    const { stray } = await measure({ cameraFirst: true, updatePriority: -1 });
    expect(stray).toBeGreaterThan(5);
  });
});

it.each([
  { path: undefined, tolerance: 0.0001 },
  { path: 'line', tolerance: 0.0001 },
  { path: 'circle', tolerance: 0.003 },
] as const)('the same input ends within $tolerance at 30 and 240 Hz (path: $path)', async (run) => {
  async function play(rate: number) {
    const app = await openOrbit({ path: run.path, followHalfLife: 0.15 });
    await app.wheel(MIDDLE, -300);
    await app.hold('ArrowLeft', 0.3 * rate, 1 / rate);
    await app.step(0.1 * rate, 1 / rate);
    const caught = (await app.camera()).position;
    await app.settle();
    return { caught, later: (await app.camera()).position };
  }
  const [slow, fast] = [await play(30), await play(240)];
  expect(distance(slow.caught, slow.later), 'it was caught on its way').toBeGreaterThan(0.5);
  expect(distance(slow.caught, fast.caught)).toBeLessThan(run.tolerance);
});

it('React renders 0 times while the camera follows, turns, zooms and eases', async () => {
  const app = await openOrbit({ path: 'line' });
  await app.idle();
  const before = await countsOf(app);
  await app.drag(MIDDLE, [500, 340], { release: false });
  await app.step(30);
  await app.page.mouse.up();
  await app.wheel(MIDDLE, 100);
  await app.hold('ArrowLeft', 30);
  await app.idle();
  const after = await countsOf(app);
  expect(after.change - before.change).toBe(60);
  expect(after.renders).toBe(before.renders);

  await app.setProps({ radius: 12 });
  expect((await countsOf(app)).renders, 'the counter works').toBeGreaterThan(after.renders + 1);
});

describe('frameloop="demand"', () => {
  const openOnDemand = (props = {}) =>
    openFixture('orbit', {
      width: 400,
      height: 300,
      touch: true,
      props: { canvas: { frameloop: 'demand' }, ...props },
    });

  /** Waits for the frames to stop, then checks that 30 more of the browser's go by without one. */
  async function expectRest(app: App) {
    const framesDuring = (browserFrames: number) =>
      app.page.evaluate(async (count) => {
        const counts = window.harness.exposed.counts as { frames: number };
        const before = counts.frames;
        for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
        return counts.frames - before;
      }, browserFrames);
    await expect.poll(() => framesDuring(3)).toBe(0);
    expect(await framesDuring(30)).toBe(0);
  }

  it('draws until each gesture has settled, and 0 frames at rest', async () => {
    const app = await openOnDemand();
    await expectRest(app);
    expect((await app.camera()).radius).toBeCloseTo(20, 9);

    await app.drag([150, 150], [250, 150]);
    await expectRest(app);
    expect((await app.camera()).theta).toBeCloseTo(START.theta - 0.5, 6);

    await app.wheel([150, 150], 100);
    await expectRest(app);
    expect((await app.camera()).radius).toBeCloseTo(22.10342, 4);

    await app.page.keyboard.down('ArrowUp');
    await expect.poll(async () => (await app.camera()).phi).toBeLessThan(0.5);
    await app.page.keyboard.up('ArrowUp');
    await expectRest(app);

    const { frames } = await countsOf(app);
    await app.page.mouse.move(300, 200, { steps: 5 });
    await app.idle();
    expect(await countsOf(app), 'hovering draws nothing').toMatchObject({ frames });
  });

  it('wakes for the snap-back after a pan that was held still', async () => {
    const app = await openOnDemand({ halfLife: 0.02, snapBackHalfLife: 0.05 });
    await app.touch.down({ 0: [150, 150], 1: [250, 150] });
    await app.touch.move({ 0: [200, 150], 1: [300, 150] });
    await expect.poll(async () => (await app.project([0, 0, 0]))[0]).toBeCloseTo(250, 1);
    await expectRest(app);
    await app.touch.up();
    await expectRest(app);
    expect((await app.project([0, 0, 0]))[0]).toBeCloseTo(200, 3);
  });

  it('wakes for a prop and for a move, and does not count the rest as time', async () => {
    const app = await openOnDemand({ radiusMin: 1 });
    await app.setProps({ radius: 10 });
    await expectRest(app);
    const radii = await app.page.evaluate(async () => {
      const { harness } = window;
      const handle = harness.exposed.handle as CameraHandle;
      const move = handle.dollyTo(4, { duration: 1, ease: 'linear' });
      await new Promise(requestAnimationFrame);
      const first = harness.camera().radius;
      return { first, outcome: await move, last: harness.camera().radius };
    });
    expect(radii).toMatchObject({ outcome: 'arrived', last: expect.closeTo(4, 9) });
    expect(radii.first).toBeGreaterThanOrEqual(9.9 - 1e-9);
    expect(radii.first).toBeLessThan(10);
    await expectRest(app);
  });
});
