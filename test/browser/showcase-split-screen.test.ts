import { expect, it } from 'vitest';
import type { App } from './harness';
import { distance, drawnCameras, expectNear, openShowcase } from './showcase-support';
import { play, press, statusOf, whereIs } from './showcase-support';

const RED_START = [32, 2.4, 11.5];
const BLUE_START = [35.5, 2.4, 11.5];

const positionsOf = async (app: App) => (await drawnCameras(app)).map(({ position }) => position);

it('each half follows its own kart, and obeys its own keys', async () => {
  const app = await openShowcase('split-screen');
  // Each half shows the back of its own kart, below its middle.
  const [[leftRed, , leftBlue], [rightRed, , rightBlue]] = [
    await app.pixel(200, 490),
    await app.pixel(600, 490),
  ];
  expect(leftRed).toBeGreaterThan(2 * leftBlue);
  expect(rightBlue).toBeGreaterThan(2 * rightRed);

  await app.hold('KeyW', 30);
  await app.step(600);
  // It coasts as far as half a second at its top speed of 26 would have taken it.
  expectNear(await whereIs(app, 'Red'), [32, 0, -7], 0.1);
  let [left, right] = await positionsOf(app);
  expectNear(left, [32, 2.4, -1.5], 0.1);
  expectNear(right, BLUE_START);

  await app.page.keyboard.down('Enter');
  await app.idle();
  await app.step();
  expectNear((await positionsOf(app))[0], left);
  expectNear((await positionsOf(app))[1], [35.5, 2, 0]);
  await app.page.keyboard.up('Enter');
  await app.idle();
  await app.hold('ArrowUp', 15);
  await app.step(600);
  [left, right] = await positionsOf(app);
  expectNear(left, [32, 2.4, -1.5], 0.1);
  expectNear(right, [35.5, 2.4, 5], 0.1);
});

it('a crash shakes one half only, and the winner gets a camera that circles', async () => {
  const app = await openShowcase('split-screen', { props: { laps: 1 } });
  await app.page.keyboard.down('ArrowUp');
  let jolt = 0;
  for (let i = 0; i < 25; i++) {
    await app.step(6);
    const [left, right] = await positionsOf(app);
    expectNear(left, RED_START);
    jolt = Math.max(jolt, Math.abs(right[1] - 2.4));
  }
  expect(jolt).toBeGreaterThan(0.005);

  // Blue steers left whenever it points outward, and so goes round.
  for (let i = 0; i < 300 && (await statusOf(app))[1] !== 'Blue wins!'; i++) {
    const isOutward = await app.page.evaluate(() => {
      const { THREE, state } = window.harness;
      const kart = state().scene.getObjectByName('Blue')!;
      const ahead = kart.localToWorld(new THREE.Vector3(0, 0, -8));
      return ahead.length() > 37.5;
    });
    await app.page.keyboard[isOutward ? 'down' : 'up']('ArrowLeft');
    await app.step(8);
  }
  await app.page.keyboard.up('ArrowUp');
  await app.page.keyboard.up('ArrowLeft');
  expect(await statusOf(app)).toEqual(['Red lap 1 of 1', 'Blue wins!']);
  await app.settle();
  const [x, , z] = await whereIs(app, 'Blue');
  const [, before] = await drawnCameras(app);
  await play(app, 1);
  const [, after] = await drawnCameras(app);
  const heading = ({ direction }: typeof after) => Math.atan2(direction[0], direction[2]);
  expect(Math.cos(heading(after) - heading(before))).toBeCloseTo(Math.cos(0.6), 3);
  expect(distance(after.position, [x, 0.8, z])).toBeCloseTo(7, 1);

  await press(app, 'Race again');
  await app.step();
  const [left, right] = await positionsOf(app);
  expectNear(left, RED_START);
  expectNear(right, BLUE_START);
});
