import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { page as Fixture, PageProps } from './fixtures/page';
import { openFixture, type OpenOptions } from './harness';
import { START } from './orbit-support';

declare global {
  interface Window {
    fixture: typeof Fixture;
  }
}

/** Opens the page fixture: a canvas of 400 by 300 at the top left of its home. */
export async function openHome(props: PageProps = {}, options: OpenOptions = {}) {
  const app = await openFixture('page', { ...options, props: { ...props } });
  const { page } = app;
  await page.evaluate(() => void (window.fixture = window.harness.exposed.page as typeof Fixture));
  await page.waitForFunction((count) => window.fixture.isReady(count), props.hasTwin ? 2 : 1);
  const step = (frames = 1, dt = 1 / 60) =>
    page.evaluate(([n, time]) => window.fixture.step(n, time), [frames, dt]);
  await step();

  /** Where a camera comes to rest. */
  async function camera(index = 0) {
    await step(100, 1 / 10);
    return page.evaluate((at) => window.fixture.camera(at), index);
  }
  return {
    ...app,
    step,
    camera,
    /** Checks how far the orbit has turned from its start, sideways and down. */
    async expectTurn(theta: number, phi = 0) {
      expect(await camera()).toMatchObject({
        theta: expect.closeTo(START.theta + theta, 5),
        phi: expect.closeTo(START.phi + phi, 5),
      });
    },
    /** Holds a key for half a second, which for an arrow is 0.6 radians. */
    async hold(key: string, on: Page = page) {
      await on.keyboard.down(key);
      await step(30);
      await on.keyboard.up(key);
    },
    /** Drags 100 px to the right, which is −0.5 radians. */
    async dragRight(on: Page = page) {
      await on.mouse.move(100, 100);
      await on.mouse.down();
      await on.mouse.move(200, 100, { steps: 4 });
      await on.mouse.up();
    },
    async swipe([x, y]: number[], [dx, dy]: number[]) {
      await app.touch.down({ 0: [x, y] });
      for (let i = 1; i <= 4; i++)
        await app.touch.move({ 0: [x + (dx * i) / 4, y + (dy * i) / 4] });
      await app.touch.up();
    },
    scrollY: () => page.evaluate(() => scrollY),
  };
}
