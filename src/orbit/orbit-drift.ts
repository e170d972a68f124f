import { readHeading, type Heading } from '../math/aim';
import { wrapAngle } from '../math/angles';
import { Damper } from '../math/damping';
import { setDamper } from '../math/set-damper';
import { steerAxis } from './axis';
import type { Orbit } from './orbit';

/** Seconds without input before `recenter` acts, unless it is a number. */
const IDLE_SECONDS = 2;

const heading: Heading = { yaw: 0, pitch: 0 };
const damper = new Damper();

/** Turns the orbit while nobody does: `autoRotate`, or else `recenter`. True while it waits to. */
export function driftOrbit(orbit: Orbit): boolean {
  const { frame, options, theta } = orbit;
  const { autoRotate, recenter } = options;
  if ((!autoRotate && recenter === false) || frame.reducedMotion) return false;
  if (orbit.moves.length > 0) orbit.idleTime = 0;
  const recenterDelay = typeof recenter === 'number' ? recenter : IDLE_SECONDS;
  const delay = autoRotate ? options.autoRotateDelay! : recenterDelay;
  // Only the part of this frame that lies past the delay counts.
  const dt = Math.min(frame.dt, orbit.idleTime + frame.dt - delay);
  if (dt <= 0 || frame.isInGesture || orbit.moves.length > 0) {
    orbit.recenterYaw = NaN;
    return true;
  }
  if (autoRotate) steerAxis(theta, options.autoRotateSpeed * dt, true);
  else if (frame.target.found) {
    const { yaw } = readHeading(frame.target.rotation, frame.upRotation, heading);
    const followDt = dt * (frame.followDt / frame.dt);
    const ramp = wrapAngle(frame.snap ? 0 : yaw - orbit.recenterYaw || 0);
    const gap = wrapAngle(yaw - theta.goal);
    orbit.recenterYaw = yaw;
    const { kept, lag } = setDamper(damper, options.recenterHalfLife, followDt);
    if (Math.abs(gap) > 1e-5) steerAxis(theta, gap - (gap - ramp) * kept - ramp * lag, true);
  }
  return false;
}
