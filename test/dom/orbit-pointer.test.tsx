import { IsSnapBack, PointerInput } from 'koota-camera/core';
import { OrthographicCamera, Ray, Vector3 } from 'three';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createDomScene } from '../support/dom';
import { EXACT, expectNear } from '../support/scene';
import { groundAt, pixelOf } from '../support/seen';

const start = (orbit = {}, rest = {}) =>
  createDomScene({ orbit: { ...EXACT, theta: 0, ...orbit }, ...rest });
const panOf = ({ panOffsetX, panOffsetY, panOffsetZ }) =>
  new Vector3(panOffsetX, panOffsetY, panOffsetZ);

describe('a drag', () => {
  it.each([
    ['a release on the document', ({ mouse }) => mouse.up(120, 100, {}, document)],
    ['a cancel', ({ mouse }) => mouse.cancel()],
    ['nothing at all', () => {}],
    ['a blur', ({ blur }) => blur()],
  ])('ended by %s turns 20 px and ends once', (_, end) => {
    const [onStart, onEnd] = [vi.fn(), vi.fn()];
    const scene = start({}, { view: { onStart, onEnd } });
    scene.mouse.down(100, 100);
    scene.mouse.move(120, 100);
    end(scene);
    scene.mouse.move(170, 100, { buttons: 0 });
    scene.step(3);
    expect(scene.orbit().theta).toBeCloseTo(-0.1, 9);
    expect([onStart.mock.calls.length, onEnd.mock.calls.length]).toEqual([1, 1]);
  });

  it('goes on outside the canvas, and never begins on HTML above it', () => {
    const { mouse, step, orbit } = start();
    const button = document.body.appendChild(document.createElement('button'));
    onTestFinished(() => button.remove());
    mouse.down(100, 100, {}, button);
    mouse.move(200, 100);
    mouse.up(200, 100);
    mouse.down(100, 100);
    mouse.move(1100, 100, {}, button);
    step();
    expect(orbit().theta).toBeCloseTo(-5, 9);
  });

  it('by a finger is scaled by touchSensitivity', () => {
    const { touch, step, orbit } = start({ touchSensitivity: 2 });
    touch.down(0, 100, 100);
    touch.move(0, 110, 120);
    step();
    expect(orbit().theta).toBeCloseTo(-0.1, 9);
    expect(orbit().phi).toBeCloseTo(Math.PI / 4 - 0.2, 9);
  });

  it.each([true, false])('is dropped by a gizmo that disables it (before ours: %s)', (isBefore) => {
    const { mouse, step, orbit, handle } = start();
    if (isBefore) handle.enabled = false;
    mouse.down(100, 100);
    handle.enabled = false;
    mouse.move(200, 100);
    step();
    mouse.move(210, 100);
    mouse.up(210, 100);
    handle.enabled = true;
    step(3);
    expect(orbit().theta).toBe(0);
    mouse.drag(100, 100, 20, 0);
    step();
    expect(orbit().theta).toBeCloseTo(-0.1, 9);
  });

  it('splits cleanly when the button changes within one frame', () => {
    const { mouse, step, orbit } = start({ panSensitivity: 0.05, theta: 0 });
    mouse.down(100, 100, { buttons: 2, button: 2 });
    mouse.move(120, 100, { buttons: 2 });
    mouse.move(160, 100, { buttons: 1 });
    step();
    expectNear(panOf(orbit()), [-1, 0, 0]);
    expect(orbit().theta).toBeCloseTo(-0.2, 9);
  });

  it.each([
    [2, 0, 1],
    [50, 0, 0],
    [50, -50, 0],
  ])('of %i px, then %i, makes %i taps', (out, back, taps) => {
    const onTap = vi.fn();
    const { mouse, world, step, camera } = start({}, { view: { onTap } });
    mouse.down(398, 300);
    mouse.move(398 + out, 300);
    mouse.move(398 + out + back, 300);
    mouse.up(398 + out + back, 300);
    expect(world.get(PointerInput)!.hasTap).toBe(taps === 1);
    const ray = new Ray(camera.position.clone(), camera.getWorldDirection(new Vector3()));
    step(2);
    expect(onTap).toHaveBeenCalledTimes(taps);
    for (const [tap] of onTap.mock.calls) {
      expect([tap.x, tap.y]).toEqual([400, 300]);
      expectNear(tap.ray.at(5, new Vector3()), ray.at(5, new Vector3()));
    }
  });
});

