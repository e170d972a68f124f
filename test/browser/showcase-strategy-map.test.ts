import { expect, it } from 'vitest';
import type { App } from './harness';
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
  await app.hold('ArrowUp', 100, 1 / 20);
  await app.settle();
  expectNear(await groundAt(app, MIDDLE), [-23, 0, -23]);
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

  // The arrows still go to the main view: half of its 30 units of height in half a second.
  await app.hold('ArrowLeft', 30);
  await app.settle();
  expectNear(await groundAt(app, MIDDLE), [14 - 15 / Math.SQRT2, 0, -7 + 15 / Math.SQRT2]);

  await press(app, 'Goldvale');
  await press(app, 'Turn');
  await press(app, 'Zoom in');
  await play(app, 2);
  const camera = await app.camera();
  // It now shows 20 units, a fifth of the way through the range that raises it by 0.5.
  expectNear(camera.position, orbitPoint([-16, 0, 16], (3 * Math.PI) / 4, 1.05, 150));
  expect(camera.zoom).toBeCloseTo(30, 4);
  expect((await drawnCameras(app))[1]).toEqual(minimap);
});

/** Runs frames, and gives the most that the picture changed in one, and the lens's lowest point. */
const watch = (app: App, frames: number) =>
  app.page.evaluate((count) => {
    const { THREE, state, step } = window.harness;
    const { camera } = state();
    const ground = new THREE.Plane(new THREE.Vector3(0, 1, 0));
    const caster = new THREE.Raycaster();
    const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => new THREE.Vector3(x, y, -1)));
    let [largestStep, lowest] = [0, Infinity];
    camera.updateMatrixWorld();
    for (let frame = 0; frame < count; frame++) {
      const seen = corners.map(({ x, y }) => {
        caster.setFromCamera(new THREE.Vector2(x, y), camera);
        return caster.ray.intersectPlane(ground, new THREE.Vector3())!;
      });
      step(1, 1 / 60);
      camera.updateMatrixWorld();
      corners.forEach((corner, i) => {
        const { x, y } = seen[i].project(camera);
        largestStep = Math.max(largestStep, Math.hypot((x - corner.x) * 400, (y - corner.y) * 300));
        lowest = Math.min(lowest, corner.clone().unproject(camera).y);
      });
    }
    return { largestStep, lowest };
  }, frames);

/** The share of a grid of points on screen that show land, whose top is at 0 or above. */
const landInView = (app: App) =>
  app.page.evaluate(() => {
    const { THREE, state } = window.harness;
    const { camera, scene } = state();
    const caster = new THREE.Raycaster();
    const points = [-0.8, 0, 0.8].flatMap((x) =>
      [-0.8, 0, 0.8].map((y) => new THREE.Vector2(x, y))
    );
    const land = points.filter((point) => {
      caster.setFromCamera(point, camera);
      return caster.intersectObject(scene)[0]?.point.y > -0.01;
    });
    return land.length / points.length;
  });

it('never jumps or goes under the ground, by keys, edges and wheel', async () => {
  const app = await openShowcase('strategy-map');
  const { mouse, keyboard } = app.page;
  const expectSmooth = async (frames: number, pixels: number) => {
    await app.idle();
    const { largestStep, lowest } = await watch(app, frames);
    expect(largestStep).toBeGreaterThan(1);
    expect(largestStep).toBeLessThan(pixels);
    // The highest peak is under 4.
    expect(lowest).toBeGreaterThan(4);
  };
  await click(app, MIDDLE);

  // A view's height a second is 10 px a frame.
  await keyboard.down('KeyD');
  await expectSmooth(20, 10.5);
  await keyboard.up('KeyD');
  await mouse.move(3, 300);
  await expectSmooth(40, 10.5);
  await mouse.move(-20, 300);
  await app.step(60);
  const stopped = await groundAt(app, MIDDLE);
  expect(Math.hypot(...stopped)).toBeLessThan(12);
  await app.step(30);
  expectNear(await groundAt(app, MIDDLE), stopped);

  // Made at once, a quarter turn would move a corner by some 900 px, and a notch by 110.
  await mouse.move(...MIDDLE);
  await keyboard.press('KeyE');
  await expectSmooth(40, 200);
  for (const pixels of [100, 100, 100, -100, -100, -100, -100, -100]) {
    await mouse.wheel(0, pixels);
    await expectSmooth(6, 45);
  }
});

it('has land in view at each corner, when zoomed right in', async () => {
  const app = await openShowcase('strategy-map');
  await app.wheel(MIDDLE, -800);
  await app.settle();
  expect((await app.camera()).zoom).toBe(80);
  await app.page.mouse.move(400, 150);
  for (let i = 0; i < 5; i++) await app.drag([400, 100], [400, 520]);
  await app.settle();
  expectNear(await groundAt(app, MIDDLE), [-23, 0, -23]);
  expect(await landInView(app)).toBeGreaterThan(0.3);

  for (const [x, z] of [
    [1, -1],
    [1, 1],
    [-1, 1],
  ]) {
    await click(app, onMinimap(30 * x, 30 * z));
    await app.settle();
    expectNear(await groundAt(app, MIDDLE), [23 * x, 0, 23 * z]);
    expect(await landInView(app)).toBeGreaterThan(0.3);
  }
});
