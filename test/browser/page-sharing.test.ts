import { expect, it } from 'vitest';
import type { CameraHandle } from 'koota-camera';
import { openOrbit } from './orbit-support';
import { openHome } from './page-support';

it('a view that takes no drags lets a finger scroll the page, until it takes them again', async () => {
  const app = await openHome({}, { touch: true });
  const ON = { enabled: true, paused: false, enableOrbit: true, enablePan: true, enableZoom: true };
  const IDLE = { enableOrbit: false, enablePan: false, enableZoom: false };
  for (const off of [{ enabled: false }, { paused: true }, IDLE]) {
    await app.setProps({ ...ON, ...off });
    await app.touch.down({ 0: [200, 290] });
    for (const y of [250, 150, 10]) await app.touch.move({ 0: [200, y] });
    await expect.poll(app.scrollY).toBeGreaterThan(200);
    // Unlike a lift, this starts no fling.
    await app.touch.cancel();
    await app.step();
    await app.page.evaluate(() => scrollTo(0, 0));
  }
  await app.setProps(ON);
  await app.swipe([200, 200], [0, -80]);
  await app.expectTurn(0, 0.4);
  expect(await app.scrollY()).toBe(0);
});

it("the handle's enabled hands fingers to the page, and takes them back", async () => {
  const app = await openOrbit();
  const touchActionWith = (enabled: boolean) =>
    app.page.evaluate((value) => {
      (window.harness.exposed.handle as CameraHandle).enabled = value;
      window.harness.step();
      return getComputedStyle(document.querySelector('canvas')!).touchAction;
    }, enabled);
  expect([await touchActionWith(false), await touchActionWith(true)]).toEqual(['auto', 'none']);
});

it('the arrows are left to a dialog, a popover, a tab, and a page scrolled past the canvas', async () => {
  const app = await openHome();
  const { page } = app;
  const topOf = (id: string) => () => page.locator(id).evaluate((box) => box.scrollTop);

  await page.locator('#modal').evaluate((modal: HTMLDialogElement) => modal.showModal());
  await page.focus('#scroller');
  await app.hold('ArrowDown');
  await expect.poll(topOf('#scroller')).toBeGreaterThan(0);
  await page.keyboard.press('Escape');

  await page.locator('#popover').evaluate((popover: HTMLElement) => popover.showPopover());
  await page.focus('#popover');
  await app.hold('ArrowDown');
  await expect.poll(topOf('#popover')).toBeGreaterThan(0);

  await page.focus('#tab');
  await app.hold('ArrowRight');
  await app.expectTurn(0);

  // A plain button has no use for the arrows.
  await page.focus('#button');
  await app.hold('ArrowRight');
  await app.expectTurn(0.6);

  await page.evaluate(() => scrollTo(0, 1000));
  await app.idle();
  await app.hold('ArrowDown');
  await expect.poll(app.scrollY).toBeGreaterThan(1000);
  await app.expectTurn(0.6);
});

it('W walks after a click on a checkbox or a slider, but not behind a modal dialog', async () => {
  const app = await openHome({ walks: true });
  const expectAt = async (z: number) =>
    expect((await app.camera()).position).toEqual([0, 0, z].map((n) => expect.closeTo(n, 5)));
  await app.page.click('#checkbox');
  await app.hold('KeyW');
  await expectAt(-2.5);
  await app.hold('Space');
  expect(await app.page.isChecked('#checkbox')).toBe(false);
  await app.page.click('#range');
  await app.hold('KeyW');
  await app.hold('ArrowUp');
  await expectAt(-5);
  await app.page.locator('#modal').evaluate((modal: HTMLDialogElement) => modal.showModal());
  await app.hold('KeyW');
  await expectAt(-5);
});

it('with Shift held and no pan to swap to, a drag orbits', async () => {
  const app = await openHome({ enablePan: false });
  await app.page.keyboard.down('Shift');
  await app.dragRight();
  await app.expectTurn(-0.5);
});
