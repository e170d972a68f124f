// Critical damping, in closed form: the quickest approach that starts gently and never swings.
import type { Vector3 } from 'three';

/** From rest, half the gap is closed when rate × time reaches this: the root of (1 + x)·e^−x = ½. */
const HALF_WAY = 1.6783469900166605;

/** How far a value is from its goal, and how fast that changes in a second. */
export interface Spring {
  gap: number;
  speed: number;
}

const component: Spring = { gap: 0, speed: 0 };

/** The rate, per second, at which a spring at rest closes half its gap in `halfLife` seconds. */
export function springRate(halfLife: number): number {
  return HALF_WAY / halfLife;
}

/** Runs a spring for `dt` seconds. An infinite rate arrives at once. */
export function stepSpring(spring: Spring, rate: number, dt: number): Spring {
  const kept = Math.exp(-rate * dt);
  const push = (spring.speed + rate * spring.gap) * dt;
  spring.gap = kept > 0 ? (spring.gap + push) * kept : 0;
  spring.speed = kept > 0 ? (spring.speed - rate * push) * kept : 0;
  return spring;
}

/** `stepSpring` for a gap and a speed that are vectors. It changes both. */
export function stepSpringVector(gap: Vector3, speed: Vector3, rate: number, dt: number): void {
  for (let i = 0; i < 3; i++) {
    component.gap = gap.getComponent(i);
    component.speed = speed.getComponent(i);
    stepSpring(component, rate, dt);
    gap.setComponent(i, component.gap);
    speed.setComponent(i, component.speed);
  }
}

/**
 * How far a speed of 1 has carried after `elapsed` seconds, if it must be given back, and at rest,
 * by `span` seconds. Add it to an eased path, times the speed that the path takes over.
 */
export function carriedDistance(elapsed: number, span: number): number {
  return elapsed < span ? elapsed * (1 - elapsed / span) ** 2 : 0;
}

/** The rate of change of `carriedDistance`: 1 at first, and 0 from `span` on. */
export function carriedSpeed(elapsed: number, span: number): number {
  return elapsed < span ? (1 - elapsed / span) * (1 - (3 * elapsed) / span) : 0;
}
