import type { Mesh, MeshStandardMaterial } from 'three';
import { describe, expect, it } from 'vitest';
import { colorAt, colorOf, near } from './colors';
import { openFixture } from './harness';

const SMALL = { width: 240, height: 180 };

const EVERYWHERE = ['plain', 'instanced', 'textured', 'listed', 'unblended'];
const KINDS = {
  WebGLRenderer: [...EVERYWHERE, 'batched', 'patched', 'raw1', 'raw3'],
  WebGPURenderer: [...EVERYWHERE, 'colorNode', 'opacityNode', 'fragmentNode', 'instancedNode'],
};

describe.each(['WebGLRenderer', 'WebGPURenderer'] as const)('%s', (renderer) => {
  it('draws viewports from the top left, insets on top, at any pixel ratio', async () => {
    const props = { renderer, viewports: [[0, 0, 1, 0.5]] };
    const app = await openFixture('renderer-views', { ...SMALL, props });
    expect(await colorAt(app, [120, 45])).toEqual([1, 0, 0]);
    expect(await colorAt(app, [120, 135])).toEqual([0, 0, 0]);

    await app.setProps({ dpr: 2, viewports: [null, [0.75, 0, 0.25, 0.25], [0, 0.6, 0.5, 0.3]] });
    expect(await colorAt(app, [210, 22])).toEqual([0, 1, 0]);
    expect(await colorAt(app, [60, 115])).toEqual([0, 0, 1]);
    for (const point of [
      [60, 45],
      [60, 172],
      [210, 158],
    ]) {
      expect(await colorAt(app, point)).toEqual([1, 0, 0]);
    }

    await app.setProps({ viewports: [null] });
    expect(await colorAt(app, [210, 22])).toEqual([1, 0, 0]);
  });

  it('fades every kind of white wall to show the blue behind, and not its twin', async () => {
    const props = { renderer, kind: 'plain', opacity: 1 };
    const app = await openFixture('fade-materials', { ...SMALL, props });
    for (const kind of KINDS[renderer]) {
      for (const opacity of [1, 0.25, 0.6, 1]) {
        await app.setProps({ kind, opacity });
        const name = `${kind} at ${opacity}`;
        expect.soft(await colorOf(app, [0, 0, 0]), name).toEqual(near(opacity, opacity, 1));
        if (opacity === 0.25) expect.soft(await colorOf(app, [3, 0, 0]), name).toEqual([1, 1, 1]);
      }
    }
  });
});

it('a uniform added in onBeforeCompile can be animated during a fade and after it', async () => {
  const props = { renderer: 'WebGLRenderer', kind: 'patched', opacity: 1 };
  const app = await openFixture('fade-materials', { ...SMALL, props });
  const shade = (value: number) =>
    app.page.evaluate((value) => {
      const shader = window.harness.exposed.shader as { uniforms: { shade: { value: number } } };
      shader.uniforms.shade.value = value;
    }, value);
  await colorOf(app, [0, 0, 0]);
  await app.setProps({ opacity: 0.5 });
  await colorOf(app, [0, 0, 0]);
  await shade(0.6);
  expect(await colorOf(app, [0, 0, 0])).toEqual(near(0.3, 0.3, 0.8));
  await app.setProps({ opacity: 1 });
  await shade(0.2);
  expect(await colorOf(app, [0, 0, 0])).toEqual(near(0.2, 0.2, 0.2));
});

it('a player with outlined text and a sprite fades, and keeps the props that changed meanwhile', async () => {
  const app = await openFixture('fade-text', { ...SMALL, props: { distance: 1 } });
  await app.page.waitForFunction(() => window.harness.exposed.isReady);
  const [fill, outline, sprite] = [0, -0.66, 2].map((x) => () => colorOf(app, [x, 0, 0]));
  expect(await fill()).toEqual(near(1, 1, 1));

  await app.setProps({ distance: 4 });
  // Half of white, over half of the outline's green.
  expect(await fill()).toEqual(near(0.5, 0.75, 0.5));
  expect((await outline())[1]).toBeCloseTo(0.5, 0.7);
  expect(await sprite()).toEqual(near(0.5, 0, 0));

  await app.setProps({ color: 'blue', roughness: 0.2 });
  await app.step();
  await app.setProps({ distance: 1 });
  expect(await fill()).toEqual(near(0, 0, 1));
  expect(await sprite()).toEqual(near(1, 0, 0));
  const body = await app.page.evaluate(() => {
    const mesh = window.harness.state().scene.getObjectByName('body') as Mesh;
    const { roughness, transparent } = mesh.material as MeshStandardMaterial;
    return { roughness, transparent };
  });
  expect(body).toEqual({ roughness: 0.2, transparent: false });
});
