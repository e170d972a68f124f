import { Vector3, type Material, type Mesh } from 'three';
import { expect, it } from 'vitest';
import type { App } from './harness';
import { measure, middleOf, spread, startFilm, yawOf, type Frame } from './showcase-film';
import { captureMouse, expectNear, openShowcase, orbitPoint } from './showcase-support';
import { press, statusOf, whereIs } from './showcase-support';

/** From the hero to a camera over the shoulder: 0.6 to a side and 0.2 up, in its own axes. */
function shoulderArm(theta: number, phi: number, radius: number, side = 1) {
  const beside = orbitPoint([0, 1.6, 0], theta + Math.PI / 2, Math.PI / 2, 0.6 * side);
  return orbitPoint(orbitPoint(beside, theta, phi - Math.PI / 2, 0.2), theta, phi, radius);
}

const travelOf = (frames: Frame[]) => frames.at(-1)!.subject.clone().sub(frames[0].subject);
const isCaptured = (app: App) => app.page.evaluate(() => !!document.pointerLockElement);

async function startGame() {
  const app = await openShowcase('third-person');
  await captureMouse(app, [400, 300]);
  // The first frames were of any length, and may have left the hero bobbing on its spring.
  await app.step(120);
  const film = await startFilm(app, 'hero');
  let [x, y] = [400, 300];
  /** Moves the mouse in five frames, and waits for the view. */
  async function look(right: number, down: number) {
    for (let i = 0; i < 5; i++) {
      await app.page.mouse.move((x += right / 5), (y += down / 5));
      await film.run(1 / 60);
    }
    await film.run(0.5);
  }
  const tap = async (key: string, seconds: number) => (
    await app.page.keyboard.press(key),
    film.run(seconds)
  );
  return { app, film, look, tap };
}

/** A swing may be fast, but it gathers speed. */
function expectSmooth(frames: Frame[]) {
  const motion = measure(frames);
  expect(motion.step).toBeLessThan(0.5);
  expect(motion.jolt).toBeLessThan(0.2);
  expect(motion.turn).toBeLessThan(0.1);
  expect(motion.zoom).toBeLessThan(2);
  expect(motion.framesInside).toBe(0);
}

it('jumps with a level view, sprints with a wider lens, swaps shoulders and backs into a wall', async () => {
  const { app, film, look, tap } = await startGame();
  await film.run(0.5);
  const jump = await tap('Space', 1.5);
  expect(spread(jump.map(({ subject }) => subject.y))).toBeGreaterThan(1.2);
  expect(spread(jump.map(({ position }) => position.y))).toBeLessThan(0.01);
  expect(spread(jump.map(({ fov }) => fov))).toBe(0);

  // 100 px at 0.003 radians each, to the left.
  await look(-100, 0);
  const run = await film.hold(['KeyW'], 0.5);
  expectNear(travelOf(run).normalize().toArray(), [-Math.sin(0.3), 0, -Math.cos(0.3)]);
  for (const { arm } of run) expectNear(arm.toArray(), shoulderArm(0.3, 1.4, 5));
  expect(film.last().fov).toBeCloseTo(50, 5);
  await look(100, 0);
  await tap('KeyE', 1.2);
  expectNear(film.last().arm.toArray(), shoulderArm(0, 1.4, 5, -1));

  const sprint = await film.hold(['ShiftLeft', 'KeyS'], 2);
  expect(Math.max(...sprint.map(({ fov }) => fov))).toBeGreaterThan(61);
  await film.run(0.5);
  // The wall is at z = 16, the hero's radius is 0.4, and that of the camera's sphere is 0.25.
  expect(film.last().subject.z).toBeCloseTo(15.6, 1);
  expect(film.last().position.z).toBeGreaterThan(15.7);
  expect(Math.max(...film.frames.map(({ position }) => position.z))).toBeLessThan(15.76);
  // The hat has faded: the top of the view is sky.
  const [red, , blue] = await app.pixel(400, 20);
  expect(blue).toBeGreaterThan(red + 30);
  await film.hold(['KeyW'], 2);
  await film.run(1.5);
  expectNear(film.last().arm.toArray(), shoulderArm(0, 1.4, 5, -1), 0.05);
  expectSmooth(film.frames);
});

it('fades a barrel that is shoved into its line of sight, and does not move for it', async () => {
  const { app, film, look } = await startGame();
  // Down to the height of the barrel's top.
  await look(0, -90);
  await film.hold(['KeyD'], 0.15);
  await film.run(0.3);
  await app.page.keyboard.down('KeyW');
  const shove: Frame[] = [];
  const opacities: number[] = [];
  for (let i = 0; i < 16; i++) {
    shove.push(...(await film.step(15)));
    opacities.push(
      await app.page.evaluate(() => {
        const barrel = window.harness.state().scene.getObjectByName('barrel') as Mesh;
        return (barrel.material as Material).opacity;
      })
    );
  }
  expect((await whereIs(app, 'barrel'))[2]).toBeLessThan(-4.5);
  expect(Math.min(...opacities)).toBeLessThan(0.5);
  expect(spread(shove.map(({ arm }) => arm.z))).toBeLessThan(0.1);
});

