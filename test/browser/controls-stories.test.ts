import { expect, it } from 'vitest';
import { openStory } from './harness';

it('the first gate of the asteroid field can be flown through', async () => {
  const app = await openStory('controls/free-controls', 'Asteroids');
  await app.step(2);
  await app.hold('d', 30);
  await app.hold('w', 120);
  await app.page.waitForSelector('text=Gates passed: 1.');
});

it('in the gallery, walls stop the walker and the stair leads up', async () => {
  const app = await openStory('controls/fps-controls', 'Gallery', {
    props: { pointerLock: false },
  });
  await app.step(2);
  await app.drag([450, 300], [400, 300]);
  await app.hold('d', 30, 0.1);
  await app.hold('w', 480);
  // The far right corner, less the walker's radius, with the eyes 1.6 above the upper floor.
  expect((await app.camera()).position).toEqual([8.65, 4.6, -17.65].map((n) => expect.closeTo(n)));
});

it('the rebinding panel binds a key, and shows it while it is held', async () => {
  const app = await openStory('controls/input', 'Rebinding');
  await app.step(2);
  await app.page.click('button:text-is("right")');
  await app.page.keyboard.press('l');
  await app.page.waitForSelector('kbd:text-is("KeyL")');
  // A tap between two frames counts for the next one, so spend it in a frame of no time.
  await app.step(1, 0);
  await app.hold('d', 30);
  await app.page.keyboard.down('l');
  await app.page.waitForSelector('output kbd:text-is("KeyL")');
  await app.step(30);
  await app.page.keyboard.up('l');
  await app.settle();
  expect((await app.camera()).position[0]).toBeCloseTo(2.5, 2);
});
