// Sessions under the iwer emulator. Frames come from the session, so these tests wait for them.
import { expect, it } from 'vitest';
import type { Seen } from './fixtures/xr';
import { openFixture } from './harness';

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 5));
const HEAD = near(1, 1.6, 2);
const ORBIT = near(0, 0, 5);

async function open(props: Record<string, unknown>) {
  const app = await openFixture('xr', { width: 160, height: 120, draw: true, props });
  /** What the app sees a few frames after `action`. */
  const after = (action?: 'enter' | 'leave') =>
    app.page.evaluate(async (action) => {
      const { exposed } = window.harness;
      const seen = exposed.seen as Seen;
      if (action) await (exposed[action] as () => Promise<void>)();
      const until = seen.frames + 4;
      do await new Promise((resolve) => setTimeout(resolve, 80));
      while (seen.frames < until);
      return seen;
    }, action);
  return { app, after };
}

it('leaves the camera to the head, while the orbit and other cameras go on turning', async () => {
  const { after } = await open({ autoRotate: true });
  const [first, second] = [await after('enter'), await after()];
  expect([first.camera, second.camera]).toEqual([HEAD, HEAD]);
  expect(Math.hypot(...second.output)).toBeCloseTo(5, 9);
  expect(second.output).not.toEqual(first.output);
  expect(second.monitor).not.toEqual(first.monitor);
  const back = await after('leave');
  expect(back.camera).toEqual(back.output);
  expect(Math.hypot(...back.camera)).toBeCloseTo(5, 9);
});

it('draws once for each eye beside a minimap, and takes up the camera and the views again', async () => {
  const { after } = await open({ hasMinimap: true });
  expect(await after('enter')).toMatchObject({ camera: HEAD, draws: 2 });
  expect(await after('leave')).toMatchObject({ camera: ORBIT, fov: 50, draws: 2 });
});

it.each([false, true])(
  'publishes a shot that goes live in a session, and shows it after; camera swapped: %s',
  async (swapsCamera) => {
    const { app, after } = await open({ swapsCamera });
    await after('enter');
    await app.setProps({ hasShot: true });
    expect(await after()).toMatchObject({ camera: HEAD, output: [9, 8, 7] });
    await after('leave');
    expect(await after()).toMatchObject({ camera: [9, 8, 7], fov: 20 });
    await after('enter');
    await app.setProps({ hasShot: false });
    await after('leave');
    expect(await after()).toMatchObject({ camera: ORBIT, fov: 50 });
  }
);
