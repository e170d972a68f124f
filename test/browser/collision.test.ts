import { expect, it } from 'vitest';
import { openFixture, openStory, type App } from './harness';

const SMALL = { width: 400, height: 300 };

/** The mean red, from 0 to 1, of 16 by 16 pixels round a world point. */
async function brightnessAt(app: App, point: number[]) {
  return app.page.evaluate(
    ([x, y]) => {
      window.harness.step(1, 0, true);
      const gl = window.harness.state().gl.getContext();
      const rgba = new Uint8Array(16 * 16 * 4);
      gl.readPixels(x - 8, innerHeight - y - 8, 16, 16, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
      return rgba.reduce((sum, value, i) => sum + (i % 4 ? 0 : value), 0) / 256 / 255;
    },
    await app.project(point)
  );
}

it.each(['meshes', 'instances', 'shader'])(
  'of two %s, only the one in the way is drawn faded, until the fade is removed',
  async (kind) => {
    const app = await openFixture('occluder-fade', { ...SMALL, props: { kind } });
    await app.step();
    expect(await brightnessAt(app, [0, 0, 0])).toBeCloseTo(0.25, 1);
    expect(await brightnessAt(app, [3, 0, 0])).toBe(1);
    await app.setProps({ isOn: false });
    expect(await brightnessAt(app, [0, 0, 0])).toBe(1);
  }
);

it('an on-demand canvas draws until the camera is back out, and then rests', async () => {
  const app = await openFixture('collision-demand', SMALL);
  await expect.poll(async () => (await app.camera()).radius).toBeCloseTo(2.8, 3);
  await app.setProps({ hasWall: false });
  await app.page.waitForFunction(() => window.harness.camera().radius > 5 - 1e-9);
  const frames = () => app.page.evaluate(() => window.harness.state().scene.userData.frames);
  await app.idle();
  await app.idle();
  const before = await frames();
  await app.idle();
  expect(await frames()).toBe(before);
});

it('on the walk through the ruin, dragged and shaken, nothing comes between camera and player', async () => {
  const app = await openStory('collision/camera-collision', 'Ruin', SMALL);
  const seen = { hidden: 0, pulledIn: 0 };
  for (let leg = 0; leg < 8; leg++) {
    await app.drag([120, 150], [280, leg % 2 ? 190 : 110], { steps: 1 });
    await app.page.getByText('Shake').dispatchEvent('click');
    const counts = await app.page.evaluate(() => {
      const { step, state, THREE } = window.harness;
      const { scene, camera } = state();
      const caster = new THREE.Raycaster();
      const counts = { hidden: 0, pulledIn: 0 };
      for (let frame = 0; frame < 100; frame++) {
        step(1, 1 / 30);
        const head = scene.getObjectByName('player')!.position.clone().setY(1.6);
        caster.far = head.distanceTo(camera.position);
        caster.set(head, camera.position.clone().sub(head).normalize());
        if (caster.intersectObject(scene.getObjectByName('ruin')!).length > 0) counts.hidden++;
        if (caster.far < 5) counts.pulledIn++;
      }
      return counts;
    });
    seen.hidden += counts.hidden;
    seen.pulledIn += counts.pulledIn;
  }
  expect(seen.hidden).toBe(0);
  expect(seen.pulledIn).toBeGreaterThan(200);
});

it('Rapier keeps a camera that is dragged down above the ground', async () => {
  const app = await openStory('collision/rapier', 'ShapeCast', SMALL);
  await app.page.waitForFunction(() => window.harness.state().controls);
  await app.step(5);
  await app.drag([200, 250], [200, 70]);
  await app.settle();
  expect((await app.camera()).position[1]).toBeCloseTo(0.25, 2);
});
