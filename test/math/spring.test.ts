import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createTween, seekTween, tweenSpeed } from '../../src/math/easing';
import {
  carriedDistance,
  carriedSpeed,
  springRate,
  stepSpring,
  stepSpringVector,
} from '../../src/math/spring';

it.each([1, 7, 240])('a spring at rest closes half its gap in a half-life of %i steps', (steps) => {
  const spring = { gap: 8, speed: 0 };
  for (let i = 0; i < steps; i++) stepSpring(spring, springRate(0.3), 0.3 / steps);
  expect(spring.gap).toBeCloseTo(4, 12);
});

it('a spring agrees with x″ = −2ωx′ − ω²x, integrated in small steps', () => {
  let [x, v] = [2, -30];
  for (let i = 0; i < 200_000; i++) {
    v -= (2 * 5 * v + 25 * x) * 1e-6;
    x += v * 1e-6;
  }
  const [gap, speed] = [new Vector3(0, 2, 0), new Vector3(0, -30, 0)];
  stepSpringVector(gap, speed, 5, 0.2);
  expect(gap.y).toBeCloseTo(x, 3);
  expect(speed.y).toBeCloseTo(v, 3);
});

it.each([0, 1 / 60])('a half-life of 0 arrives at once, in a frame of %f s', (dt) => {
  expect(stepSpring({ gap: 3, speed: 1 }, springRate(0), dt)).toEqual({ gap: 0, speed: 0 });
});

it('a carried speed starts at 1, goes 4/27 of its span, and is given back', () => {
  expect([carriedDistance(0, 3), carriedSpeed(0, 3)]).toEqual([0, 1]);
  expect(carriedDistance(1, 3)).toBeCloseTo(4 / 9, 12);
  expect(carriedSpeed(1, 3)).toBeCloseTo(0, 12);
  expect([carriedDistance(3, 3), carriedSpeed(3, 3)]).toEqual([0, 0]);
});

it.each([
  ['easeInOut', 0, 0],
  ['easeInOut', 1, 0.75],
  ['easeOut', 0, 1],
  ['linear', 2, 0],
] as const)('a 2 s %s tween, after %i s, has the speed %f', (ease, elapsed, speed) => {
  const tween = createTween(2, ease);
  seekTween(tween, elapsed);
  expect(tweenSpeed(tween)).toBeCloseTo(speed, 5);
});
