import { Euler, Object3D, Vector3 } from 'three';
import { onTestFinished, vi } from 'vitest';
import { setOptions } from 'koota-camera/core';
import { createDomScene } from './dom';
import { EXACT } from './scene';

/** A view in the page whose own shot has controls of one kind, which move `subject`. */
export function createControlsScene(kind, options = {}, sceneOptions = {}) {
  const scene = createDomScene({ orbit: EXACT, ...sceneOptions });
  const subject = new Object3D();
  scene.entity.add(kind({ subject, ...options }));
  scene.step();
  return {
    ...scene,
    subject,
    set: (changes) => setOptions(scene.entity, kind, changes),
    hold: holder(scene),
  };
}

/** Makes a function that holds some keys for a time, then lets go. */
export const holder =
  (scene) =>
  (codes: string | string[], seconds = 1, hz = 60) => {
    for (const code of [codes].flat()) scene.keys.down(code);
    scene.run(seconds, hz);
    for (const code of [codes].flat()) scene.keys.up(code);
  };

/** Pitch, yaw and roll, as x, y and z, by three.js's own reading. */
export const anglesOf = (object: Object3D) =>
  new Vector3().setFromEuler(new Euler().setFromQuaternion(object.quaternion, 'YXZ'));

/** Stands in for the browser's gamepads, and for its animation frames. */
export function fakeGamepads() {
  const slots: unknown[] = [null, null, null, null];
  const getGamepads = vi.fn(() => [...slots]);
  const requests = new Map<number, () => void>();
  let lastRequest = 0;
  Object.assign(navigator, { getGamepads });
  vi.stubGlobal('requestAnimationFrame', (run) => (requests.set(++lastRequest, run), lastRequest));
  vi.stubGlobal('cancelAnimationFrame', (request) => requests.delete(request));
  onTestFinished(() => {
    Reflect.deleteProperty(navigator, 'getGamepads');
    vi.unstubAllGlobals();
  });
  return {
    getGamepads,
    requests,
    /** Runs the animation frame callbacks that are waiting. */
    tick() {
      const waiting = [...requests.values()];
      requests.clear();
      for (const run of waiting) run();
    },
    plug(index = 0) {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      const pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons };
      slots[index] = pad;
      window.dispatchEvent(new Event('gamepadconnected'));
      return pad;
    },
    unplug(index = 0) {
      slots[index] = null;
      window.dispatchEvent(new Event('gamepaddisconnected'));
    },
  };
}

/** Stands in for pointer lock, which jsdom lacks. `refuses` decides on each request. */
export function fakePointerLock(canvas: HTMLElement) {
  const set = (element: Element | null) => {
    Object.assign(document, { pointerLockElement: element });
    document.dispatchEvent(new Event('pointerlockchange', { bubbles: true }));
  };
  const lock = {
    requests: [] as PointerLockOptions[],
    refuses: (_options: PointerLockOptions) => false,
    escape: () => set(null),
    /** Waits until the browser has answered. */
    answer: () => new Promise((resolve) => setTimeout(resolve)),
    move(movementX: number, movementY = 0, buttons = 0) {
      const init = { bubbles: true, pointerId: 1, pointerType: 'mouse', buttons };
      const event = new PointerEvent('pointermove', { ...init, clientX: 100, clientY: 100 });
      Object.defineProperties(event, {
        movementX: { value: movementX },
        movementY: { value: movementY },
      });
      canvas.dispatchEvent(event);
    },
  };
  canvas.requestPointerLock = async (options = {}) => {
    lock.requests.push(options);
    await Promise.resolve();
    if (lock.refuses(options)) throw new DOMException('Refused.', 'NotAllowedError');
    set(canvas);
  };
  document.exitPointerLock = lock.escape;
  onTestFinished(lock.escape);
  return lock;
}
