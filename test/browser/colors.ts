import { expect } from 'vitest';
import type { App } from './harness';

/** Draws a frame, and gives the mean colour, from 0 to 1, of 12 by 12 pixels round a point of the window. */
export function colorAt(app: App, point: number[]) {
  return app.page.evaluate(async ([x, y]) => {
    // WebGPURenderer counts its frames by the browser's.
    await new Promise(requestAnimationFrame);
    window.harness.step(1, 1 / 60, true);
    // A WebGPU canvas cannot be drawn to another one in software.
    const picture = new Image();
    picture.src = window.harness.state().gl.domElement.toDataURL();
    await picture.decode();
    const copy = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d')!;
    copy.drawImage(picture, 0, 0, innerWidth, innerHeight);
    const { data } = copy.getImageData(x - 6, y - 6, 12, 12);
    return [0, 1, 2].map(
      (channel) =>
        data.reduce((sum, value, i) => sum + (i % 4 === channel ? value : 0), 0) / 144 / 255
    );
  }, point);
}

export async function colorOf(app: App, point: number[]) {
  await app.step();
  return colorAt(app, await app.project(point));
}

export const near = (...color: number[]) => color.map((value) => expect.closeTo(value, 1));
