import { FpsControlsState, FreeControlsState, inputId, Keyboard } from 'koota-camera/core';
import { expect, it, onTestFinished } from 'vitest';
import { createControlsScene } from '../../support/controls';
import { expectNear } from '../../support/scene';

const createScene = (options = {}) => createControlsScene(FreeControlsState, options);

function addElement(html: string) {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.innerHTML = html;
  onTestFinished(() => holder.remove());
  return holder.firstElementChild!;
}

it('a French layout moves by where a key is, not by its letter', () => {
  const { keys, run, subject } = createScene();
  keys.down('KeyW', { key: 'z' });
  run(1);
  keys.up('KeyW', { key: 'z' });
  keys.down('KeyZ', { key: 'w' });
  run(1);
  expectNear(subject.position, [0, 0, -5], 1e-9);
});

it.each([
  ['blur', (scene) => scene.blur()],
  ['a hidden tab', () => document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))],
  ['going up as a capital', (scene) => scene.keys.up('KeyW', { key: 'W' })],
  ['going up in a form', (scene) => scene.keys.up('KeyW', {}, addElement('<input>'))],
])('a key is released by %s', (_name, release) => {
  const scene = createScene();
  scene.keys.down('KeyW', { key: 'w' });
  scene.run(1);
  release(scene);
  scene.run(1);
  expectNear(scene.subject.position, [0, 0, -5], 1e-9);
  expect(scene.world.get(Keyboard)!.size).toBe(0);
});

it.each([
  ['KeyW', '<input>'],
  ['KeyW', '<textarea></textarea>'],
  ['KeyW', '<select></select>'],
  ['KeyW', '<div contenteditable></div>'],
  ['Space', '<button></button>'],
])('%s in %s moves nothing, and keeps its default', (code, html) => {
  const { keys, run, subject } = createScene();
  expect(keys.down(code, {}, addElement(html)).defaultPrevented).toBe(false);
  run(1);
  expectNear(subject.position, [0, 0, 0], 0);
});

it('only the keys that a scheme uses lose their default', () => {
  const { keys, set } = createControlsScene(FpsControlsState);
  const isTaken = (code, init = {}) => keys.down(code, init).defaultPrevented;
  expect(['KeyW', 'Space', 'KeyQ', 'F5'].map((code) => isTaken(code))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(isTaken('KeyS', { ctrlKey: true })).toBe(false);
  set({ enableKeys: false });
  expect(isTaken('KeyW')).toBe(false);
});

it('a press shorter than a frame moves for that frame', () => {
  const { keys, step, subject } = createScene();
  keys.down('KeyD');
  keys.up('KeyD');
  step(5);
  expectNear(subject.position, [5 / 60, 0, 0], 1e-9);
});

it("a list replaces that action's default and no other, even while a key is held", () => {
  const { keys, run, hold, set, subject } = createScene();
  keys.down('KeyW');
  run(1);
  set({ bindings: { forward: ['KeyI', inputId.keyboard('Numpad8')], up: [] } });
  run(1);
  keys.up('KeyW');
  for (const code of ['KeyI', 'Numpad8', 'ArrowUp', 'Space', 'KeyD']) hold(code);
  expectNear(subject.position, [5, 0, -15], 1e-9);
});

it('a mouse button can be bound, and counts with the keys off', () => {
  const { mouse, run, hold, subject } = createScene({
    enableKeys: false,
    bindings: { forward: ['Mouse2'] },
  });
  hold('KeyD');
  mouse.down(400, 300, { button: 2, buttons: 2 });
  run(1);
  mouse.up(400, 300, { button: 2 });
  run(1);
  expectNear(subject.position, [0, 0, -5], 1e-9);
});

it.each([
  [{ foward: ['KeyW'] }, `bindings action is "foward". Did you mean 'forward'?`],
  [{ rollleft: [] }, `bindings action is "rollleft". Did you mean 'rollLeft'?`],
  [{ up: ['Space', 'w'] }, `bindings.up[1] is "w". Did you mean 'KeyW'?`],
  [{ up: ['Shift'] }, `bindings.up[0] is "Shift". Did you mean 'ShiftLeft'?`],
  [{ up: ['Ctrl'] }, `bindings.up[0] is "Ctrl". Did you mean 'ControlLeft'?`],
  [{ up: ['Left'] }, `bindings.up[0] is "Left". Did you mean 'ArrowLeft'?`],
  [{ up: ['Spcae'] }, `bindings.up[0] is "Spcae". Did you mean 'Space'?`],
  [{ up: ['Esc'] }, `bindings.up[0] is "Esc". Did you mean 'Escape'?`],
  [{ up: ['mouse2'] }, `bindings.up[0] is "mouse2". Did you mean 'Mouse2'?`],
  [{ up: ['Gamepad3'] }, `bindings.up[0] is "Gamepad3". Did you mean 'GamepadButton3'?`],
  [{ up: [87] }, 'bindings.up[0] is 87. Pass an id from inputId'],
  [{ up: 'KeyW' }, `bindings.up is "KeyW". Pass a list`],
  [['KeyW'], 'bindings is ["KeyW"]. Pass lists by action'],
])('the bindings %j throw, and change nothing', (bindings, message) => {
  const { set, hold, subject } = createScene();
  expect(() => set({ bindings })).toThrow(`<FreeControls> ${message}`);
  hold('Space');
  expectNear(subject.position, [0, 5, 0], 1e-9);
});

it.each([
  [{ speed: -1 }, 'speed is -1'],
  [{ halfLife: NaN }, 'halfLife is NaN'],
  [{ gamepad: true }, "gamepad is true. Pass a pad's index"],
  [{ stickDeadZone: 1 }, 'stickDeadZone is 1'],
  [{ subject: [0, 0, 0] }, 'subject is [0, 0, 0]. Pass an Object3D'],
  [{ constrain: 3 }, 'constrain is 3'],
])('the option %j throws', (options, message) => {
  expect(() => createScene().set(options)).toThrow(`<FreeControls> ${message}`);
});
