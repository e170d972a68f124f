import { expect, it } from 'vitest';
import type { Drawn } from './fixtures/xr-follow';
import { openFixture } from './harness';

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 4));
const yawed = (yaw: number) => near(0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2));
/** The orbit is 10 away and 30° above its target. */
const REACH = 5 * Math.sqrt(3);

async function open(props = {}) {
  const app = await openFixture('xr-follow', {
    width: 160,
    height: 120,
    draw: true,
    strict: true,
    props,
  });
  const call = (name: string) =>
    app.page.evaluate((name) => (window.harness.exposed[name] as () => unknown)(), name);
  const last = () => app.page.evaluate(() => (window.harness.exposed.drawn as Drawn[]).at(-1));
  const nextFrames = () =>
    app.page.evaluate(async () => {
      const drawn = window.harness.exposed.drawn as Drawn[];
      drawn.length = 0;
      while (drawn.length < 4) await new Promise((resolve) => setTimeout(resolve, 20));
      return drawn;
    });
  return { app, call, last, nextFrames };
}

it('follows in steps of yaw, with no pitch, roll, shake or blend', async () => {
  const { app, call, last, nextFrames } = await open();
  async function expectAt([x, y, z]: number[], yaw: number) {
    const wanted = { origin: near(x, y - 1.6, z), turn: yawed(yaw), eye: near(x, y, z) };
    await expect.poll(last).toMatchObject(wanted);
    for (const frame of await nextFrames()) expect(frame).toMatchObject(wanted);
  }
  await call('enter');
  await call('shake');
  await expectAt([0, 5, REACH], 0);
  for (const [theta, yaw] of [
    [0.25, 0],
    [0.4, Math.PI / 6],
    [0.25, Math.PI / 6],
    [-1, -Math.PI / 3],
  ]) {
    await app.setProps({ theta, target: [4, 1, 0] });
    await expectAt([4 + REACH * Math.sin(theta), 6, REACH * Math.cos(theta)], yaw);
  }
  await app.setProps({ hasShot: true });
  await expectAt([9, 8, 7], Math.PI / 2);
});

it.each(['always', 'demand'])(
  'puts the origin and the flat view back, with frameloop %s',
  async (frameloop) => {
    const { call, last } = await open({ frameloop });
    const flat = { origin: [1, 2, 3], turn: yawed(1), eye: near(0, 5, REACH), fov: 50 };
    await expect.poll(last).toEqual(flat);
    for (let session = 0; session < 2; session++) {
      await call('enter');
      await expect.poll(last).toMatchObject({ origin: near(0, 3.4, REACH) });
      await call('leave');
      await expect.poll(last).toEqual(flat);
    }
  }
);
