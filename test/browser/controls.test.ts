import { Euler, Quaternion } from 'three';
import { expect, it } from 'vitest';
import type { ControlsFixtureProps } from './fixtures/controls';
import { openFixture, type App, type OpenOptions } from './harness';

async function open(props: ControlsFixtureProps = {}, options: OpenOptions = {}) {
  const app = await openFixture('controls', { ...options, props: { ...props } });
  if (!props.frameloop) await app.step(2);
  return app;
}

/** The camera's pitch, yaw and roll. */
async function anglesOf(app: App) {
  const rotation = new Quaternion().fromArray((await app.camera()).quaternion);
  const { x, y, z } = new Euler().setFromQuaternion(rotation, 'YXZ');
  return [x, y, z];
}

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 6));
const positionOf = async (app: App) => (await app.camera()).position;
const exposed = (app: App) =>
  app.page.evaluate(() => {
    const { counts, log } = window.harness.exposed;
    return { ...(counts as { frames: number; renders: number }), log: log as string[] };
  });
const untilStatus = (app: App, status: 'locked' | 'free') =>
  app.page.waitForSelector(`output:text-is("${status}")`);

it.each([
  ['free', [5, 5, -5], [0, -0.3, 0], [-0.15, -0.3, 1]],
  ['fps', [5, 0, -5], [0, -0.3, 0], [-0.15, -0.3, 0]],
  ['topDown', [5, 5, 0], [0, 0, -0.3], [0, 0, 0.7]],
] as const)(
  '%s moves and turns by its amounts, on its axes only',
  async (kind, end, first, last) => {
    const app = await open({ kind }, { strict: true });
    const { renders } = await exposed(app);
    await app.hold('w', 30, 1 / 30);
    await app.hold('ArrowRight', 240, 1 / 240);
    await app.hold('Space', 60);
    await app.drag([400, 300], [500, 300]);
    await app.step();
    expect(await anglesOf(app)).toEqual(near([...first]));
    await app.drag([400, 300], [400, 350], { button: 'right' });
    await app.hold('q', 30);
    expect(await anglesOf(app)).toEqual(near([...last]));
    expect(await positionOf(app)).toEqual(near([...end]));
    expect((await exposed(app)).renders).toBe(renders);
  }
);

it('typing moves nothing, Shift boosts, and every press and release is heard', async () => {
  const app = await open();
  const { keyboard, mouse } = app.page;
  await app.page.click('input');
  await app.hold('w', 60);
  expect(await app.page.inputValue('input')).toBe('w');
  await mouse.move(400, 300);
  await mouse.down();
  await mouse.down({ button: 'right' });
  await mouse.up();
  await mouse.up({ button: 'right' });
  await keyboard.down('Shift');
  await app.hold('KeyW', 60);
  await keyboard.up('Shift');
  await app.step(60);
  expect(await positionOf(app)).toEqual(near([0, 0, -15]));
  expect((await exposed(app)).log.join(' ')).toBe(
    '+Mouse0 +Mouse2 -Mouse0 -Mouse2 +ShiftLeft +KeyW -KeyW -ShiftLeft'
  );
});

it('a key is released when the focus leaves the window', async () => {
  const app = await open();
  await app.page.keyboard.down('w');
  await app.step(60);
  await app.page.evaluate(() =>
    document.body.appendChild(document.createElement('iframe')).contentWindow!.focus()
  );
  await app.step(60);
  expect(await positionOf(app)).toEqual(near([0, 0, -5]));
});

it.each([
  ['controls', { kind: 'fps' }, 0.003],
  ['a first-person rig', { kind: null, rig: 'firstPerson' }, 0.003],
  ['an orbit', { kind: null, rig: 'orbit' }, 0.005],
] as const)('%s takes the lock, loses it and takes it again', async (_name, props, rate) => {
  const app = await open({ ...props, pointerLock: true });
  const { mouse } = app.page;
  /** How many pixels of turn a move between two points gives, with no button held. */
  async function turnOf(from: number, to: number) {
    await mouse.move(from, 300);
    await app.idle();
    await app.step();
    const before = (await anglesOf(app))[1];
    await mouse.move(to, 300, { steps: 4 });
    await app.idle();
    await app.step();
    return (before - (await anglesOf(app))[1]) / rate;
  }
  for (let round = 0; round < 2; round++) {
    expect(await turnOf(300, 400)).toBeCloseTo(0, 6);
    await mouse.click(400, 300);
    await untilStatus(app, 'locked');
    expect(await turnOf(401, 501)).toBeCloseTo(100, 6);
    await app.page.evaluate(() => document.exitPointerLock());
    await untilStatus(app, 'free');
  }
});

it('a button takes the lock, unmounting gives it back, and a refusal is no error', async () => {
  const app = await open();
  // The browser refuses a canvas that is not in the page.
  await app.page.evaluate(async () => {
    const canvas = document.querySelector('canvas')!;
    const parent = canvas.parentElement!;
    canvas.remove();
    (window.harness.exposed.handle as { lockPointer(): void }).lockPointer();
    await window.harness.idle();
    parent.append(canvas);
  });
  await untilStatus(app, 'free');
  await app.page.click('button');
  await untilStatus(app, 'locked');
  // The button still has the focus, and must not keep Space from the game.
  await app.setProps({ kind: 'free' });
  await app.hold('Space', 60);
  expect((await positionOf(app))[1]).toBeGreaterThan(4);
  await app.unmount();
  await app.page.waitForFunction(() => document.pointerLockElement === null);
});

it.each([undefined, 'firstPerson'] as const)('two thumbs work together (rig: %s)', async (rig) => {
  const app = await open({ rig }, { touch: true });
  await app.touch.down({ 0: [150, 400] });
  await app.touch.move({ 0: [150, 300] });
  await app.step(60);
  await app.touch.down({ 1: [600, 300] });
  await app.touch.move({ 1: [700, 350] });
  await app.step(60);
  await app.touch.up(0);
  await app.step(60);
  expect(await anglesOf(app)).toEqual(near([-0.15, -0.3, 0]));
  expect(await positionOf(app)).toEqual(near([5 * Math.sin(0.3), 0, -5 - 5 * Math.cos(0.3)]));
});

it('on demand, a key or a stick wakes the canvas, and a resting pad does not', async () => {
  const app = await open({ frameloop: 'demand', halfLife: 0.01 });
  /** Waits until ten animation frames in a row have drawn nothing. */
  const untilRest = () =>
    app.page.evaluate(async () => {
      const counts = window.harness.exposed.counts as { frames: number };
      for (let quiet = 0, last = -1; quiet < 10; last = counts.frames) {
        await new Promise(requestAnimationFrame);
        quiet = counts.frames === last ? quiet + 1 : 0;
      }
    });
  const untilPast = (axis: 'x' | 'z') =>
    app.page.waitForFunction((key) => window.harness.state().camera.position[key] > 1, axis);
  const tilt = (axes: number[]) =>
    app.page.evaluate((axes) => {
      // Chromium cannot be given a virtual pad, so this stands in for one.
      const isNew = !Object.hasOwn(navigator, 'getGamepads');
      navigator.getGamepads = () => [{ mapping: 'standard', axes, buttons: [] } as never];
      if (isNew) dispatchEvent(new Event('gamepadconnected'));
    }, axes);

  await untilRest();
  await app.page.keyboard.down('s');
  await untilPast('z');
  await app.page.keyboard.up('s');
  await tilt([0.08, -0.05, 0, 0]);
  await untilRest();
  await tilt([1, 0, 0, 0]);
  await untilPast('x');
  await tilt([0.08, -0.05, 0, 0]);
  await untilRest();
});
