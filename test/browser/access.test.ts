import { expect, it } from 'vitest';
import { expectOrbit, openOrbit, START } from './orbit-support';

it('a labelled view is reached by Tab, worked by keys, and read out as text', async () => {
  const label = '<img src=x>';
  const app = await openOrbit({ label, layout: 'scrolling', snapBack: false });
  const { page } = app;
  const { nodes } = await app.cdp.send('Accessibility.getFullAXTree');
  expect(nodes.find((node) => node.role?.value === 'application')?.name?.value).toBe(label);
  expect(await page.locator('canvas').evaluate((canvas) => canvas.style.touchAction)).toBe('none');

  await app.hold('ArrowRight', 30);
  await expectOrbit(app);

  await page.keyboard.press('Tab');
  await app.hold('ArrowRight', 30);
  await app.hold('PageDown', 60);
  await app.hold('+', 30);
  await expectOrbit(app, { theta: START.theta + 0.6, radius: 20 * Math.exp(0.6) });
  expect(await page.locator('[aria-live=polite]').textContent()).toBe(
    'From 79° right, 45° above. Zoom 55%. Looking at 0, 0, 0.'
  );

  await page.keyboard.down('Shift');
  await app.hold('ArrowRight', 30);
  await page.keyboard.up('Shift');
  await app.settle();
  // 0.6 of half the canvas's 500 px height.
  expect((await app.project([0, 0, 0]))[0]).toBeCloseTo(400 - 150, 1);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.evaluate((text) => window.harness.setProps({ describe: () => text }), label);
  await page.keyboard.press('Home');
  await expectOrbit(app);
  expect(await page.locator('[aria-live=polite]').textContent()).toBe(label);
  expect(await page.locator('img').count()).toBe(0);
});
