import { expect, it } from 'vitest';
import type { App } from './harness';
import { captureMouse, distance, expectNear, openShowcase } from './showcase-support';
import { orbitPoint, play, statusOf, whereIs } from './showcase-support';

/** Where a camera over the hero's shoulder stands: 0.6 to the right and 0.2 up, in its own axes. */
async function shoulderPoint(app: App, theta: number, phi: number, radius: number) {
  const [x, y, z] = await whereIs(app, 'hero');
  const right = orbitPoint([x, y + 1.55, z], theta + Math.PI / 2, Math.PI / 2, 0.6);
  return orbitPoint(orbitPoint(right, theta, phi - Math.PI / 2, 0.2), theta, phi, radius);
}

it('runs where the camera looks, and keeps the camera inside the walls', async () => {
  const app = await openShowcase('third-person');
  await captureMouse(app, [700, 300]);
  // 200 px at 0.003 radians each, to the left.
  await app.page.mouse.move(500, 300, { steps: 4 });
  await app.idle();
  await play(app, 1);
  await app.hold('KeyW', 60);
  await play(app, 0.5);
  expectNear(await whereIs(app, 'hero'), [-5.5 * Math.sin(0.6), 0, 6 - 5.5 * Math.cos(0.6)], 0.2);
  expectNear((await app.camera()).position, await shoulderPoint(app, 0.6, 1.4, 5));

  await app.page.mouse.move(700, 300, { steps: 4 });
  await app.idle();
  await play(app, 1);
  await app.page.keyboard.down('KeyS');
  const depths = await app.page.evaluate(() =>
    Array.from({ length: 200 }, () => (window.harness.step(), window.harness.camera().position[2]))
  );
  await app.page.keyboard.up('KeyS');
  // The wall is at z = 16, and the camera's sphere has a radius of 0.25.
  expect((await whereIs(app, 'hero'))[2]).toBeCloseTo(16 - 0.45, 1);
  expect(Math.max(...depths)).toBeLessThan(15.76);
  expect(depths.at(-1)).toBeGreaterThan(15.7);
  // The camera is now under the hero's hat, which has faded: the top of the view is sky.
  const [red, , blue] = await app.pixel(400, 20);
  expect(blue).toBeGreaterThan(red + 30);

  await app.hold('KeyW', 90);
  await play(app, 3);
  expectNear((await app.camera()).position, await shoulderPoint(app, 0, 1.4, 5));
});

it('aims over the shoulder, blows a barrel up, shakes, and settles', async () => {
  const app = await openShowcase('third-person');
  await captureMouse(app, [400, 300]);
  await app.page.mouse.down({ button: 'right' });
  await app.idle();
  await play(app, 0.5);
  // The barrel is 10 ahead and 1 below the crosshair's start: up by 48 px, at 0.0015 radians each.
  await app.page.mouse.move(400, 252, { steps: 4 });
  await app.idle();
  await play(app, 1);
  const aimed = await app.camera();
  expect(aimed.fov).toBeCloseTo(35, 5);
  expectNear(aimed.position, await shoulderPoint(app, 0, 1.472, 2.6));
  expectNear(await app.project([0.6, 0.75, -4]), [400, 300], 5);
  expect(await statusOf(app)).toEqual(['Barrels left: 4']);

  await app.page.mouse.down();
  await app.page.mouse.up();
  await app.idle();
  const shaken = await app.page.evaluate(() =>
    Array.from({ length: 20 }, () => (window.harness.step(), window.harness.camera().position))
  );
  // The gun's own kick moves it by 0.05 on each axis at most.
  expect(Math.max(...shaken.map((at) => distance(at, aimed.position)))).toBeGreaterThan(0.1);
  await play(app, 0.5);
  expect(await statusOf(app)).toEqual(['Barrels left: 3']);
  expectNear((await app.camera()).position, aimed.position);

  await app.page.mouse.up({ button: 'right' });
  await app.idle();
  await play(app, 1);
  const { position, fov } = await app.camera();
  expect(fov).toBeCloseTo(50, 5);
  expectNear(position, await shoulderPoint(app, 0, 1.472, 5));
});
