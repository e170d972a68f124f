import { Keyboard } from 'koota-camera/core';
import { expect, it, onTestFinished } from 'vitest';
import { createDomScene } from '../support/dom';

const KEYS = ['KeyW', 'Space', 'ArrowUp'];

function addHtml(html: string) {
  const holder = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => holder.remove());
  holder.innerHTML = html;
  return holder;
}

it.each([
  ['<input>', KEYS],
  ['<input type="number">', KEYS],
  ['<div role="menu"><button></button></div>', KEYS],
  ['<input type="checkbox">', ['Space']],
  ['<input type="submit">', ['Space']],
  ['<div role="switch"></div>', ['Space']],
  ['<input type="range">', ['ArrowUp']],
  ['<input type="radio">', ['Space', 'ArrowUp']],
  ['<div role="tab"></div>', ['Space', 'ArrowUp']],
  ['<div role="dialog"><a></a></div>', ['Space', 'ArrowUp']],
  ['<a href="#"></a>', []],
])('with the focus in %s, the page keeps %j', (html, kept) => {
  const { keys, world } = createDomScene();
  const focus = [...addHtml(html).querySelectorAll('*')].at(-1);
  for (const code of KEYS) keys.down(code, {}, focus);
  expect(KEYS.filter((code) => !world.get(Keyboard)!.has(code))).toEqual(kept);
});

it('an inert canvas takes no keys, and takes them again afterwards', () => {
  const { keys, canvas } = createDomScene();
  const holder = addHtml('');
  holder.append(canvas);
  const takesArrow = (isInert: boolean) => {
    holder.toggleAttribute('inert', isInert);
    return keys.down('ArrowUp', {}, document.body).defaultPrevented;
  };
  expect([takesArrow(true), takesArrow(false)]).toEqual([false, true]);
});

it('a drag ends when its canvas leaves for another document', () => {
  const { mouse, canvas, blur, step, orbit } = createDomScene();
  mouse.down(400, 300);
  const { theta } = orbit();
  addHtml('<iframe></iframe>').querySelector('iframe')!.contentDocument!.body.append(canvas);
  canvas.dispatchEvent(new Event('pointerover'));
  mouse.move(500, 300);
  step(60);
  expect(orbit().theta).toBe(theta);
  mouse.down(400, 300);
  // The window that it has left no longer counts.
  blur();
  mouse.move(500, 300);
  step(600);
  expect(orbit().theta).toBeCloseTo(theta - 0.5, 5);
});
