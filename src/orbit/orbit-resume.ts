import { jumpAxis } from './axis';
import type { Orbit } from './orbit';
import { refreshLimits } from './orbit-limits';
import { startOrbit } from './orbit-start';

/** Puts a new orbit where `former` was heading, with the limits and the home that it had by then. */
export function resumeOrbit(orbit: Orbit, former: Orbit): void {
  if (!former.hasStarted) return;
  startOrbit(orbit);
  for (const key of ['limits', 'defaultLimits', 'starts', 'home'] as const) {
    Object.assign(orbit[key], former[key]);
  }
  orbit.reach = former.reach;
  orbit.model = former.model;
  orbit.idleTime = former.idleTime;
  refreshLimits(orbit);
  orbit.axes.forEach((axis, i) => jumpAxis(axis, former.axes[i].goal));
}
