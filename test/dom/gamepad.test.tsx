import {
  FirstPersonRigState,
  FpsControlsState,
  FreeControlsState,
  inputId,
  isHeld,
  onInput,
} from 'koota-camera/core';
import { expect, it, vi } from 'vitest';
import { getRuntime } from '../../src/core/bind/get-runtime';
import { anglesOf, createControlsScene, fakeGamepads } from '../support/controls';
import { createDomScene } from '../support/dom';
import { EXACT, expectNear } from '../support/scene';

/** Counts the frames that the view asks of an on-demand loop. */
const spyOnWakes = ({ world }) => (getRuntime(world).views[0].onWake = vi.fn());

it('a resting stick turns nothing at any sensitivity; 0.575 is half speed and 1 is full', () => {
  const pad = fakeGamepads().plug();
  const { subject, run, set } = createControlsScene(FpsControlsState, { turnSpeed: 1e6 });
  pad.axes = [0.08, -0.05, 0.08, -0.05];
  run(10);
  expect([...subject.position, ...subject.quaternion]).toEqual([0, 0, 0, 0, 0, 0, 1]);
  for (const [push, share] of [
    [0.575, 0.5],
    [1, 1],
  ]) {
    set({ turnSpeed: 2 });
    subject.position.set(0, 0, 0);
    subject.rotation.set(0, 0, 0);
    pad.axes = [0, -push, 0, 0];
    run(1);
    pad.axes = [0, 0, push, 0];
    run(1);
    expectNear(subject.position, [0, 0, -5 * share], 1e-9);
    expectNear(anglesOf(subject), [0, -2 * share, 0], 1e-9);
  }
});

it('the dead zone is round, and neither a corner nor a key on top is faster', () => {
  const pad = fakeGamepads().plug();
  const { subject, run, hold } = createControlsScene(FreeControlsState);
  pad.axes = [0.12, 0.16, 0, 0];
  run(1);
  // A length of 0.2 is 1/17 of the way from 0.15 to 1.
  expectNear(subject.position, [3 / 17, 0, 4 / 17], 1e-9);
  subject.position.set(0, 0, 0);
  pad.axes = [1, -1, 0, 0];
  hold('KeyW');
  expect(subject.position.length()).toBeCloseTo(5, 9);
});

it('controls read their own pad, which may come and go', () => {
  const pads = fakeGamepads();
  const { subject, run } = createControlsScene(FreeControlsState, { gamepad: 1 });
  pads.plug(0).axes = [1, 0, 0, 0];
  run(1);
  pads.plug(1).buttons[0].pressed = true;
  run(1);
  pads.unplug(1);
  run(1);
  expectNear(subject.position, [0, 5, 0], 1e-9);
});

it('the axes of a device of unknown layout, or NaN, move nothing', () => {
  const pad = fakeGamepads().plug();
  const { subject, run } = createControlsScene(FreeControlsState);
  pad.axes = [NaN, 1];
  run(1);
  Object.assign(pad, { mapping: '', axes: [-1, -1, -1, -1] });
  run(1);
  expect([...subject.position, ...subject.quaternion]).toEqual([0, 0, 0, 0, 0, 0, 1]);
});

it.each([30, 240])("the view's right stick orbits as a drag would, at %i Hz", (hz) => {
  const pad = fakeGamepads().plug();
  const [onStart, onEnd] = [vi.fn(), vi.fn()];
  const scene = createDomScene({ orbit: EXACT, view: { gamepad: 0, onStart, onEnd } });
  pad.axes = [1, 1, 0.6, -0.8];
  scene.run(0.5, hz);
  pad.axes = [0, 0, 0, 0];
  scene.step();
  // Half a second is 300 px.
  expect(scene.orbit()).toMatchObject({
    theta: expect.closeTo(Math.PI / 4 - 180 * 0.005, 9),
    phi: expect.closeTo(Math.PI / 4 + 240 * 0.005, 9),
    panOffsetX: 0,
  });
  expect([onStart.mock.calls.length, onEnd.mock.calls.length]).toEqual([1, 1]);
});

it.each([
  ["the view's stick", 0, [], -1.8],
  ["the controls' stick", false, [FpsControlsState], -2],
  ['a stick that both read, once', 0, [FpsControlsState], -1.8],
])('a first-person rig looks by %s', (_name, gamepad, controls, yaw) => {
  const pad = fakeGamepads().plug();
  const scene = createDomScene({ view: { gamepad, blend: { duration: 0 } } });
  scene.addShot({}, FirstPersonRigState, ...controls);
  scene.step();
  pad.axes = [0, 0, 1, 0];
  scene.run(1);
  expect(scene.handle.yaw).toBeCloseTo(yaw, 9);
});

it.each([
  ['a view', (s) => (s.setView({ gamepad: 0 }), () => s.setView({ gamepad: false }))],
  ['controls', (s) => (s.entity.add(FreeControlsState), () => s.entity.remove(FreeControlsState))],
  ['onInput', (s) => onInput(s.world, () => {})],
  ['isHeld', (s) => (isHeld(s.world, inputId.gamepad(0)), () => {})],
])('pads are polled only while %s uses them, and wake a resting view', (name, use) => {
  const pads = fakeGamepads();
  const scene = createDomScene({ orbit: EXACT });
  const pad = pads.plug();
  scene.step(3);
  expect(pads.getGamepads).not.toHaveBeenCalled();

  const stop = use(scene);
  scene.step();
  const wakes = spyOnWakes(scene);
  pad.axes = [0.1, 0, 0.1, 0];
  for (let i = 0; i < 3; i++) pads.tick();
  expect(wakes).not.toHaveBeenCalled();
  if (name === 'a view') pad.axes[2] = 1;
  else pad.buttons[0].pressed = true;
  pads.tick();
  expect(wakes).toHaveBeenCalled();

  stop();
  scene.step(2);
  pads.getGamepads.mockClear();
  pads.tick();
  scene.step();
  expect(pads.getGamepads).not.toHaveBeenCalled();
  expect(pads.requests.size).toBe(0);
});

it('nothing is scheduled with no pad, one that is plugged in is watched, and stopping ends that', () => {
  const pads = fakeGamepads();
  const scene = createControlsScene(FreeControlsState);
  expect(pads.requests.size).toBe(0);
  pads.plug();
  expect(pads.requests.size).toBe(1);
  scene.stop();
  expect(pads.requests.size).toBe(0);
});

it('a page that may not read gamepads still has its keys', () => {
  fakeGamepads().getGamepads.mockImplementation(() => {
    throw new DOMException('Not allowed.', 'SecurityError');
  });
  const { subject, hold } = createControlsScene(FreeControlsState);
  hold('KeyW');
  expectNear(subject.position, [0, 0, -5], 1e-9);
});