describe('a pan', () => {
  it.each([
    ['the right button', { buttons: 2, button: 2 }],
    ['the middle button', { buttons: 4, button: 1 }],
    ['shift and the left button', { shiftKey: true }],
  ])('by %s keeps the ground under the cursor', (_, init) => {
    const { mouse, step, camera } = start({ theta: 2.2 });
    const ground = groundAt(300, 350, camera);
    mouse.drag(300, 350, 150, -90, init);
    step();
    expectNear(pixelOf(ground, camera), [450, 260, 0], 0.01);
  });

  it('keeps the ground under the cursor of an orthographic camera', () => {
    const camera = new OrthographicCamera(-8, 8, 6, -6, 0.1, 100);
    const { mouse, step } = start({ theta: -1 }, { camera });
    const ground = groundAt(300, 350, camera);
    mouse.drag(300, 350, 150, -90, { shiftKey: true });
    step();
    expectNear(pixelOf(ground, camera), [450, 260, 0], 0.01);
  });

  it.each([
    ['level with the horizon', { phi: Math.PI / 2 }],
    ['in screen mode', { panMode: 'screen' }],
  ])('%s keeps the focus under the cursor', (_, options) => {
    const { mouse, step, camera } = start(options);
    mouse.drag(400, 300, 100, 60, { shiftKey: true });
    step();
    expectNear(pixelOf(new Vector3(), camera), [500, 360, 0], 0.01);
  });

  it('by two fingers, reported one at a time, does not zoom or drift', () => {
    const { touch, step, camera, orbit } = start({ theta: -0.7 });
    const ground = groundAt(350, 300, camera);
    touch.down(0, 300, 300);
    touch.down(1, 400, 300);
    for (let x = 20; x <= 80; x += 20) {
      touch.move(0, 300 + x, 300);
      touch.move(1, 400 + x, 300);
      step();
    }
    expect(orbit().radius).toBeCloseTo(20, 9);
    expectNear(pixelOf(ground, camera), [430, 300, 0], 0.01);
  });

  it('stays while held, then its goal halves each snapBackHalfLife', () => {
    const scene = start({ panSensitivity: 0.05, snapBackHalfLife: 0.5 }, { traits: [IsSnapBack] });
    scene.mouse.down(400, 300, { shiftKey: true });
    scene.mouse.move(320, 300, { shiftKey: true });
    scene.step(60);
    expectNear(panOf(scene.orbit()), [4, 0, 0], 1e-9);
    scene.mouse.up(320, 300);
    scene.step(60);
    expectNear(panOf(scene.orbit()), [1, 0, 0], 1e-9);
    scene.step(900);
    expect(panOf(scene.orbit()).length()).toBe(0);
  });
});

describe('a pinch', () => {
  it('halves the radius when the fingers are twice as far apart', () => {
    const { touch, step, orbit } = start();
    touch.down(0, 350, 300);
    touch.down(1, 450, 300);
    touch.move(0, 300, 300);
    touch.move(1, 500, 300);
    step();
    expect(orbit().radius).toBeCloseTo(10, 9);
  });

  it('goes on as an orbit, with no jump, when one finger is cancelled', () => {
    const { touch, step, orbit } = start();
    touch.down(0, 350, 300);
    touch.down(1, 450, 300);
    step();
    touch.cancel(0);
    touch.move(1, 460, 300);
    step();
    expect(orbit().radius).toBe(20);
    expect(orbit().theta).toBeCloseTo(-0.05, 9);
    expect(panOf(orbit()).length()).toBe(0);
  });

  it('is not disturbed by a third finger, nor by the first one lifting', () => {
    const { touch, step, camera } = start();
    const before = camera.position.clone();
    touch.down(0, 350, 300);
    touch.down(1, 450, 300);
    touch.down(2, 100, 100);
    touch.move(2, 50, 50);
    step();
    touch.up(0, 350, 300);
    step();
    expect(camera.position).toEqual(before);
  });
});

describe('what each grip does', () => {
  const changed = ({ theta, radius, ...pan }) =>
    [theta !== 0 && 'orbit', radius !== 20 && 'zoom', panOf(pan).length() > 0 && 'pan']
      .filter(Boolean)
      .join() || 'none';

  it.each(['orbit', 'pan', 'zoom', 'none'])('can be set to %s', (action) => {
    const { mouse, ...left } = start({ mouseButtons: { left: action } });
    mouse.drag(400, 300, 30, 30);
    left.step();
    const { touch, ...one } = start({ touches: { one: action } });
    touch.down(0, 400, 300);
    touch.move(0, 430, 330);
    one.step();
    expect([changed(left.orbit()), changed(one.orbit())]).toEqual([action, action]);
  });

  it.each([
    [{ enabled: false }, 'none'],
    [{ enableOrbit: false }, 'zoom,pan'],
    [{ enableZoom: false }, 'orbit,pan'],
    [{ enablePan: false }, 'orbit,zoom'],
  ])('with %j only %s is left', (options, left) => {
    const { mouse, wheel, step, orbit } = start(options);
    mouse.drag(400, 300, 30, 0);
    mouse.drag(400, 300, 30, 0, { shiftKey: true });
    wheel(100);
    step();
    expect(changed(orbit())).toBe(left);
  });
});
