import { readHeading, type Heading } from '../../math/aim';
import { TAU } from '../../math/angles';
import type { Orbit } from './orbit';

/** Seconds without input before the orbit moves by itself. */
const IDLE_SECONDS = 2;

const heading: Heading = { yaw: 0, pitch: 0 };
const idleFrame = { dt: 0, snap: false };

/** Turns the orbit while nobody does: `autoRotate`, or else `recenter`. */
export function driftOrbit(orbit: Orbit): void {
  const { shot, options, theta } = orbit;
  const { view, target } = shot;
  if (view.reducedMotion) return;
  if (orbit.moves.length > 0) orbit.idleTime = 0;
  const { autoRotate, recenter } = options;
  const delay = autoRotate || typeof recenter !== 'number' ? IDLE_SECONDS : recenter;
  // Only the part of this frame that lies past the delay counts.
  idleFrame.dt = Math.min(shot.dt, orbit.idleTime + shot.dt - delay);
  if (idleFrame.dt <= 0 || (shot.isLive && view.isInGesture) || orbit.moves.length > 0) {
    orbit.recenterYaw = NaN;
    shot.keepAwake();
    return;
  }
  if (autoRotate) theta.push = options.autoRotateSpeed * idleFrame.dt;
  else if (target.found) {
    const { yaw } = readHeading(target.rotation, view.upRotation, heading);
    const swing = shot.snap ? 0 : yaw - orbit.recenterYaw || 0;
    const ramp = swing - TAU * Math.round(swing / TAU);
    const turn = yaw - theta.goal;
    orbit.recenterYaw = yaw;
    const gap = turn - TAU * Math.round(turn / TAU);
    orbit.recenterDamper.halfLife = options.recenterHalfLife;
    const { kept, lag } = orbit.recenterDamper.prepare(idleFrame);
    if (Math.abs(gap) > 1e-5) theta.push = gap - (gap - ramp) * kept - ramp * lag;
  }
  theta.steer(true);
}
