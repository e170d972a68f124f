import { describe, expect, it } from 'vitest';
import { openHome } from './page-support';

describe('with an eventSource', () => {
  it('a swipe turns by its whole length, and one on the HTML inside it scrolls', async () => {
    const app = await openHome({ hasSource: true }, { touch: true });
    await app.swipe([200, 100], [-80, 0]);
    await app.swipe([200, 200], [0, -80]);
    await app.expectTurn(0.4, 0.4);
    expect(await app.scrollY()).toBe(0);
    await app.swipe([350, 280], [0, -200]);
    await expect.poll(app.scrollY).toBeGreaterThan(100);
    await app.expectTurn(0.4, 0.4);
  });

  it('embedded: a click gives the keys, and only a sideways swipe turns', async () => {
    const app = await openHome({ hasSource: true, embedded: true }, { touch: true });
    await app.hold('ArrowRight');
    await app.expectTurn(0);
    await app.page.mouse.click(200, 100);
    await app.hold('ArrowRight');
    await app.swipe([200, 100], [-80, 0]);
    await app.expectTurn(1);
    await app.swipe([200, 280], [0, -200]);
    await expect.poll(app.scrollY).toBeGreaterThan(100);
    await app.expectTurn(1);
  });
});

describe('in another document', () => {
  it('an iframe keeps the first drag after a click outside, and takes only its own keys', async () => {
    const app = await openHome({ home: 'iframe' });
    await app.page.click('#words');
    await app.hold('ArrowRight');
    await app.dragRight();
    await app.expectTurn(-0.5);
    await app.hold('ArrowRight');
    await app.expectTurn(0.1);
  });

  it('an iframe keeps that drag when its world also has a view in the page', async () => {
    const app = await openHome({ home: 'iframe', hasTwin: true });
    await app.page.click('#words');
    await app.dragRight();
    const turned = [await app.camera(0), await app.camera(1)].map(({ theta }) => theta);
    expect(turned.sort()).toEqual([
      expect.closeTo(Math.PI / 4 - 0.5, 5),
      expect.closeTo(Math.PI / 4, 5),
    ]);
  });

  it('a canvas that moves to an iframe, and on to a popup, takes the input of each', async () => {
    const app = await openHome();
    await app.page.evaluate(() => window.fixture.move('iframe'));
    await app.dragRight();
    await app.expectTurn(-0.5);
    const [popup] = await Promise.all([
      app.page.waitForEvent('popup'),
      app.page.evaluate(() => window.fixture.move('popup')),
    ]);
    await app.dragRight(popup);
    await app.hold('ArrowRight', popup);
    await app.expectTurn(-0.4);
    await app.page.click('#words');
    await app.hold('ArrowRight');
    await app.expectTurn(-0.4);
  });
});

it('in a closed shadow root it turns, and a text field there keeps its keys', async () => {
  const app = await openHome({ home: 'closed' });
  await app.dragRight();
  await app.hold('ArrowRight');
  await app.expectTurn(0.1);
  await app.page.mouse.click(20, 10);
  await app.hold('ArrowRight');
  await app.expectTurn(0.1);
});

it('in a modal dialog of its own it takes drags and keys', async () => {
  const app = await openHome({ home: 'dialog' });
  await app.dragRight();
  await app.hold('ArrowRight');
  await app.expectTurn(0.1);
});

it("the browser's own drag, of a link round it or of a selection, never ends a turn", async () => {
  const app = await openHome({ home: 'link' });
  await app.dragRight();
  await app.expectTurn(-0.5);
  await app.page.evaluate(() => window.fixture.move('page'));
  await app.page.keyboard.press('Control+A');
  expect(await app.page.evaluate(() => String(getSelection()))).toContain('Some words');
  await app.dragRight();
  await app.expectTurn(-1);
});

it('scaled by CSS after it has mounted, a tap on its middle points at the focus', async () => {
  const app = await openHome();
  await app.page.evaluate(() => {
    Object.assign(window.fixture.box.style, { scale: '0.5', transformOrigin: '0 0' });
  });
  await app.page.mouse.click(100, 75);
  // From θ = φ = 45° toward the origin.
  const toFocus = [-0.5, -Math.SQRT1_2, -0.5].map((part) => expect.closeTo(part, 5));
  expect(await app.page.evaluate(() => window.fixture.taps)).toEqual([toFocus]);
});
