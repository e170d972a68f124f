import { AnimationMixer } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, it } from 'vitest';
import { openStory, type App } from './harness';
import { expectNear, press, statusOf, whereIs } from './showcase-support';

const OPTIONS = { width: 640, height: 400, strict: true };

async function scrub(app: App, key: string) {
  await app.page.getByRole('slider').press(key);
  await app.idle();
  await app.step();
}

it('the race replay never loses the red car, cuts between cameras, and scrubs', async () => {
  const app = await openStory('direction/race-replay', 'RaceReplay', OPTIONS);
  const { stands, hidden } = await app.page.evaluate(() => {
    const { THREE, state, step } = window.harness;
    const { scene, camera } = state();
    const stands = new Set<string>();
    let hidden = 0;
    for (let frame = 0; frame < 120; frame++) {
      step(1, 0.1);
      const way = scene
        .getObjectByName('driver')!
        .getWorldPosition(new THREE.Vector3())
        .sub(camera.position);
      const ray = new THREE.Raycaster(camera.position, way.clone().normalize(), 0, way.length());
      if (ray.intersectObject(scene.getObjectByName('scenery')!).length > 0) hidden++;
      stands.add(String(camera.position.toArray()));
    }
    return { stands: stands.size, hidden };
  });
  expect(hidden).toBe(0);
  expect(stands).toBeGreaterThan(3);

  await press(app, 'Pause');
  await scrub(app, 'Home');
  // The start line is at (0, 20).
  expectNear(await whereIs(app, 'driver'), [0, 0.6, 20]);
  expectNear(await app.project([0, 0.6, 20]), [320, 200], 0.5);
  await app.step(50, 0.05);
  await app.idle();
  expect(await statusOf(app)).toEqual(['Start line']);
});

it('the conversation has each head in its place in the first frame of each cut', async () => {
  const app = await openStory('direction/conversation', 'Conversation', OPTIONS);
  const placeOf = async (name: string) => app.project(await whereIs(app, name));
  await app.step();
  for (const [ann, ben] of [
    [
      [0.33 * 640, 160],
      [0.76 * 640, 160],
    ],
    [
      [0.24 * 640, 180],
      [0.67 * 640, 160],
    ],
  ]) {
    await press(app, 'Next line');
    await app.step();
    expectNear(await placeOf('ann'), ann, 0.5);
    expectNear(await placeOf('ben'), ben, 0.5);
  }
});

it('a flight by hand plays back, scrubs and is saved as glTF', async () => {
  const app = await openStory('direction/fly-through', 'FlyThrough', OPTIONS);
  const place = async () => (await app.camera()).position;
  await app.step();
  await press(app, 'Record');
  await app.hold('KeyW', 60);
  const middle = await place();
  expect(middle[2]).toBeLessThan(38);
  await app.drag([300, 200], [360, 200]);
  await app.hold('KeyW', 90);
  const end = await place();
  await press(app, 'Stop');
  await app.step(61);
  expectNear(await place(), middle, 0.001);
  expect(Number(await app.page.getByRole('slider').inputValue())).toBeCloseTo(1, 1);
  await scrub(app, 'End');
  expectNear(await place(), end, 0.001);
  await scrub(app, 'Home');
  expectNear(await place(), [0, 13, 42], 0.001);

  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    press(app, 'Save as glTF'),
  ]);
  const file = Buffer.concat(await (await download.createReadStream()).toArray());
  const { scene, animations } = await new GLTFLoader().parseAsync(new Uint8Array(file).buffer, '');
  const mixer = new AnimationMixer(scene);
  mixer.clipAction(animations[0]).play();
  mixer.setTime(1);
  expectNear(scene.getObjectByName('Flight')!.position.toArray(), middle, 0.002);
});

it('the headset follows the hero of the third-person game, and comes off again', async () => {
  const app = await openStory('direction/headset', 'Headset', OPTIONS);
  await app.page.waitForFunction(() => window.harness.state().scene.getObjectByName('origin'));
  const originZ = async () => (await whereIs(app, 'origin'))[2];
  await press(app, 'Put on the headset');
  // The hero starts at z = 6, and the camera is about 5 behind.
  await expect.poll(originZ).toBeGreaterThan(10);
  await app.page.keyboard.down('KeyW');
  await expect.poll(originZ).toBeLessThan(9);
  await app.page.keyboard.up('KeyW');
  await press(app, 'Turn left');
  const yaw = () =>
    app.page.evaluate(() => window.harness.state().scene.getObjectByName('origin')!.rotation.y);
  await expect.poll(yaw).toBeCloseTo(Math.PI / 6, 6);
  await press(app, 'Take off the headset');
  await expect.poll(() => whereIs(app, 'origin')).toEqual([0, 0, 0]);
  expect((await app.camera()).fov).toBe(50);
});
