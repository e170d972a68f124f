// WebGPURenderer on its WebGPU backend, in software. `npm test` runs it on its WebGL one.
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/lib/browsers.mjs';
import { openPage } from '../../scripts/lib/page-driver.mjs';
import { startPageServer } from '../../scripts/lib/page-server.mjs';
import { colorAt, colorOf, near } from '../browser/colors';

const server = await startPageServer();
const browser = await launchChromium([
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
]);
afterAll(async () => void (await Promise.all([browser.close(), server.close()])));

async function open(name: string, props: Record<string, unknown>) {
  const app = await openPage(browser, server.url, {
    file: `test/browser/fixtures/${name}.tsx`,
    props: { renderer: 'WebGPU', ...props },
    width: 240,
    height: 180,
    touch: false,
    reducedMotion: undefined,
  });
  onTestFinished(async () => {
    await app.close();
    expect(app.errors).toEqual([]);
  });
  const isWebGPU = () => Reflect.get(window.harness.state().gl, 'backend').isWebGPUBackend;
  expect(await app.page.evaluate(isWebGPU)).toBe(true);
  return app;
}

it.each([false, true])(
  'draws each view without clearing the others; linear: %s',
  async (linear) => {
    const viewports = [null, [0.75, 0, 0.25, 0.25], [0, 0.6, 0.5, 0.3]];
    const app = await open('renderer-views', { viewports, linear });
    expect(await colorAt(app, [60, 45])).toEqual([1, 0, 0]);
    expect(await colorAt(app, [210, 22])).toEqual([0, 1, 0]);
    expect(await colorAt(app, [60, 115])).toEqual([0, 0, 1]);
  }
);

it('fades plain, instanced and node materials', async () => {
  const app = await open('fade-materials', { kind: 'plain', opacity: 1 });
  for (const kind of ['textured', 'instanced', 'opacityNode', 'fragmentNode', 'instancedNode']) {
    for (const opacity of [0.25, 0.6, 1]) {
      await app.setProps({ kind, opacity });
      expect(await colorOf(app, [0, 0, 0]), kind).toEqual(near(opacity, opacity, 1));
      expect(await colorOf(app, [3, 0, 0]), kind).toEqual([1, 1, 1]);
    }
  }
});
