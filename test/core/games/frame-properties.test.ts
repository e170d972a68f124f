import fc from 'fast-check';
import * as kit from 'koota-camera/core';
import { Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import take from '../../fixtures/take-v1.json';
import {
  createGame,
  EVERY_PART,
  IN_WORLD_AXES,
  SCALED,
  type Setup,
  type Variant,
} from './every-part';

const FRAMES = 72;
const RUNS = { seed: 17, numRuns: 4, endOnFailure: true, includeErrorInReport: true };
const between = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: min * 1000, max: max * 1000 })).map((n) => n / 1000);
const vector = (size: number) =>
  fc.tuple(...[0, 1, 2].map(() => between(-size, size))).map((at) => new Vector3(...at));
const direction = vector(1).map((at) => at.normalize());
const phase = between(0, 20);

function film(setup: Setup, variant: Variant, during?: (game, frame: number) => void) {
  const game = createGame(setup, variant);
  const pictures: number[][] = [];
  game.step(1, 1 / 60 / (variant.timeScale ?? 1));
  for (let frame = 0; frame < FRAMES; frame++) {
    game.walk(1 / 60);
    during?.(game, frame);
    game.step(1, 1 / 60 / (variant.timeScale ?? 1));
    pictures.push(game.picture());
  }
  game.destroy();
  return pictures;
}

function expectSameFilm(got: number[][], wanted: number[][]) {
  expect(wanted[0], 'the camera moves').not.toEqual(wanted.at(-1));
  got.forEach((picture, frame) => {
    const error = Math.max(...picture.map((value, i) => Math.abs(value - wanted[frame][i])));
    expect(error, `frame ${frame}`).toBeLessThan(1e-6);
  });
}

describe.each(EVERY_PART)('%s', (name, setup) => {
  const isByUpFrom = name in IN_WORLD_AXES ? fc.constant(true) : fc.boolean();

  it('gives the same picture when the scene and up are turned together', () =>
    fc.assert(
      fc.property(phase, direction, isByUpFrom, (phase, up, byUpFrom) =>
        expectSameFilm(film(setup, { phase, up, byUpFrom }), film(setup, { phase }))
      ),
      RUNS
    ));

  it('gives the same picture with a warp in mid-motion as with none', () =>
    fc.assert(
      fc.property(
        fc.record({ phase, offset: vector(500), axis: direction, angle: between(-3, 3) }),
        fc.integer({ min: 10, max: 45 }),
        fc.boolean(),
        ({ phase, offset, axis, angle }, when, isCameraFirst) => {
          const rotation = new Quaternion().setFromAxisAngle(axis, angle);
          const warped = film(setup, { phase }, (game, frame) => {
            if (frame === when) game.warp(offset, rotation, isCameraFirst);
            if (frame === when + 9) game.warp(offset.clone().negate(), new Quaternion(), false);
          });
          expectSameFilm(warped, film(setup, { phase }));
        }
      ),
      RUNS
    ));

  it('gives the same picture whichever way the model faces, once it is told', () =>
    fc.assert(
      fc.property(phase, (phase) => {
        const wanted = film(setup, { phase });
        for (const forward of ['+z', '+x', '-x'] as const) {
          // The enemy has no model, and faces −Z.
          const game = (made) => {
            made.enemy.quaternion.copy(made.player.quaternion);
            setup(made);
          };
          expectSameFilm(film(game, { phase, forward }), wanted);
        }
      }),
      { ...RUNS, numRuns: 2 }
    ));
});

// A take is a path in the world, so it is neither turned nor warped.
const playing = (game) => game.addShot({}, kit.TakeRigState({ take: JSON.stringify(take) }));

it.each(Object.entries({ ...SCALED, take: playing }))(
  '%s at half speed takes twice as long over the same',
  (_name, setup) =>
    fc.assert(
      fc.property(phase, fc.constantFrom(0.5, 0.5, 0.2, 2), (phase, timeScale) =>
        expectSameFilm(film(setup, { phase, timeScale }), film(setup, { phase }))
      ),
      RUNS
    )
);

it('leaves out no part that the package exports', () => {
  const missing = new Set(Object.keys(kit).filter((name) => /^[A-Z]\w+State$/.test(name)));
  expect(missing.size).toBeGreaterThan(25);
  for (const setup of [...EVERY_PART.map(([, setup]) => setup), playing]) {
    const game = createGame(setup, { phase: 0 });
    for (const name of missing) if (game.world.queryFirst(kit[name])) missing.delete(name);
    game.destroy();
  }
  expect([...missing]).toEqual([]);
});
