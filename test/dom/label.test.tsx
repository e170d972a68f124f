import { CameraOrbit, CameraView, setOptions } from 'koota-camera/core';
import { expect, it, vi } from 'vitest';
import { createDomScene } from '../support/dom';

function labelled(view = {}, orbit = {}) {
  const scene = createDomScene({
    view: { label: 'Chair', ...view },
    orbit: { halfLife: 0, theta: 0, phi: Math.PI / 3, ...orbit },
  });
  scene.canvas.focus();
  /** Holds a key for half a second, which is 0.6 at the default `keySpeed`. */
  const hold = (code: string, init = {}) => {
    const event = scene.keys.down(code, init);
    scene.step(30);
    scene.keys.up(code);
    scene.step(2);
    return event.defaultPrevented;
  };
  const said = () => scene.canvas.nextElementSibling?.textContent;
  return { ...scene, hold, said, values: () => scene.entity.get(CameraOrbit)! };
}

it('dresses the canvas, keeps every touch, and gives it all back', () => {
  const { canvas, entity, step } = labelled();
  expect(canvas.getAttribute('role')).toBe('application');
  expect(canvas.getAttribute('aria-label')).toBe('Chair');
  expect([canvas.tabIndex, canvas.style.touchAction]).toEqual([0, 'none']);

  setOptions(entity, CameraView, { label: '' });
  step();
  expect(canvas.getAttributeNames()).toEqual(['style']);
  expect(document.querySelector('[aria-live]')).toBeNull();
});

it.each([
  ['Equal', '=', -0.6],
  ['NumpadAdd', '+', -0.6],
  ['PageUp', 'PageUp', -0.6],
  ['Minus', '-', 0.6],
  ['PageDown', 'PageDown', 0.6],
  // A German keyboard.
  ['BracketRight', '+', -0.6],
  ['Slash', '-', 0.6],
  ['Minus', 'ß', 0],
])('the key %s that types %s zooms by e^%d', (code, key, exponent) => {
  const { hold, values } = labelled();
  expect(hold(code, { key })).toBe(exponent !== 0);
  expect(values().radius).toBeCloseTo(20 * Math.exp(exponent), 9);
});

it.each([
  ['with no label', { label: '' }, {}, {}],
  ['with zoom off', {}, { enableZoom: false }, {}],
  ['with keys off', { enableKeys: false }, {}, {}],
  ['with Ctrl, which zooms the page', {}, {}, { ctrlKey: true }],
])('plus is left to the page %s', (_, view, orbit, init) => {
  const { hold, values } = labelled(view, orbit);
  expect(hold('Equal', { key: '+', ...init })).toBe(false);
  expect(values().radius).toBe(20);
});

it('Shift swaps orbit and pan, but only under a label', () => {
  const results = [{}, { preset: 'map' }, { label: '' }].map((view) => {
    const { keys, hold, values, destroy } = labelled(view);
    keys.down('ShiftLeft');
    hold('ArrowRight');
    const { theta, panOffsetX } = values();
    destroy();
    return [+theta.toFixed(6), Math.sign(panOffsetX)];
  });
  expect(results).toEqual([
    [0, 1],
    [0.6, 0],
    [0.6, 0],
  ]);
});

it('a labelled view without the focus leaves the keys to another view', () => {
  const viewer = labelled();
  const game = createDomScene({ orbit: { halfLife: 0, theta: 0 } });
  viewer.canvas.blur();
  game.keys.down('ArrowRight', {}, document.body);
  viewer.step(30);
  game.step(30);
  expect(viewer.values().theta).toBe(0);
  expect(game.entity.get(CameraOrbit)!.theta).toBeCloseTo(0.6);
});

it('says where it came to rest, and Home takes it back', () => {
  const { hold, said } = labelled();
  expect(said()).toBe('');
  hold('ArrowLeft');
  hold('PageUp');
  // 0.6 radians is 34.4°, and e^0.6 is 1.82.
  expect(said()).toBe('From 34° left, 30° above. Zoom 182%. Looking at 0, 0, 0.');
  expect(hold('Home')).toBe(true);
  expect(said()).toBe('From 0° right, 30° above. Zoom 100%. Looking at 0, 0, 0.');
});

it('goes on when describe throws', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const onRest = vi.fn();
  const { hold } = labelled({ onRest, describe: () => JSON.parse('') });
  hold('ArrowLeft');
  expect(warn.mock.calls[0][0]).toContain('describe threw.');
  expect(onRest).toHaveBeenCalledOnce();
  warn.mockRestore();
});