it('aims, kicks as it fires, and locks on to the next barrel', async () => {
  const { app, film, look, tap } = await startGame();
  await app.page.mouse.down({ button: 'right' });
  await film.run(0.5);
  // The barrel is 10 ahead and 1 below the crosshair's start: up by 45 px, at 0.0015 radians each.
  await look(0, -45);
  const aimed = film.last();
  expect(aimed.fov).toBeCloseTo(35, 5);
  expectNear(aimed.arm.toArray(), shoulderArm(0, 1.4675, 2.8));
  expectNear(await app.project([0.6, 0.75, -4]), [400, 300], 10);
  await app.page.mouse.down();
  await app.page.mouse.up();
  await film.run(1.5);
  expect(await statusOf(app)).toEqual(['Barrels left: 3']);
  expectNear(film.last().position.toArray(), aimed.position.toArray());

  // A shot that blows nothing up is the kick alone: 0.14, up and back.
  const kick = (await tap('KeyF', 0.4)).map(({ position }) => position.clone().sub(aimed.position));
  const furthest = kick.sort((a, b) => b.length() - a.length())[0];
  expectNear(furthest.toArray(), [0, 0.075, 0.118], 0.02);
  await app.page.mouse.up({ button: 'right' });
  await film.run(0.5);
  expect(film.last().fov).toBeCloseTo(50, 5);
  expectSmooth(film.frames.splice(0));

  // The nearest is to the right, and a step to the side circles it.
  const barrel = new Vector3(11, 0.75, 6);
  await tap('KeyR', 2);
  const circling = await film.hold(['KeyD'], 0.5);
  expect(spread(circling.map(({ subject }) => subject.distanceTo(barrel)))).toBeLessThan(0.1);
  const [across] = await app.project(barrel.toArray());
  expect(Math.abs(across - 400)).toBeLessThan(150);
  await tap('KeyF', 0.1);
  await film.run(1.5);
  expect(await statusOf(app)).toEqual(['Barrels left: 2']);
  expect(yawOf(film.last())).toBeCloseTo(-Math.PI / 2, 0);
  expectSmooth(film.frames);
});

it('slows the game but not the mouse, and frees the mouse for its pause menu', async () => {
  const { app, film, look, tap } = await startGame();
  await app.page.keyboard.down('KeyW');
  await film.run(0.5);
  await tap('KeyT', 0.1);
  expect(travelOf(await film.run(61 / 60)).length()).toBeCloseTo(4.5 / 4, 1);
  await look(-100, 0);
  expect(yawOf(film.last())).toBeCloseTo(0.3, 3);

  await tap('KeyP', 0.1);
  await expect.poll(() => isCaptured(app)).toBe(false);
  await app.page.getByLabel('Invert look').check();
  const paused = await film.run(0.5);
  expect(paused.at(-1)!.position.distanceTo(paused[0].position)).toBeLessThan(1e-4);
  await press(app, 'Resume');
  await expect.poll(() => isCaptured(app)).toBe(true);
  expect(travelOf(await film.run(0.5)).length()).toBeGreaterThan(0.5);
  expectSmooth(film.frames);

  // What Esc does, which a test cannot send to the browser itself.
  await app.page.evaluate(() => document.exitPointerLock());
  await app.page.getByRole('dialog', { name: 'Paused' }).waitFor();
});

it('is played with two thumbs', async () => {
  const app = await openShowcase('third-person', { width: 390, height: 700, touch: true });
  const film = await startFilm(app, 'hero');
  async function tap(name: string, seconds: number) {
    await app.touch.down({ 1: await middleOf(app, 'button', name) });
    await app.touch.up(1);
    return film.run(seconds);
  }
  const [x, y] = await middleOf(app, 'group', 'Move');
  await app.touch.down({ 0: [x, y] });
  await app.touch.move({ 0: [x, y - 25] });
  const jump = await tap('Jump', 0.9);
  expect(spread(jump.map(({ subject }) => subject.y))).toBeGreaterThan(1.2);
  expect(travelOf(jump).z).toBeLessThan(-1);

  await app.touch.down({ 1: [200, 200] });
  for (const to of [215, 230]) await app.touch.move({ 1: [to, 200] }).then(() => film.run(0.2));
  await app.touch.up(1);
  expect(yawOf(film.last())).toBeCloseTo(-30 * 0.006, 2);
  await app.touch.move({ 0: [x, y + 60] });
  await film.run(0.8);
  expect(film.last().fov).toBeGreaterThan(76);
  await app.touch.up(0);

  await tap('Lock', 1.5);
  await tap('Fire', 0.1);
  await film.run(1);
  expect(await statusOf(app)).toEqual(['Barrels left: 3']);
  expectSmooth(film.frames);
});
