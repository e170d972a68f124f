import { afterAll, beforeAll, expect, inject, it, onTestFinished } from 'vitest';
import { launchFirefox } from './launch-firefox';
import { distance, expectOrbit, MIDDLE, START } from '../browser/orbit-support';

let firefox: Awaited<ReturnType<typeof launchFirefox>>;
beforeAll(async () => void (firefox = await launchFirefox()));
afterAll(() => firefox?.close());

async function openOrbit() {
  const page = await firefox.browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors, 'errors in the page').toEqual([]);
  });
  const file = 'test/browser/fixtures/orbit.tsx';
  await page.goto(inject('pageServer') + file, { timeout: 120_000 });
  await page.evaluate((options) => window.harness.mount(options), { file });
  const step = (frames: number, dt = 1 / 60) =>
    page.evaluate(
      async (count, seconds) => {
        await window.harness.idle();
        window.harness.step(count, seconds);
      },
      frames,
      dt
    );
  await step(1);
  return {
    page,
    step,
    settle: () => step(200, 1 / 20),
    camera: () => page.evaluate(() => window.harness.camera()),
    origin: () => page.evaluate(() => window.harness.project([0, 0, 0])),
  };
}

it('Firefox draws the scene, and the left button orbits', async () => {
  const app = await openOrbit();
  expect(await app.page.evaluate(() => window.harness.pixel(400, 300))).toEqual([255, 0, 0]);
  await app.page.mouse.move(...MIDDLE);
  await app.page.mouse.down();
  await app.page.mouse.move(500, 340, { steps: 4 });
  await app.page.mouse.up();
  await app.page.mouse.move(600, 400);
  await expectOrbit(app, { theta: START.theta - 0.5, phi: START.phi - 0.2 });
});

it('Firefox: the right button pans, and the pan snaps back', async () => {
  const app = await openOrbit();
  await app.page.mouse.move(...MIDDLE);
  await app.page.mouse.down({ button: 'right' });
  await app.page.mouse.move(500, 340, { steps: 4 });
  await app.settle();
  expect(distance(await app.origin(), [500, 340])).toBeLessThan(0.1);
  await app.page.mouse.up({ button: 'right' });
  await expectOrbit(app);
});

it('Firefox: the wheel zooms and the arrows orbit', async () => {
  const app = await openOrbit();
  await app.page.mouse.move(...MIDDLE);
  await app.page.mouse.wheel({ deltaY: 100 });
  await app.page.keyboard.down('ArrowLeft');
  await app.step(30);
  await app.page.keyboard.up('ArrowLeft');
  await expectOrbit(app, { radius: 22.10342, theta: START.theta - 0.6 });
});

it('Firefox: one finger orbits, and two pinch and pan', async () => {
  const app = await openOrbit();
  const first = await app.page.touchscreen.touchStart(250, 300);
  await first.move(350, 300);
  await expectOrbit(app, { theta: START.theta - 0.5 });

  const second = await app.page.touchscreen.touchStart(450, 300);
  await first.move(300, 300);
  await second.move(500, 300);
  await expectOrbit(app, { theta: START.theta - 0.5, radius: 10 });

  await first.move(360, 340);
  await second.move(560, 340);
  await app.settle();
  expect(distance(await app.origin(), [460, 340])).toBeLessThan(0.1);
  await first.end();
  await second.end();
  await expectOrbit(app, { theta: START.theta - 0.5, radius: 10 });
});
