import { inputId, inputName, isHeld, Keyboard, onInput, PointerInput } from 'koota-camera/core';
import { expect, it } from 'vitest';
import { fakeGamepads } from '../../support/controls';
import { createDomScene } from '../../support/dom';
import { captureWarnings } from '../../support/scene';

const W = inputId.keyboard('KeyW');

function createScene() {
  const scene = createDomScene();
  const log: string[] = [];
  const off = onInput(scene.world, (id, pressed) =>
    log.push((pressed ? '+' : '-') + inputName(id))
  );
  return { ...scene, log, off, held: (id) => isHeld(scene.world, id) };
}

it('a key fires once however it repeats, and is held until it goes up', () => {
  const { keys, step, log, held } = createScene();
  keys.down('KeyW');
  step();
  keys.down('KeyW', { repeat: true });
  step();
  expect([held(W), held(inputId.keyboard('KeyS'))]).toEqual([true, false]);
  keys.up('KeyW');
  expect(held(W)).toBe(false);
  expect(log).toEqual(['+KeyW', '-KeyW']);
});

it('a press and release within one frame fires both, and is held for that frame', () => {
  const { keys, mouse, step, log, held } = createScene();
  keys.down('KeyW');
  keys.up('KeyW');
  mouse.drag(400, 300, 0, 0);
  expect(log).toEqual(['+KeyW', '-KeyW', '+Mouse0', '-Mouse0']);
  expect([held(W), held(inputId.mouse(0))]).toEqual([true, true]);
  step();
  expect([held(W), held(inputId.mouse(0))]).toEqual([false, false]);
});

it('mouse buttons count in a chord, but not on HTML above the canvas, nor do fingers', () => {
  const { mouse, touch, log, held } = createScene();
  mouse.down(9, 9, {}, document.body);
  mouse.move(10, 10);
  mouse.up(10, 10);
  touch.down(0, 50, 50);
  touch.up(0);
  mouse.down(400, 300, { button: 2, buttons: 2 });
  mouse.move(400, 300, { button: 1, buttons: 6 });
  expect([0, 1, 2].map((button) => held(inputId.mouse(button)))).toEqual([false, true, true]);
  mouse.move(400, 300, { button: 2, buttons: 4 });
  mouse.up(400, 300, { button: 1 });
  mouse.down(400, 300, { button: 3, buttons: 8 });
  expect(log).toEqual(['+Mouse2', '+Mouse1', '-Mouse2', '-Mouse1', '+Mouse3']);
});

it('a blur releases keys, mouse and gamepad, until the focus is back', () => {
  const pad = fakeGamepads().plug(1);
  const { keys, mouse, step, blur, log, held } = createScene();
  const ids = [W, inputId.mouse(0), inputId.gamepad(3, 1)];
  keys.down('KeyW');
  mouse.down(400, 300);
  pad.buttons[3].pressed = true;
  step();
  expect([...ids, inputId.gamepad(3)].map(held)).toEqual([true, true, true, false]);
  blur();
  expect(ids.map(held)).toEqual([false, false, false]);
  expect(log.slice(3).sort()).toEqual(['-GamepadButton3', '-KeyW', '-Mouse0']);
  window.dispatchEvent(new Event('focus'));
  expect(ids.map(held)).toEqual([false, false, true]);
});

it('unplugging a pad releases its buttons', () => {
  const pads = fakeGamepads();
  const { step, log } = createScene();
  pads.plug().buttons[0].pressed = true;
  step();
  pads.unplug();
  step();
  expect(log).toEqual(['+GamepadButton0', '-GamepadButton0']);
});

it('keys written by hand, and rare ones, fire too', () => {
  const { world, keys, step, log } = createScene();
  world.get(Keyboard)!.add('KeyA');
  step();
  world.set(Keyboard, new Set(['KeyB']));
  step();
  keys.down('LaunchMail');
  expect(log).toEqual(['+KeyA', '-KeyA', '+KeyB', '+LaunchMail']);
});

it('a listener hears nothing from before it began, or after it stopped', () => {
  const { world, keys, step, log, off } = createScene();
  off();
  keys.down('KeyW');
  const heard: boolean[] = [];
  const stop = onInput(world, (_id, pressed) => (heard.push(pressed), stop()));
  step();
  keys.up('KeyW');
  keys.down('KeyW');
  expect([log, heard]).toEqual([[], [false]]);
});

it('a listener that throws is reported once, and the others still hear', () => {
  const warnings = captureWarnings();
  const { world, keys } = createScene();
  const heard: boolean[] = [];
  onInput(world, () => expect.unreachable());
  onInput(world, (_id, pressed) => heard.push(pressed));
  keys.down('KeyW');
  keys.up('KeyW');
  expect(heard).toEqual([true, false]);
  expect(warnings).toHaveLength(1);
});

it("deltaX and deltaY are the cursor's movement in this frame, with no button", () => {
  const { world, mouse, step } = createScene();
  for (const x of [100, 110, 130]) mouse.move(x, 300 - x, { buttons: 0 });
  expect(world.get(PointerInput)).toMatchObject({ deltaX: 30, deltaY: -30 });
  step();
  expect(world.get(PointerInput)).toMatchObject({ deltaX: 0, deltaY: 0 });
});

it('a bad argument throws', () => {
  const { world } = createScene();
  expect(() => isHeld(world, 'KeyW' as never)).toThrow('isHeld() id is "KeyW". Pass an id');
  expect(() => onInput(world, null as never)).toThrow('onInput() listener is null.');
});
