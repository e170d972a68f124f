import { setupPointerInput } from 'koota-camera/core';
import { onTestFinished } from 'vitest';
import { createScene } from './scene';

/** A canvas in the page, with the size that jsdom does not work out. */
export function addCanvas({ left = 0, top = 0, width = 800, height = 600 } = {}) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.getBoundingClientRect = () => new DOMRect(left, top, width, height);
  onTestFinished(() => canvas.remove());
  return canvas;
}

/** Sends DOM events as a browser would: presses on `element`, the rest wherever asked. */
export function eventsOn(element: EventTarget) {
  const send = (event: Event, target: EventTarget = element) => (
    target.dispatchEvent(event),
    event
  );
  const base = { bubbles: true, cancelable: true, composed: true };
  const pointer = (type, x, y, init, target?) =>
    send(new PointerEvent(type, { ...base, clientX: x, clientY: y, ...init }), target);
  const MOUSE = { pointerId: 1, pointerType: 'mouse' };
  const mouse = {
    down: (x, y, init = {}, target?) =>
      pointer('pointerdown', x, y, { ...MOUSE, buttons: 1, ...init }, target),
    move: (x, y, init = {}, target?) =>
      pointer('pointermove', x, y, { ...MOUSE, buttons: 1, ...init }, target),
    up: (x, y, init = {}, target?) => pointer('pointerup', x, y, { ...MOUSE, ...init }, target),
    cancel: () => pointer('pointercancel', 0, 0, MOUSE),
    drag(x, y, dx, dy, init = {}) {
      mouse.down(x, y, init);
      mouse.move(x + dx, y + dy, init);
      mouse.up(x + dx, y + dy);
    },
  };
  const finger =
    (type) =>
    (id, x = 0, y = 0) =>
      pointer(type, x, y, { pointerId: 10 + id, pointerType: 'touch', buttons: 1 });
  const key =
    (type) =>
    (code, init = {}, target?) =>
      send(new KeyboardEvent(type, { ...base, code, ...init }), target);
  return {
    mouse,
    touch: {
      down: finger('pointerdown'),
      move: finger('pointermove'),
      up: finger('pointerup'),
      cancel: finger('pointercancel'),
    },
    keys: { down: key('keydown'), up: key('keyup') },
    wheel: (deltaY, init = {}) =>
      send(new WheelEvent('wheel', { ...base, deltaY, clientX: 400, clientY: 300, ...init })),
    blur: () => send(new Event('blur'), window),
  };
}

/** `createScene` on a canvas in the page, with the listeners set up and one frame run. */
export function createDomScene(options = {}) {
  const canvas = addCanvas();
  const scene = createScene({ canvas, ...options });
  const stop = setupPointerInput(scene.world);
  onTestFinished(stop);
  scene.step();
  return { ...scene, ...eventsOn(canvas), canvas, stop };
}
