import fc from 'fast-check';
import { Box2, Vector2 } from 'three';
import { expect, it } from 'vitest';
import { Footprint, PolygonConfiner } from '../../../src/parts/collision/polygon-confiner';
import { isInPolygon, seededStar } from './outlines';

const outline = (...numbers: number[]) =>
  numbers.flatMap((x, i) => (i % 2 ? [] : [new Vector2(x, numbers[i + 1])]));
const U = outline(0, 0, 30, 0, 30, 20, 20, 20, 20, 8, 10, 8, 10, 20, 0, 20);

function confinerOf(points: Vector2[], halfX = 0, halfY = 0, dt = 1 / 60) {
  const confiner = new PolygonConfiner(points);
  const view = new Footprint();
  view.half.set(halfX, halfY);
  const step = (x: number, y: number) => {
    view.center.set(x, y);
    confiner.confine(view, 0.2, dt);
    return view.center.clone();
  };
  const isInside = () => {
    const half = view.half.clone().subScalar(1e-5).clampScalar(0, Infinity);
    return isInPolygon(points, new Box2(view.center.clone().sub(half), half.add(view.center)));
  };
  return { confiner, view, step, isInside };
}

const near = (x: number, y: number) => ({ x: expect.closeTo(x, 4), y: expect.closeTo(y, 4) });

it('takes the nearest place, and leaves a free camera exactly where it is', () => {
  expect(confinerOf(U).step(14, 15)).toEqual(near(10, 15));
  expect(confinerOf(U, 3, 2).step(14, 15)).toEqual(near(7, 15));
  expect(confinerOf(U, 3, 2).step(-9, 50)).toEqual(near(3, 18));
  const { step } = confinerOf(U, 3, 2);
  for (let x = 3.1; x < 27; x += 0.37) expect(step(x, 4.1).toArray()).toEqual([x, 4.1]);
});

it.each([
  [0, 0],
  [3, 2],
  [5, 4],
])('crosses a notch by going round it, with a view of %d by %d each way', (x, y) => {
  const { step, isInside, confiner } = confinerOf(U, x, y);
  let last = step(5, 15);
  for (let frame = 0; frame < 600; frame++) {
    const now = step(Math.min(25, 5 + frame * 0.1), 15);
    // The nearest place leaps 10 or more.
    expect(now.distanceTo(last)).toBeLessThan(1.2);
    expect(isInside()).toBe(true);
    last = now;
  }
  expect(last).toEqual(near(25, 15));
  expect(confiner.isSettling).toBe(false);
});

it('glides alike at 30 and 240 Hz', () => {
  const [slow, fast] = [30, 240].map((fps) => {
    const { step } = confinerOf(U, 3, 2, 1 / fps);
    step(14.9999, 15);
    return Array.from({ length: fps / 2 }, () => step(15.0001, 15)).at(-1)!;
  });
  expect(slow.y).toBeCloseTo(6, 4);
  expect(slow.distanceTo(fast)).toBeLessThan(1e-3);
});

it('centres a view that is larger than the level, on that axis alone', () => {
  expect(confinerOf(U, 4, 11).step(1, 1)).toEqual(near(4, 10));
  expect(confinerOf(U, 16, 11).step(1, 1)).toEqual(near(15, 10));
});

it('follows into a passage lower than the view, centred in it, and out again', () => {
  const rooms = outline(
    0,
    0,
    20,
    0,
    20,
    8,
    50,
    8,
    50,
    0,
    70,
    0,
    70,
    20,
    50,
    20,
    50,
    11,
    20,
    11,
    20,
    20,
    0,
    20
  );
  const { step } = confinerOf(rooms, 4, 3);
  let last = step(10, 9);
  for (let frame = 1; frame <= 1000; frame++) {
    const now = step(10 + frame * 0.05, 9);
    expect(now.distanceTo(last)).toBeLessThan(0.3);
    if (frame === 600) expect(now).toEqual(near(40, 9.5));
    last = now;
  }
  expect(last).toEqual(near(60, 9));
});

it('stays inside in every frame of a zoom in a wedge', () => {
  const { step, view, isInside } = confinerOf(outline(0, 0, 60, -15, 60, 15), 1, 0.5);
  for (let frame = 0; frame < 90; frame++) {
    view.half.multiplyScalar(1.02);
    step(0, 0);
    expect(isInside()).toBe(true);
  }
});

it('never leaves a random concave polygon and never jumps, wherever the target wanders', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1e6, max: 2e9 }), fc.boolean(), (seed, hasSize) => {
      const { points, random } = seededStar(seed);
      const { step, isInside } = confinerOf(points, hasSize ? 0.4 : 0, hasSize ? 0.25 : 0);
      const wanted = new Vector2();
      let last = step(0, 0);
      for (let leg = 0; leg < 5; leg++) {
        const stride = new Vector2(random(-13, 13), random(-13, 13)).sub(wanted).divideScalar(150);
        for (let frame = 0; frame < 150; frame++) {
          const now = step(...wanted.add(stride).toArray());
          if (!isInside() || now.distanceTo(last) > stride.length() + 0.6) return false;
          last = now;
        }
      }
      return true;
    }),
    { seed: 5, numRuns: 80 }
  );
});
