import { CatmullRomCurve3, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { Rail } from '../../src/math/rail';
import { seeded } from '../core/collision/shapes';

/** Unevenly spaced points that turn sharply, with one that is repeated. */
function wander(count: number, closed: boolean) {
  const random = seeded(1357911);
  const points = Array.from({ length: count }, (_, i) =>
    new Vector3().setFromCylindricalCoords(
      random(28, 32),
      ((i + random(-2, 2)) / count) * 2 * Math.PI,
      random(-1, 1)
    )
  );
  points.splice(50, 0, points[50], points[50], points[50]);
  return new CatmullRomCurve3(points, closed);
}

describe.each([false, true])('a long rail, closed: %s', (closed) => {
  const curve = wander(200, closed);
  curve.arcLengthDivisions = 100_000;
  const length = curve.getLength();

  it('has three.js’s length and places, and an even pace', () => {
    const rail = new Rail(curve);
    expect(rail.isClosed).toBe(closed);
    expect(Math.abs(rail.length / length - 1)).toBeLessThan(1e-4);
    const [here, next] = [new Vector3(), new Vector3()];
    for (let i = 0; i < 500; i++) {
      const share = (i * 0.618034) % 1;
      rail.read(share * rail.length, here);
      expect(here.distanceTo(curve.getPointAt(share))).toBeLessThan(length * 1e-4);
      const pace = rail.read(share * rail.length + 1e-5, next).distanceTo(here) / 1e-5;
      expect(Math.abs(pace - 1)).toBeLessThan(0.005);
    }
  });

  it('finds the place that brute force does', () => {
    const [rail, random, samples] = [new Rail(curve), seeded(97531), curve.getPoints(40_000)];
    for (let i = 0; i < 30; i++) {
      const target = curve.getPoint(random(0, 1)).add(new Vector3(0, random(-9, 9), random(-9, 9)));
      const nearest = { along: NaN, gap: NaN };
      rail.findNearest(target, nearest);
      const least = samples.reduce((gap, each) => Math.min(gap, each.distanceTo(target)), Infinity);
      expect(rail.read(nearest.along, new Vector3()).distanceTo(target)).toBeLessThan(least + 0.02);
    }
  });
});

it('cuts a rail of 5,000 points only where it is read, and keeps its own copy of them', () => {
  const points = Array.from({ length: 5000 }, (_, i) => new Vector3(i, 0, 0));
  const getPoint = vi.spyOn(CatmullRomCurve3.prototype, 'getPoint');
  const rail = new Rail(new CatmullRomCurve3(points));
  for (const point of points) point.y = 9;
  const nearest = { along: NaN, gap: NaN };
  // A first search, and then a leap to the far end.
  for (const x of [4000.25, 10.5]) {
    rail.findNearest(new Vector3(x, 2, 0), nearest);
    expect(nearest.along).toBeCloseTo(x, 6);
    expect(rail.read(x, new Vector3()).distanceTo(new Vector3(x, 0, 0))).toBeLessThan(1e-6);
  }
  const calls = getPoint.mock.calls.length;
  getPoint.mockRestore();
  expect(calls).toBeLessThan(5000 * 7);
});
