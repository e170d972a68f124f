import { expect } from 'vitest';
import { openStory, type App, type OpenOptions } from './harness';

export { distance, groundAt } from './orbit-support';

/** Opens a showcase app under StrictMode, and runs its first frame. */
export async function openShowcase(name: string, options: OpenOptions = {}) {
  const app = await openStory(`showcase/${name}`, 'Play', { strict: true, ...options });
  await app.page.waitForFunction(() => window.harness.state().scene.children.length > 0);
  await app.idle();
  await app.step();
  return app;
}

/** Runs frames at 60 Hz, and lets React catch up with the game twice a second. */
export async function play(app: App, seconds: number) {
  for (let frames = Math.round(seconds * 60); frames > 0; frames -= 30) {
    await app.step(Math.min(frames, 30));
    await app.idle();
  }
}

export async function press(app: App, button: string) {
  await app.page.getByRole('button', { name: button }).click();
  await app.idle();
}

export async function click(app: App, [x, y]: readonly number[]) {
  await app.page.mouse.click(x, y);
  await app.idle();
}

/** Clicks, and waits until the canvas has captured the mouse. */
export async function captureMouse(app: App, at: readonly number[]) {
  await click(app, at);
  await app.page.waitForFunction(() => document.pointerLockElement);
  await app.idle();
}

export const statusOf = (app: App) => app.page.getByRole('status').allTextContents();

/** The world position of the scene's object of this name. */
export const whereIs = (app: App, name: string) =>
  app.page.evaluate((wanted) => {
    const { THREE, state } = window.harness;
    return state().scene.getObjectByName(wanted)!.getWorldPosition(new THREE.Vector3()).toArray();
  }, name);

/** The cameras that a frame is drawn with, in order. */
export const drawnCameras = (app: App) =>
  app.page.evaluate(() => {
    const { THREE, state, step } = window.harness;
    const { gl } = state();
    const { render } = gl;
    const cameras: { position: number[]; direction: number[] }[] = [];
    gl.render = (_, camera) =>
      void cameras.push({
        position: camera.getWorldPosition(new THREE.Vector3()).toArray(),
        direction: camera.getWorldDirection(new THREE.Vector3()).toArray(),
      });
    step(1, 0, true);
    gl.render = render;
    return cameras;
  });

export function expectNear(actual: readonly number[], wanted: readonly number[], within = 0.01) {
  const gap = Math.hypot(...wanted.map((value, i) => value - actual[i]));
  expect(gap, `[${actual}] against [${wanted}]`).toBeLessThanOrEqual(within);
}

/** The point at these orbit angles and radius from `focus`. */
export const orbitPoint = (
  focus: readonly number[],
  theta: number,
  phi: number,
  radius: number
) => [
  focus[0] + radius * Math.sin(phi) * Math.sin(theta),
  focus[1] + radius * Math.cos(phi),
  focus[2] + radius * Math.sin(phi) * Math.cos(theta),
];
