import { setupPointerInput } from 'koota-camera/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createDomScene } from '../support/dom';
import { EXACT } from '../support/scene';

const start = (orbit = {}, view = {}) =>
  createDomScene({ orbit: { ...EXACT, theta: 0, radius: 10, ...orbit }, view });

function addHtml(html: string) {
  const holder = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => holder.remove());
  holder.innerHTML = html;
  return holder.firstElementChild!;
}

describe('the wheel', () => {
  it.each([
    ['ten events of 10 px', Array(10).fill([10]), 100],
    ['3 lines', [[3, { deltaMode: 1 }]], 48],
    ['a page', [[1, { deltaMode: 2 }]], 600],
    ['100 px out and back', [[100], [-100]], 0],
    ['a notch with ctrl held', [[100, { ctrlKey: true }]], 100],
  ])('%s zooms as %j', (_, events, pixels) => {
    const { wheel, step, orbit } = start();
    for (const [delta, init] of events) {
      wheel(delta, init);
      step();
    }
    expect(orbit().radius).toBeCloseTo(10 * Math.exp(pixels / 1000), 9);
  });

  it('halves the radius for a trackpad pinch of −69.3, and the page does not zoom', () => {
    const { wheel, step, orbit } = start();
    for (let i = 0; i < 30; i++) {
      expect(wheel(-2.31, { ctrlKey: true }).defaultPrevented).toBe(true);
    }
    step();
    expect(orbit().radius).toBeCloseTo(5, 2);
  });

  it('counts a Safari pinch once when it also comes as wheel events', () => {
    const { wheel, step, orbit, canvas } = start();
    const gesture = (type, scale) =>
      canvas.dispatchEvent(Object.assign(new MouseEvent(type, { cancelable: true }), { scale }));
    gesture('gesturestart', 1);
    for (const scale of [1.5, 2]) {
      gesture('gesturechange', scale);
      wheel(-30, { ctrlKey: true });
    }
    gesture('gestureend', 2);
    step();
    expect(orbit().radius).toBeCloseTo(5, 9);
  });

  it('is left to the page unless it zooms, and touch-action follows', () => {
    const { wheel, step, setOrbit, setView, canvas, stop } = start({ enableZoom: false });
    expect([wheel(100).defaultPrevented, canvas.style.touchAction]).toEqual([false, 'none']);
    setOrbit({ enableZoom: true });
    setView({ embedded: true });
    step();
    expect([wheel(100).defaultPrevented, canvas.style.touchAction]).toEqual([false, 'pan-y']);
    expect(wheel(100, { ctrlKey: true }).defaultPrevented).toBe(true);
    stop();
    expect(wheel(100, { ctrlKey: true }).defaultPrevented).toBe(false);
    expect(canvas.style.touchAction).toBe('');
  });

  it('is heard once however often the listeners are set up', () => {
    const { world, wheel, step, orbit } = start();
    const stop = setupPointerInput(world);
    wheel(100);
    stop();
    stop();
    wheel(100);
    step();
    expect(orbit().radius).toBeCloseTo(10 * Math.exp(0.2), 9);
  });
});

describe('the arrow keys', () => {
  it('turn at keySpeed with no click first: Left lowers θ and Up lowers φ', () => {
    const { keys, run, orbit } = start();
    expect(keys.down('ArrowLeft', {}, document.body).defaultPrevented).toBe(true);
    keys.down('ArrowUp', {}, document.body);
    run(0.5);
    expect(orbit().theta).toBeCloseTo(-0.6, 9);
    expect(orbit().phi).toBeCloseTo(Math.PI / 4 - 0.6, 9);
  });

  it.each([
    '<input>',
    '<textarea></textarea>',
    '<select></select>',
    '<input type="range">',
    '<div role="slider"></div>',
    '<div contenteditable="true"></div>',
  ])('are left to %s', (html) => {
    const { keys, step, orbit } = start();
    expect(keys.down('ArrowLeft', {}, addHtml(html)).defaultPrevented).toBe(false);
    step(5);
    expect(orbit().theta).toBe(0);
  });

  it('leave F5 to the browser, and all keys when enableKeys is false', () => {
    const { keys, step, orbit, setView } = start();
    expect(keys.down('F5').defaultPrevented).toBe(false);
    setView({ enableKeys: false });
    expect(keys.down('ArrowLeft').defaultPrevented).toBe(false);
    step(5);
    expect(orbit().theta).toBe(0);
  });

  it.each([
    ['a keyup in an input', ({ keys }) => keys.up('ArrowLeft', {}, addHtml('<input>'))],
    ['a blur', ({ blur }) => blur()],
    ['Meta', ({ keys }) => keys.down('MetaLeft', { metaKey: true })],
  ])('are released by %s', (_, release) => {
    const scene = start();
    scene.keys.down('ArrowLeft');
    scene.run(0.5);
    release(scene);
    scene.run(0.5);
    expect(scene.orbit().theta).toBeCloseTo(-0.6, 9);
  });

  it('need the focus when embedded', () => {
    const { keys, step, orbit, canvas } = start({}, { embedded: true });
    expect(keys.down('ArrowLeft', {}, document.body).defaultPrevented).toBe(false);
    step(5);
    keys.up('ArrowLeft');
    canvas.focus();
    keys.down('ArrowRight');
    step(30);
    expect(orbit().theta).toBeCloseTo(0.6, 9);
  });

  it('go to the view last pressed, else the first', () => {
    const [first, second] = [start(), start()];
    const hold = () => {
      first.keys.down('ArrowRight', {}, document.body);
      first.run(0.5);
      second.run(0.5);
      first.keys.up('ArrowRight');
      return [first, second].map(({ orbit }) => +orbit().theta.toFixed(6));
    };
    expect(hold()).toEqual([0.6, 0]);
    second.mouse.drag(10, 10, 0, 0);
    expect(hold()).toEqual([0.6, 0.6]);
  });

  it('can zoom or pan instead', () => {
    const { keys, run, orbit, setOrbit } = start({ keys: 'zoom' });
    keys.down('ArrowUp');
    run(0.5);
    expect(orbit().radius).toBeCloseTo(10 * Math.exp(-0.6), 9);
    setOrbit({ keys: 'pan' });
    run(0.5);
    expect(orbit().panOffsetZ).toBeLessThan(-1);
    expect(orbit().phi).toBe(Math.PI / 4);
  });
});
