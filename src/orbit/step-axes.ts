import { Vector3 } from 'three';
import type { Damper } from '../math/damping';
import { easeAxis, isStill, readAxes, type Axis } from './axis';
import type { Orbit } from './orbit';
import { moveAxis, rateOf } from './step-move';

const goal = new Vector3();
const part = new Vector3();

const isIdle = (axis: Axis): boolean => !axis.move && isStill(axis);
const isDriven = ({ ramp, move }: Axis): boolean => ramp !== 0 || !!move?.tween;

/** One frame of an axis, by its move or by easing. It arrives from within `tolerance`. */
export function stepAxis(orbit: Orbit, axis: Axis, tolerance: number, goalDamper?: Damper): void {
  if (axis.move) moveAxis(orbit, axis, tolerance);
  else easeAxis(axis, orbit.damper, tolerance, goalDamper);
}

/** The same for the three axes of a point. They arrive as one, so the world's axes make no difference. */
export function stepPoint(
  orbit: Orbit,
  axes: Axis[],
  tolerance: number,
  goalDamper?: Damper
): void {
  if (!goalDamper && axes.every(isIdle)) return;
  const mayArrive = !axes.some(isDriven);
  const isBack = goalDamper && readAxes(axes, 'goal', goal).length() < tolerance;
  for (let i = 0; i < 3; i++) {
    stepAxis(orbit, axes[i], 0, goalDamper);
    if (isBack && !axes[i].move) axes[i].goal = 0;
  }
  const gap = readAxes(axes, 'value', part).distanceTo(readAxes(axes, 'goal', goal));
  const speed = readAxes(axes, 'speed', part).length();
  if (!mayArrive || gap >= tolerance || speed > tolerance * rateOf(orbit)) return;
  for (let i = 0; i < 3; i++) {
    axes[i].shown = axes[i].value = axes[i].goal;
    axes[i].speed = 0;
  }
}
