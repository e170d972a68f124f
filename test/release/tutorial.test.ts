// Pastes the tutorial's files, and does what each "Try it" says.
import { afterAll, expect, inject, it, onTestFinished } from 'vitest';
import { makeScratch } from '../../scripts/lib/build.mjs';
import { openPage } from '../../scripts/lib/page-driver.mjs';
import { pasteTutorial } from '../../scripts/lib/tutorial.mjs';
import { getBrowser, isKitWarning, type App } from '../browser/harness';

const scratch = makeScratch('tutorial');
afterAll(scratch.remove);
const steps = pasteTutorial(scratch.path);

/** The inner face of the wall behind the character. */
const WALL = 12;

async function openStep(step: number) {
  const options = { file: steps[step - 1], strict: true, width: 800, height: 600 };
  const app = await openPage(await getBrowser(), inject('pageServer'), options);
  onTestFinished(async () => {
    await app.close();
    expect([...app.errors, ...app.warnings.filter(isKitWarning)]).toEqual([]);
  });
  await app.step();
  return app;
}

const cameraOf = (app: App) =>
  app.page.evaluate(() => {
    const { camera } = window.harness.state();
    const { x, y, z } = camera.position;
    const ahead = camera.getWorldDirection(new window.harness.THREE.Vector3());
    return { x, y, z, fov: 'fov' in camera ? camera.fov : 0, yaw: Math.atan2(-ahead.x, -ahead.z) };
  });

async function hold(app: App, key: string, seconds: number) {
  await app.page.keyboard.down(key);
  await app.step(seconds * 60);
  await app.page.keyboard.up(key);
  await app.settle();
  return cameraOf(app);
}

it('1: a drag orbits', async () => {
  const app = await openStep(1);
  await app.drag([400, 300], [500, 300]);
  await app.settle();
  expect((await cameraOf(app)).yaw).toBeCloseTo(Math.PI / 4 - 0.5);
});

it('2: W walks the way that the camera faces, and the camera follows', async () => {
  const app = await openStep(2);
  const from = await cameraOf(app);
  const to = await hold(app, 'KeyW', 0.5);
  expect(to.x - from.x).toBeCloseTo(-Math.SQRT2, 1);
  expect(to.z - from.z).toBeCloseTo(-Math.SQRT2, 1);
});

it('3: the camera goes through the wall', async () => {
  expect((await hold(await openStep(3), 'KeyS', 4)).z).toBeGreaterThan(WALL + 1);
});

it('4: the camera stays inside, and eases back out', async () => {
  const app = await openStep(4);
  const start = await cameraOf(app);
  expect((await hold(app, 'KeyS', 4)).z).toBeLessThan(WALL);
  expect((await hold(app, 'KeyW', 2)).y).toBeCloseTo(start.y);
});

it('5: Space aims, and the heading lasts after it', async () => {
  const app = await openStep(5);
  await app.page.keyboard.down('Space');
  await app.settle();
  await app.drag([400, 300], [440, 300]);
  await app.settle();
  const aimed = await cameraOf(app);
  await app.page.keyboard.up('Space');
  await app.settle();
  const after = await cameraOf(app);
  expect(aimed.fov).toBeCloseTo(40);
  expect(after.fov).toBeCloseTo(55);
  expect(aimed.yaw).toBeCloseTo(-0.2);
  expect(after.yaw).toBeCloseTo(-0.2);
});

it('5: a run widens the lens', async () => {
  const app = await openStep(5);
  await app.page.keyboard.down('ShiftLeft');
  await app.page.keyboard.down('KeyW');
  await app.step(75);
  expect((await cameraOf(app)).fov).toBeGreaterThan(66);
});
