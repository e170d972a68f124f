import { expect, it } from 'vitest';
import { click, drawnCameras, expectNear, groundAt, openShowcase } from './showcase-support';
import { orbitPoint, play, press, whereIs } from './showcase-support';

const MIDDLE = [400, 300] as const;
/** The minimap is 180 px wide, shows 70 units, and has north at the top. */
const onMinimap = (x: number, z: number) => [698 + (x * 180) / 70, 438 + (z * 180) / 70] as const;

it('pans under the cursor, zooms to it, marches, and keeps to the map', async () => {
  const app = await openShowcase('strategy-map');
  const grabbed = await groundAt(app, [300, 200]);
  await app.drag([300, 200], [420, 280], { release: false });
  // A drag that has paused does not coast.
  await app.page.waitForTimeout(150);
  await app.page.mouse.up();
  await app.settle();
  expectNear(await app.project(grabbed), [420, 280], 0.5);
  expectNear(await whereIs(app, 'army'), [2, 0, 2]);

  await app.wheel([420, 280], -200);
  await app.settle();
  expect((await app.camera()).zoom).toBeCloseTo(20 * Math.exp(0.4), 3);
  expectNear(await app.project(grabbed), [420, 280], 0.5);

  await click(app, [420, 280]);
  await app.settle();
  expectNear(await whereIs(app, 'army'), grabbed);

  // Up the screen is toward the map's north-west corner.
  await app.hold('ArrowUp', 200, 1 / 20);
  await app.settle();
  expectNear((await app.camera()).position, orbitPoint([-30, 0, -30], Math.PI / 4, 0.95, 150));
});

it('goes where the minimap or a button says, while the minimap holds still', async () => {
  const app = await openShowcase('strategy-map');
  const [, minimap] = await drawnCameras(app);
  expectNear(minimap.direction, [0, -1, 0]);

  await click(app, onMinimap(14, -7));
  await app.settle();
  expectNear(await groundAt(app, MIDDLE), [14, 0, -7]);
  expectNear(await whereIs(app, 'army'), [2, 0, 2]);

  await app.drag(onMinimap(0, 0), onMinimap(14, 14));
  await app.wheel(onMinimap(0, 0), -200);
  await app.settle();
  expectNear(await groundAt(app, MIDDLE), [14, 0, -7]);
  expect((await app.camera()).zoom).toBe(20);

  // The arrows still go to the main view: 300 px at 1.2 a second for half a second, at 20 px a unit.
  await app.hold('ArrowLeft', 30);
  await app.settle();
  expectNear(await groundAt(app, MIDDLE), [14 - 9 / Math.SQRT2, 0, -7 + 9 / Math.SQRT2]);

  await press(app, 'Goldvale');
  await press(app, 'Turn');
  await press(app, 'Zoom in');
  await play(app, 2);
  const camera = await app.camera();
  expectNear(camera.position, orbitPoint([-16, 0, 16], (3 * Math.PI) / 4, 0.95, 150));
  expect(camera.zoom).toBeCloseTo(30, 4);
  expect((await drawnCameras(app))[1]).toEqual(minimap);
});
