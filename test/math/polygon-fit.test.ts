import fc from 'fast-check';
import { Box2, Vector2 } from 'three';
import { expect, it } from 'vitest';
import { findCrossing, PolygonFit } from '../../src/math/polygon-fit';
import { findRoute } from '../../src/math/polygon-route';
import { isInPolygon, seededStar } from '../core/collision/outlines';

const outline = (...numbers: number[]) =>
  numbers.flatMap((x, i) => (i % 2 ? [] : [new Vector2(x, numbers[i + 1])]));

function fitOf(points: Vector2[], x: number, y: number) {
  const fit = new PolygonFit(points);
  fit.slack = 1e-8;
  fit.half.set(x, y);
  return fit;
}

it('finds a place for the rectangle that no place on a grid beats', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1e6, max: 2e9 }), (seed) => {
      const { points, random } = seededStar(seed);
      const half = new Vector2(random(0.2, 3), random(0.2, 3));
      const fits = (centre: Vector2, shrink: number) => {
        const box = new Box2(centre.clone().sub(half), centre.clone().add(half));
        return isInPolygon(points, box.expandByScalar(-shrink));
      };
      const wanted = new Vector2(random(-12, 12), random(-12, 12));
      const found = wanted.clone();
      const isFound = fitOf(points, half.x, half.y).moveInside(found);
      if (isFound) expect(fits(found, 1e-6)).toBe(true);
      const best = isFound ? found.distanceTo(wanted) : Infinity;
      for (let i = 0; i < 2500; i++) {
        const other = new Vector2((i % 50) * 0.4 - 10, Math.floor(i / 50) * 0.4 - 10);
        if (other.distanceTo(wanted) < best - 1e-6 && fits(other, 0)) return false;
      }
      return true;
    }),
    { seed: 5, numRuns: 150 }
  );
});

it('routes round a notch, and not through a gap that is too small', () => {
  const u = outline(0, 0, 12, 0, 12, 10, 8, 10, 8, 3, 4, 3, 4, 10, 0, 10);
  const [from, to] = outline(3, 8, 9, 8);
  // Down 6, across 6, up 6.
  expect(findRoute(fitOf(u, 1, 1), from, to)?.remaining).toBeCloseTo(18, 6);
  expect(findRoute(fitOf(u, 1, 1.6), from, to)).toBeNull();
});

it('finds edges that cross or touch, and lets straight runs be', () => {
  expect(findCrossing(outline(0, 0, 2, 2, 2, 0, 0, 2))).toEqual([0, 2]);
  expect(findCrossing(outline(0, 0, 4, 0, 4, 4, 2, 0, 0, 4))).toEqual([0, 2]);
  expect(findCrossing(outline(0, 0, 1, 0, 2, 0, 3, 0, 3, 3))).toBeNull();
});
