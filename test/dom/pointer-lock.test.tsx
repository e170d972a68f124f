import { FirstPersonRigState, FpsControlsState, PointerInput } from 'koota-camera/core';
import { expect, it, vi } from 'vitest';
import { getRuntime } from '../../src/core/bind/get-runtime';
import { fakePointerLock } from '../support/controls';
import { createDomScene } from '../support/dom';
import { EXACT } from '../support/scene';

function createScene(orbit = {}, view = {}) {
  const scene = createDomScene({
    orbit: { ...EXACT, theta: 0, pointerLock: true, ...orbit },
    view: { blend: { duration: 0 }, ...view },
  });
  const lock = fakePointerLock(scene.canvas);
  return {
    ...scene,
    lock,
    isLocked: () => getRuntime(scene.world).views[0].status.isPointerLocked,
    click: () => (scene.mouse.drag(100, 100, 0, 0), lock.answer()),
  };
}

it('lock, Escape, a click that is refused, and a click that is not', async () => {
  const { lock, click, isLocked } = createScene();
  await click();
  expect(isLocked()).toBe(true);
  lock.escape();
  expect(isLocked()).toBe(false);
  lock.refuses = () => true;
  await click();
  expect(isLocked()).toBe(false);
  lock.refuses = () => false;
  await click();
  expect(isLocked()).toBe(true);
});

it('asks for raw movement, and again without it if that is refused', async () => {
  const { lock, click, isLocked } = createScene();
  lock.refuses = (options) => !!options.unadjustedMovement;
  await click();
  await click();
  expect(lock.requests).toEqual([{ unadjustedMovement: true }, { unadjustedMovement: false }]);
  expect(isLocked()).toBe(true);
});

it('works where the request returns no promise, and is harmless where there is none', async () => {
  const { canvas, click, isLocked } = createScene();
  const request = canvas.requestPointerLock;
  canvas.requestPointerLock = undefined as never;
  await click();
  expect(isLocked()).toBe(false);
  canvas.requestPointerLock = (() => void request()) as never;
  await click();
  expect(isLocked()).toBe(true);
});

it('drops a spike, and keeps a real flick', async () => {
  const { lock, click, step, orbit, world } = createScene();
  await click();
  for (const x of [20, 25, -720, 22]) lock.move(x);
  expect(world.get(PointerInput)!.deltaX).toBe(67);
  step();
  expect(orbit().theta).toBeCloseTo(-67 * 0.005, 9);
  for (const x of [50, 150, 300, 450]) lock.move(x);
  expect(world.get(PointerInput)!.deltaX).toBe(950);
  step();
  expect(orbit().theta).toBeCloseTo(-1017 * 0.005, 9);
});

it('orbits whatever button is held, and taps at the middle of the view', async () => {
  const onTap = vi.fn();
  const { lock, click, mouse, step, orbit } = createScene({}, { onTap });
  await click();
  mouse.down(100, 100, { button: 2, buttons: 2 });
  lock.move(5, 0, 2);
  mouse.up(100, 100, { button: 2 });
  step();
  expect(orbit()).toMatchObject({ theta: expect.closeTo(-0.025, 9), panOffsetX: 0 });
  await click();
  expect(onTap.mock.calls.map(([{ x, y }]) => [x, y])).toEqual([
    [100, 100],
    [400, 300],
  ]);
});

it('losing the lock with a button held leaves no drag, and no jump', async () => {
  const { lock, click, mouse, step, orbit } = createScene();
  await click();
  mouse.down(100, 100);
  lock.escape();
  mouse.move(600, 100);
  step();
  expect(orbit().theta).toBe(0);
});

it('only a left click on a view that asks for it takes the lock', async () => {
  const { lock, click, mouse, touch, setOrbit, setView } = createScene();
  mouse.drag(100, 100, 0, 0, { button: 2, buttons: 2 });
  touch.down(0, 100, 100);
  touch.up(0);
  setView({ enabled: false });
  await click();
  setView({ enabled: true });
  setOrbit({ pointerLock: false });
  await click();
  expect(lock.requests).toEqual([]);
});

it.each([
  ['a first-person rig', () => [FirstPersonRigState({ pointerLock: true })]],
  ['controls', () => [FpsControlsState({ pointerLock: true })]],
  ['controls beside a rig', () => [FirstPersonRigState, FpsControlsState({ pointerLock: true })]],
])('taken by %s, the lock outlasts the shot', async (_name, parts) => {
  const { lock, click, step, handle, addShot, orbit, isLocked } = createScene({
    pointerLock: false,
  });
  const shot = addShot({}, ...parts());
  step();
  await click();
  lock.move(100, 50);
  step();
  expect([handle.yaw, handle.pitch]).toEqual([expect.closeTo(-0.3, 9), expect.closeTo(-0.15, 9)]);
  shot.destroy();
  step();
  lock.move(100);
  step();
  expect(isLocked()).toBe(true);
  expect(orbit().theta).toBeCloseTo(-0.5, 9);
});

it('the handle takes and gives back the lock, even before the browser has answered', async () => {
  const { lock, handle, isLocked } = createScene({ pointerLock: false });
  handle.lockPointer();
  await lock.answer();
  expect(isLocked()).toBe(true);
  handle.unlockPointer();
  expect([isLocked(), document.pointerLockElement]).toEqual([false, null]);
  handle.lockPointer();
  handle.unlockPointer();
  await lock.answer();
  expect([isLocked(), document.pointerLockElement]).toEqual([false, null]);
});

it.each([
  ['the view goes', (scene) => scene.entity.destroy()],
  ['the listeners stop', (scene) => scene.stop()],
])('the mouse is given back when %s', async (_name, end) => {
  const scene = createScene();
  await scene.click();
  expect(document.pointerLockElement).toBe(scene.canvas);
  end(scene);
  expect(document.pointerLockElement).toBe(null);
});
