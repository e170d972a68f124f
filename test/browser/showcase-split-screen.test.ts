import { expect, it } from 'vitest';
import type { App } from './harness';
import { measure, middleOf, startFilm, yawOf } from './showcase-film';
import { distance, drawnCameras, expectNear, openShowcase } from './showcase-support';
import { play, press, statusOf, whereIs } from './showcase-support';

const RED_START = [32, 2.4, 11];
const BLUE_START = [35.5, 2.4, 11];

const positionsOf = async (app: App) => (await drawnCameras(app)).map(({ position }) => position);

it('each half follows its own kart, and obeys its own keys', async () => {
  const app = await openShowcase('split-screen');
  // Each half shows the back of its own kart, below its middle.
  const [[leftRed, , leftBlue], [rightRed, , rightBlue]] = [
    await app.pixel(200, 450),
    await app.pixel(600, 450),
  ];
  expect(leftRed).toBeGreaterThan(2 * leftBlue);
  expect(rightBlue).toBeGreaterThan(2 * rightRed);

  await app.hold('KeyW', 30);
  await app.step(600);
  // It coasts as far as half a second at its top speed of 26 would have taken it.
  expectNear(await whereIs(app, 'Red'), [32, 0, -7], 0.1);
  let [left, right] = await positionsOf(app);
  expectNear(left, [32, 2.4, -2], 0.1);
  expectNear(right, BLUE_START);

  await app.page.keyboard.down('Enter');
  await app.idle();
  await app.step();
  expectNear((await positionsOf(app))[0], left);
  expectNear((await positionsOf(app))[1], [35.5, 2.2, 0.5]);
  await app.page.keyboard.up('Enter');
  await app.idle();
  await app.hold('ArrowUp', 15);
  await app.step(600);
  [left, right] = await positionsOf(app);
  expectNear(left, [32, 2.4, -2], 0.1);
  expectNear(right, [35.5, 2.4, 4.5], 0.1);
});

it('a knock kicks one half only, a lap has no jump, and the winner gets a camera that circles', async () => {
  const app = await openShowcase('split-screen', { props: { laps: 1 } });
  await app.page.keyboard.down('ArrowUp');
  const film = await startFilm(app, 'Blue', 1);
  // Flat out, it meets the outer barrier, on its right.
  for (let i = 0; i < 25; i++) {
    await film.step(6);
    expectNear((await positionsOf(app))[0], RED_START);
  }
  // The barrier slides it to the left, so only the kick can turn the view to the right.
  expect(Math.min(...film.frames.map(yawOf))).toBeLessThan(-0.005);

  // Blue steers left whenever it points outward, and so goes round.
  for (let i = 0; i < 300 && (await statusOf(app))[1] !== 'Blue wins!'; i++) {
    const isOutward = await app.page.evaluate(() => {
      const { THREE, state } = window.harness;
      const kart = state().scene.getObjectByName('Blue')!;
      const ahead = kart.localToWorld(new THREE.Vector3(0, 0, -8));
      return ahead.length() > 37.5;
    });
    await app.page.keyboard[isOutward ? 'down' : 'up']('ArrowLeft');
    await film.step(8);
  }
  await app.page.keyboard.up('ArrowUp');
  await app.page.keyboard.up('ArrowLeft');
  expect(await statusOf(app)).toEqual(['Red lap 1 of 1', 'Blue wins!']);
  await film.run(2);
  const motion = measure(film.frames);
  expect(motion.jolt).toBeLessThan(0.2);
  expect(motion.turn).toBeLessThan(0.05);
  expect(motion.zoom).toBeLessThan(1);
  expect(motion).toMatchObject({ framesInside: 0, framesUnseen: 0 });
  await app.settle();
  const [x, , z] = await whereIs(app, 'Blue');
  const [, before] = await drawnCameras(app);
  await play(app, 1);
  const [, after] = await drawnCameras(app);
  const heading = ({ direction }: typeof after) => Math.atan2(direction[0], direction[2]);
  expect(Math.cos(heading(after) - heading(before))).toBeCloseTo(Math.cos(0.6), 3);
  // A tree by the road may draw it in a little.
  expect(distance(after.position, [x, 0.8, z])).toBeCloseTo(7, 0);

  await press(app, 'Race again');
  await app.step();
  const [left, right] = await positionsOf(app);
  expectNear(left, RED_START);
  expectNear(right, BLUE_START);
});

it('drops back and widens with speed, and a look back leaves no trace, under two thumbs', async () => {
  const app = await openShowcase('split-screen', { width: 390, height: 700, touch: true });
  const film = await startFilm(app, 'Red');
  expect(film.last().fov).toBeCloseTo(64, 5);
  const [x, y] = await middleOf(app, 'group', 'Red');
  await app.touch.down({ 0: [x, y] });
  await app.touch.move({ 0: [x, y - 40] });
  await film.run(0.7);
  await app.touch.move({ 0: [x - 18, y - 40] });
  await film.run(2.5);
  const fast = film.last();
  expect(fast.fov).toBeGreaterThan(76);
  // From the head it stands 5.14 off, 1.1 times that at speed, and `maxLag` is 1.5.
  const reach = distance(fast.arm.toArray(), [0, 1.2, 0]);
  expect(reach).toBeGreaterThan(6.5);
  expect(reach).toBeLessThan(5.66 + 1.5);

  await app.touch.down({ 1: await middleOf(app, 'button', 'Red looks back') });
  const [back] = await film.run(0.1);
  expect(back.arm.dot(fast.arm)).toBeLessThan(0);
  expect(back.fov).toBeCloseTo(fast.fov, 0);
  await app.touch.up(1);
  const again = await film.run(0.2);
  expect(again[0].arm.length()).toBeCloseTo(fast.arm.length(), 1);
  expect(again[0].fov).toBeCloseTo(fast.fov, 0);
  expect(measure(film.frames)).toMatchObject({ framesInside: 0, framesUnseen: 0 });
});
