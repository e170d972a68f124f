import { describe, expect, it } from 'vitest';
import { openStory, type App } from './harness';
import { distance, MIDDLE } from './orbit-support';

const placeOf = (app: App, name: string) =>
  app.page.evaluate((objectName) => {
    const { state, THREE } = window.harness;
    return state()
      .scene.getObjectByName(objectName)!
      .getWorldPosition(new THREE.Vector3())
      .toArray();
  }, name);

async function headingOf(app: App) {
  const [x, y, z] = (await app.camera()).direction;
  return { yaw: Math.atan2(-x, -z), pitch: Math.asin(y) };
}

const heading = (yaw: number, pitch: number) => ({
  yaw: expect.closeTo(yaw, 5),
  pitch: expect.closeTo(pitch, 5),
});

async function press(app: App, name: string) {
  await app.page.getByRole('button', { name }).click();
  await app.idle();
}

describe('the first-person rig', () => {
  const props = { yaw: 0, pitch: 0, pitchMin: -0.6 };

  it('turns 0.003 radians for each pixel dragged, within its limits', async () => {
    const app = await openStory('rigs/first-person-rig', 'Walk', { props });
    await app.step();
    await app.drag(MIDDLE, [500, 350]);
    await app.step();
    expect(await headingOf(app)).toEqual(heading(-0.3, -0.15));
    await app.page.mouse.move(100, 100);
    await app.step();
    expect(await headingOf(app)).toEqual(heading(-0.3, -0.15));

    await app.drag([400, 100], [400, 500], { release: false });
    await app.step();
    await app.page.mouse.move(400, 400);
    await app.step();
    expect(await headingOf(app)).toEqual(heading(-0.3, -0.3));
  });

  it('turns with a finger', async () => {
    const app = await openStory('rigs/first-person-rig', 'Walk', { props, touch: true });
    await app.step();
    await app.touch.down({ 0: MIDDLE });
    await app.touch.move({ 0: [300, 200] });
    await app.touch.up();
    await app.step();
    expect(await headingOf(app)).toEqual(heading(0.3, 0.3));
  });
});

it('the aim shot keeps the direction, hands its own back, and the walk then recentres', async () => {
  const app = await openStory('rigs/orbit-rig', 'ThirdPerson');
  await app.step();
  await app.hold('KeyW');
  await press(app, 'Aim');
  await app.step(120);
  const { yaw, pitch } = await headingOf(app);
  expect((await app.camera()).fov).toBe(40);
  await app.drag(MIDDLE, [300, 300]);
  await app.step(60);
  await app.page.keyboard.press('KeyF');
  await app.idle();
  await app.step(30);
  expect((await app.camera()).fov).toBe(50);
  expect(await headingOf(app)).toEqual(heading(yaw + 0.5, pitch));
  await app.settle();
  const facing = await app.page.evaluate(
    () => window.harness.state().scene.getObjectByName('player')!.rotation.y
  );
  expect((await headingOf(app)).yaw).toBeCloseTo(facing, 3);
});

it('buttons switch shots, and the walker stays in frame through interrupted blends', async () => {
  const app = await openStory('shots/switching', 'Buttons');
  await app.step();
  for (const name of ['portrait', 'overhead', 'main', 'summit']) {
    await press(app, name);
    for (let i = 0; i < 4; i++) {
      await app.step(12);
      expect(distance(await app.project(await placeOf(app, 'player')), MIDDLE)).toBeLessThan(300);
    }
  }
  await app.step(60);
  expect((await app.camera()).fov).toBe(20);
  expect(distance(await app.project(await placeOf(app, 'player')), MIDDLE)).toBeLessThan(0.01);
});

it('under thrust, the stiff preset trails least and the wobbly one most', async () => {
  const app = await openStory('rigs/elastic-rig', 'Presets');
  await app.step();
  await app.hold('KeyA');
  await app.step(600, 1 / 10);
  await app.hold('KeyW', 45);
  const [natural, wobbly, stiff] = (await app.page.locator('svg text').allTextContents()).map(
    (text) => parseFloat(text.split(' ')[1])
  );
  // The thrust is 18 less a little drag, so the stiff one has settled at under 18 / 720.
  expect(stiff).toBeCloseTo(0.02, 2);
  expect(natural).toBeGreaterThan(0.5);
  expect(wobbly).toBeGreaterThan(natural);
});

it('a click picks the balloon that three.js’s raycaster finds there', async () => {
  const app = await openStory('shots/lens', 'Picking');
  await app.step();
  for (const name of ['balloon 3', 'balloon 20']) {
    const [x, y] = (await app.project(await placeOf(app, name))).map(Math.round);
    const hit = await app.page.evaluate(
      (ndc) => {
        const { state, THREE } = window.harness;
        const { scene, camera } = state();
        const raycaster = new THREE.Raycaster();
        raycaster.setFromCamera(new THREE.Vector2(...ndc), camera);
        const balloons = scene.children.filter((child) => child.name.startsWith('balloon'));
        return raycaster.intersectObjects(balloons, false)[0].object.name;
      },
      [x / 400 - 1, 1 - y / 300]
    );
    await app.page.mouse.click(x, y);
    await app.step();
    await app.idle();
    expect((await app.page.locator('output').textContent())!.toLowerCase()).toBe(hit);
  }
});
