import type { Instance } from '@react-three/fiber';
import type { DepthOfFieldEffect } from 'postprocessing';
import type { WebGLRenderTarget } from 'three';
import { expect, it } from 'vitest';
import { openShowcase, play, press } from '../browser/showcase-support';

it('the product viewer keeps the part that it shows sharp, and blurs what is behind', async () => {
  const app = await openShowcase('product-viewer', { strict: false, props: { turntable: false } });
  await press(app, 'Show the dials');
  await play(app, 1);

  /** The share of the blur that the effect's own shader gives to what is seen at a world point. */
  const blurAt = (point: number[]) =>
    app.page.evaluate((at) => {
      const { THREE, state, step } = window.harness;
      const { scene, camera, gl } = state();
      let effect!: DepthOfFieldEffect & { renderTargetCoC: WebGLRenderTarget };
      scene.traverse((object) => {
        for (const child of (object as { __r3f?: Instance }).__r3f?.children ?? []) {
          if (child.object.cocMaterial) effect = child.object;
        }
      });
      step(1, 0, true);
      const target = effect.renderTargetCoC;
      const { x, y } = new THREE.Vector3(...at).project(camera);
      const [column, row] = [((x + 1) * target.width) / 2, ((y + 1) * target.height) / 2];
      const nearAndFar = new Uint8Array(4);
      gl.readRenderTargetPixels(target, column, row, 1, 1, nearAndFar);
      return Math.max(nearAndFar[0], nearAndFar[1]) / 255;
    }, point);

  expect(await blurAt([-0.035, 0.044, 0])).toBeLessThan(0.05);
  expect(await blurAt([-0.06, -0.035, 0.018])).toBeGreaterThan(0.05);
});
