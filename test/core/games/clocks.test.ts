import fc from 'fast-check';
import * as kit from 'koota-camera/core';
import { Object3D, Quaternion } from 'three';
import { expect, it } from 'vitest';
import { createScene } from '../../support/scene';
import { createGame, EVERY_PART } from './every-part';

const drag = (scene, dx: number) => scene.input({ deltaX: dx, deltaY: dx / 4, isDragging: true });

/** The turn after a drag over a game that stands still, and what more comes once time runs again. */
function dragAt(setup, timeScale: number, dx: number) {
  const game = createGame(setup, { phase: 1 });
  game.step(1);
  const start = game.camera.quaternion.clone();
  game.setView({ timeScale });
  game.step(20, 1 / 60, () => drag(game, dx));
  game.input({ isDragging: false });
  game.step(60, 0.1);
  const turned = game.camera.quaternion.clone();
  game.setView({ timeScale: 1 });
  game.step(10, 0.1);
  const later = game.camera.quaternion.angleTo(turned);
  game.destroy();
  return { turned, angle: turned.angleTo(start), later };
}

const STEERED = [
  'orbit',
  'orbit by axis',
  'orbit with smoothing',
  'first person',
  'moving composer',
  'auto-fit',
  'surface navigation',
  'fades',
  'top-down in xy',
];
const steered = EVERY_PART.filter(([name]) =>
  [...STEERED, 'group framing', 'collision', 'FpsControlsState'].includes(name)
);
steered.push(['turning composer', (game) => game.entity.add(kit.ScreenComposerState)]);
steered.push(['rotation smoothing', (game) => game.setView({ rotationHalfLife: 0.2 })]);

it.each(steered)(
  '%s: a drag turns the view equally at 1, 0.1 and 0, with nothing saved up',
  (_name, setup) =>
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 9 }), (dx) => {
        const usual = dragAt(setup, 1, dx);
        expect(usual.angle).toBeGreaterThan(0.05);
        for (const timeScale of [0.1, 0]) {
          const { turned, later } = dragAt(setup, timeScale, dx);
          expect(turned.angleTo(usual.turned)).toBeLessThan(0.01);
          expect(later).toBeLessThan(0.01);
        }
      }),
      { seed: 17, numRuns: 2 }
    )
);

it('in slow motion a smoothed orbit shows a drag frame for frame as at full speed', () => {
  const [usual, slow] = [1, 0.1].map((timeScale) =>
    createScene({ view: { target: [0, 0, 0], positionHalfLife: 0.2, timeScale } })
  );
  for (let frame = 0; frame < 30; frame++) {
    for (const scene of [usual, slow]) scene.step(1, 1 / 60, () => drag(scene, 5));
    expect(slow.camera.position.distanceTo(usual.camera.position)).toBeLessThan(1e-4);
  }
});

it('at 0 a move and a blend take their real time, and following waits', async () => {
  const target = new Object3D();
  const scene = createScene({ view: { target, timeScale: 0 }, orbit: { followHalfLife: 0.1 } });
  scene.step();
  target.position.x = 4;
  const move = scene.handle.dollyTo(9, { duration: 0.5 });
  scene.run(0.55);
  expect(await move).toBe('arrived');
  expect(scene.handle.focus.x).toBe(0);

  scene.addShot({ position: [1, 2, 3], blend: { duration: 0.5 } });
  scene.run(0.55);
  expect(scene.camera.position.toArray()).toEqual([1, 2, 3]);
  expect(scene.camera.quaternion.angleTo(new Quaternion())).toBe(0);
});

it.each([
  [{}, 0.1, 0.1],
  [{ maxDelta: 0.25, timeScale: 0.5 }, 0.25, 0.125],
  [{ maxDelta: 1 }, 0.4, 0.4],
  [{ maxDelta: 0.02 }, 0.02, 0.02],
])('with %o a frame of 0.4 s is %f real seconds and %f of the game', (view, realDt, dt) => {
  const { handle, step } = createScene({ view });
  const seen: number[] = [];
  handle.addBehavior('clock', { update: (ctx) => void seen.push(ctx.realDt, ctx.dt) });
  step(1, 0.4);
  expect(seen).toEqual([realDt, dt]);
});

it.each([
  { timeScale: -1 },
  { timeScale: NaN },
  { maxDelta: 0 },
  { forward: 'z' },
  { upHalfLife: -1 },
])('refuses %o by name', (options) =>
  expect(() => createScene().setView(options)).toThrow(Object.keys(options)[0])
);
