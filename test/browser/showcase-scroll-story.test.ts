import { expect, it } from 'vitest';
import { openStory, type App } from './harness';
import { expectNear, openShowcase } from './showcase-support';

const LANDING = [1, 1.2, 11.8];
const LAMP = [2.5, 11.8, -2.5];

async function scrollTo(app: App, screens: number) {
  await app.page.evaluate((count) => window.scrollTo(0, count * innerHeight), screens);
  await app.idle();
  await app.step();
}

it('shows each subject beside its text, and the same picture on the way back', async () => {
  const app = await openShowcase('scroll-story');
  await scrollTo(app, 0.5);
  const between = await app.camera();

  // The text takes 340 px at the left, or on a phone 190 px below.
  await scrollTo(app, 1);
  expectNear(await app.project(LANDING), [570, 300], 0.5);
  await scrollTo(app, 3);
  expectNear(await app.project(LAMP), [570, 300], 0.5);
  await scrollTo(app, 0.5);
  expectNear((await app.camera()).position, between.position, 1e-6);

  await app.page.setViewportSize({ width: 360, height: 600 });
  await app.page.waitForFunction(() => window.harness.state().size.width === 360);
  await app.idle();
  await app.settle();
  await scrollTo(app, 3);
  expectNear(await app.project(LAMP), [180, 205], 0.5);
});

it('leaves keys and the wheel to the page, and draws when that scrolls', async () => {
  // No frame is stepped by hand here: the scroll alone must wake the canvas.
  const app = await openStory('showcase/scroll-story', 'Play', { reducedMotion: 'reduce' });
  expect(await app.page.locator('canvas').evaluate(({ style }) => style.touchAction)).toBe('');
  await app.page.keyboard.press('ArrowDown');
  await app.page.waitForFunction(() => scrollY > 0);
  // The key's own smooth scroll, while it is under way, can swallow a turn of the wheel.
  const turnWheel = async () => {
    await app.wheel([600, 300], 3000);
    return app.page.evaluate(() => scrollY / innerHeight);
  };
  await expect.poll(turnWheel).toBe(3);
  await app.idle();
  expectNear(await app.project(LAMP), [570, 300], 0.5);
});
