// A limit that the user gave holds. A default one yields to the user's other values.
import { nearestTurn, TAU } from '../math/angles';
import type { Axis } from './axis';
import type { LimitName, Orbit } from './orbit';
import type { OrbitOptions } from './orbit-options';
import { ORBIT_DEFAULTS } from './orbit-values';

const span = (values: number[]): number[] => [Math.min(...values), Math.max(...values)];

/** Makes the default limits take in a start value that the user gave. */
export function admitStart({ starts }: Orbit, name: 'phi' | 'radius', value: number): void {
  starts[name] = span([...starts[name], value]);
}

/** Makes the default limits take in these radii, until `reach` is replaced. */
export function extendReach(orbit: Orbit, ...radii: number[]): void {
  orbit.reach = span([...orbit.reach, ...radii]);
  refreshLimits(orbit);
}

/** Applies the limits among `changes`; `undefined` restores the default. */
export function setLimits(orbit: Orbit, changes: Partial<OrbitOptions>): void {
  const { limits, defaultLimits } = orbit;
  for (const name of Object.keys(limits) as LimitName[]) {
    const value = changes[name];
    if (value !== undefined) {
      limits[name] = value;
      defaultLimits[name] = NaN;
    } else if (name in changes && Number.isNaN(defaultLimits[name])) {
      limits[name] = defaultLimits[name] = ORBIT_DEFAULTS[name];
    }
  }
  refreshLimits(orbit);
}

/** Works out the default limits again. */
export function refreshLimits(orbit: Orbit): void {
  yieldDefaults(orbit, 'phi', orbit.options.tumble ? [0, Math.PI] : orbit.starts.phi, Math.PI);
  yieldDefaults(orbit, 'radius', [...orbit.starts.radius, ...orbit.reach], Infinity);
  limitAxes(orbit);
  orbit.haveLimitsChanged = true;
}

/** Passes the limits on to the axes. */
export function limitAxes({ limits, theta, phi, radius, zoom }: Orbit): void {
  // The outer bounds keep any amount of input finite.
  limitAxis(phi, limits.phiMin, limits.phiMax, 0, Math.PI);
  limitAxis(radius, limits.radiusMin, limits.radiusMax, 0, 1e15);
  limitAxis(zoom, limits.zoomMin, limits.zoomMax, 1e-9, 1e9);
  const { min, max } = theta;
  limitAxis(theta, limits.thetaMin, limits.thetaMax, -Infinity, Infinity);
  if (theta.max < theta.min) theta.max += TAU * Math.ceil((theta.min - theta.max) / TAU);
  if ((min === theta.min && max === theta.max) || !Number.isFinite(theta.max - theta.min)) return;
  // Whole turns bring θ between its new limits, and the camera does not move.
  const turns = nearestTurn(theta.value, theta.value, theta.min, theta.max) - theta.value;
  theta.value += turns;
  theta.goal += turns;
  theta.start += turns;
  theta.shown += turns;
}

/** A limit that is NaN counts as none. */
function limitAxis(axis: Axis, min: number, max: number, floor: number, ceiling: number): void {
  axis.min = min > floor ? min : floor;
  axis.max = max < ceiling ? max : ceiling;
}

function yieldDefaults(
  { limits, defaultLimits }: Orbit,
  name: 'phi' | 'radius',
  values: readonly number[],
  ceiling: number
): void {
  const minName = `${name}Min` as const;
  const maxName = `${name}Max` as const;
  const min = limits[minName];
  const max = limits[maxName];
  const isMinGiven = min !== defaultLimits[minName];
  const isMaxGiven = max !== defaultLimits[maxName];
  // A given limit that passes the opposite default pushes it on, to leave room to move.
  if (!isMinGiven) {
    const low = Math.min(ORBIT_DEFAULTS[minName], ...values);
    limits[minName] = defaultLimits[minName] = isMaxGiven && max <= low ? max / 4 : low;
  }
  if (!isMaxGiven) {
    const high = Math.max(ORBIT_DEFAULTS[maxName], ...values);
    const pushed = Math.min(min * 4, ceiling);
    limits[maxName] = defaultLimits[maxName] = isMinGiven && min >= high ? pushed : high;
  }
}
