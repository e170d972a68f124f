import { expect, it } from 'vitest';
import { openFixture, openStory } from './harness';

it('a canvas on demand draws until the tree is built, and then rests', async () => {
  const app = await openFixture('collision-build', { width: 200, height: 150 });
  const seen = () => app.page.evaluate(() => window.harness.state().scene.userData);
  await app.page.waitForFunction(() => window.harness.state().scene.userData.readyAt?.length);
  await app.idle();
  await app.idle();
  const { frames, readyAt } = await seen();
  expect(readyAt[0]).toBeGreaterThan(8);
  await app.idle();
  expect(await seen()).toEqual({ frames, readyAt: [readyAt[0]] });
  expect((await app.camera()).radius).toBeCloseTo(2.8, 3);
});

it('in the streaming canyon, tiles come and go and the rock never hides the player', async () => {
  const app = await openStory('collision/streaming', 'Canyon', {
    props: { trianglesPerTile: 5000 },
  });
  const counts = await app.page.evaluate(async () => {
    const { step, state, THREE } = window.harness;
    const { scene, camera } = state();
    const canyon = scene.getObjectByName('canyon')!;
    const caster = new THREE.Raycaster();
    const counts = { hidden: 0, pulledIn: 0, first: 0 };
    for (let frame = 0; frame < 240; frame++) {
      // React adds the tiles between frames.
      if (frame % 8 === 0) await new Promise((resolve) => setTimeout(resolve));
      step(1, 0.1);
      scene.updateMatrixWorld();
      const head = scene.getObjectByName('player')!.position.clone().setY(1.6);
      caster.far = head.distanceTo(camera.position);
      caster.set(head, camera.position.clone().sub(head).normalize());
      if (caster.intersectObject(canyon).length > 0) counts.hidden++;
      if (caster.far < 8) counts.pulledIn++;
    }
    return { ...counts, first: canyon.children[0].position.z };
  });
  expect(counts.hidden).toBe(0);
  expect(counts.pulledIn).toBeGreaterThan(20);
  expect(counts.first).toBeLessThan(0);
  await app.page.getByText(/Calls of onReady: [1-9]/).waitFor();
});
