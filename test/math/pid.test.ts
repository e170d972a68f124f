import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createPid, INTEGRAL_MAX, stepPid, type PidGains } from '../../src/math/pid';
import { between, SEEDED } from './scenes';

/** The error after each frame, for a goal that moves along x. */
function errors(
  gains: Partial<PidGains>,
  dt: number,
  frames: number,
  goalAt: (t: number) => number
) {
  const pid = createPid();
  const all = { kp: 0, ki: 0, kd: 0, maxOffset: Infinity, ...gains };
  return Array.from({ length: frames }, (_, i) => {
    const goal = new Vector3(goalAt((i + 1) * dt), 0, 0);
    stepPid(pid, goal, all, dt);
    return goal.x - pid.position.x;
  });
}

it.each([
  ['critically damped', { kp: 25, kd: 10 }, (t: number) => t * Math.exp(-5 * t)],
  ['undamped', { kp: 25 }, (t: number) => Math.sin(5 * t) / 5],
  ['only damped', { kd: 4 }, (t: number) => (1 - Math.exp(-4 * t)) / 4],
  ['with no gains', {}, (t: number) => t],
  // (s + 2)³, so the integral is t²·e^(−2t)/2.
  ['with a triple root', { kp: 12, ki: 8, kd: 6 }, (t: number) => (t - t * t) * Math.exp(-2 * t)],
])('matches the closed form %s, at any frame time', (_, gains, expected) => {
  for (const dt of [0.001, 1 / 60, 0.3]) {
    errors(gains, dt, 8, (t) => t).forEach((error, i) => {
      expect(error).toBeCloseTo(expected((i + 1) * dt), 11);
    });
  }
});

it('keeps the slow mode of a very overdamped pull', () => {
  const pid = createPid();
  pid.position.x = 1;
  stepPid(pid, new Vector3(), { kp: 1e9, ki: 0, kd: 1e9, maxOffset: Infinity }, 1);
  expect(pid.position.x).toBeCloseTo(Math.exp(-1), 6);
});

it('never swings wider than it began, whatever the gains and frame time', () => {
  const gain = fc.oneof(
    fc.constant(0),
    between(-3, 14).map((power) => 10 ** power)
  );
  fc.assert(
    fc.property(gain, gain, gain, between(0.001, 60), (kp, ki, kd, dt) => {
      const pid = createPid();
      pid.position.x = 1;
      for (let i = 0; i < 100; i++) {
        stepPid(pid, new Vector3(), { kp, ki, kd, maxOffset: Infinity }, dt);
        if (!(Math.abs(pid.position.x) <= 1.5)) return false;
      }
      return true;
    }),
    SEEDED
  );
});

it('bounds the integral', () => {
  const pid = createPid();
  const gains = { kp: 0.01, ki: 1e-6, kd: 0.01, maxOffset: Infinity };
  for (let i = 1; i < 100; i++) stepPid(pid, new Vector3(1000 * i, 0, 0), gains, 0.1);
  expect(pid.integral.length()).toBeCloseTo(INTEGRAL_MAX, 6);
});

it('meets maxOffset the same way at 30 and 240 Hz', () => {
  const gains = { kp: 12, kd: 0.3, maxOffset: 2 };
  const slow = errors(gains, 1 / 30, 90, (t) => 30 * t);
  const fast = errors(gains, 1 / 240, 720, (t) => 30 * t);
  expect(Math.max(...fast.map(Math.abs))).toBeCloseTo(2, 9);
  slow.forEach((error, i) => expect(error).toBeCloseTo(fast[8 * i + 7], 6));
});

it('comes to an exact rest, and holds for a frame of no time', () => {
  const pid = createPid();
  const gains = { kp: 720, ki: 0, kd: 54, maxOffset: Infinity };
  const goal = new Vector3(1, 2, 3);
  expect(stepPid(pid, goal, gains, 0)).toBe(true);
  expect(pid.position.length()).toBe(0);
  const moving = Array.from({ length: 120 }, () => stepPid(pid, goal, gains, 1 / 60));
  expect([moving[0], moving[119]]).toEqual([true, false]);
  expect(pid.position).toEqual(goal);
});
