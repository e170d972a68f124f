import { Vector3 } from 'three';
import { Damper } from '../math/damping';
import { setDamper } from '../math/set-damper';
import { steerAxis, type Axis } from './axis';
import type { Orbit } from './orbit';
import { keepPanInBounds } from './orbit-pan';

const damper = new Damper();
const step = new Vector3();

/** Ends a flick and a tumble that are still easing. With `isCaught`, what they moved stops dead. */
export function stopCoasting({ coast, spin }: Orbit, isCaught: boolean = false): void {
  if (isCaught) for (const axis of coast.axes) if (!axis.move) axis.goal = axis.value;
  if (!isCaught) for (const axis of spin) axis.goal = axis.ramp = 0;
  coast.axes.length = 0;
}

/** Has each axis go on by the matching part of `speed`, which halves every `inertia` seconds. */
export function startCoasting({ coast, options }: Orbit, axes: Axis[], speed: Vector3): void {
  coast.axes.length = 0;
  coast.axes.push(...axes);
  coast.left.copy(speed).multiplyScalar(options.inertia! / Math.LN2);
}

/** One frame of a flick. It ends once what is left is under an `angle`, or a `distance` of pan. */
export function coastOrbit(orbit: Orbit, angle: number, distance: number): void {
  const { coast, frame, options } = orbit;
  const { axes, left } = coast;
  if (axes.length === 0) return;
  const isPan = axes[0] === orbit.pan[0];
  const isBarred = frame.snap || frame.reducedMotion || !options.enabled || !options.inertia;
  // A pan that snaps back would go out only to return.
  if (isBarred || (isPan && frame.snapsBack)) return void (axes.length = 0);
  const isLast = left.length() < (isPan ? distance : angle);
  const kept = isLast ? 0 : setDamper(damper, options.inertia!, frame.dt).kept;
  step.copy(left).multiplyScalar(1 - kept);
  left.sub(step);
  if (isPan) keepPanInBounds(orbit, step);
  for (let i = 0; i < axes.length; i++) steerAxis(axes[i], step.getComponent(i), true);
  orbit.idleTime = 0;
  if (isLast) axes.length = 0;
}
