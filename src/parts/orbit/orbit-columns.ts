import { jumpAxis } from '../../orbit/axis';
import type { LimitName, Orbit } from '../../orbit/orbit';
import { limitAxes } from '../../orbit/orbit-limits';
import { ORBIT_DEFAULTS, type OrbitValues } from '../../orbit/orbit-values';

type Columns = Record<keyof OrbitValues, number[]>;

/** Where an orbit's numbers are in its entity's `CameraOrbit` trait. */
export interface OrbitColumns {
  readonly id: number;
  readonly all: Columns;
  /** In the order of the orbit's `axes`. */
  readonly values: number[][];
  readonly goals: number[][];
}

const VALUES = ['theta', 'phi', 'radius', 'zoom']
  .concat(['panOffset', 'shift'].flatMap((name) => [`${name}X`, `${name}Y`, `${name}Z`]))
  .map((name) => name as keyof OrbitValues);

/** Columns over an object trait, which is what `CameraOrbit` is under a strict security policy. */
function objectColumns(records: OrbitValues[], id: number): Columns {
  const own = { ...ORBIT_DEFAULTS };
  // `set` puts its argument in the record's place, and that may hold only some of the fields.
  const record = (): OrbitValues =>
    records[id] === own ? own : (records[id] = Object.assign(own, records[id]));
  const column = (name: keyof OrbitValues): unknown =>
    Object.defineProperty([], id, {
      get: () => record()[name],
      set: (value: number) => (record()[name] = value),
    });
  const names = Object.keys(own) as (keyof OrbitValues)[];
  return Object.fromEntries(names.map((name) => [name, column(name)])) as Columns;
}

/** Finds an entity's numbers in the trait's store, and starts a new orbit's axes from them. */
export function linkColumns(orbit: Orbit, store: Columns, id: number): OrbitColumns {
  const all = Array.isArray(store) ? objectColumns(store, id) : store;
  const goalOf = (name: string): number[] =>
    all[`target${name[0].toUpperCase()}${name.slice(1)}` as keyof OrbitValues];
  const columns = { id, all, values: VALUES.map((name) => all[name]), goals: VALUES.map(goalOf) };
  orbit.axes.forEach((axis, i) => {
    // `CameraOrbit({ radius: 12 })` leaves `targetRadius` at its default, which must not win.
    const start = (columns.goals[i][id] === axis.goal ? columns.values : columns.goals)[i][id];
    if (Number.isFinite(start)) jumpAxis(axis, start);
  });
  readLimits(orbit, columns);
  return columns;
}

function hasSameLimits({ limits }: Orbit, { all, id }: OrbitColumns): boolean {
  return (
    Object.is(all.thetaMin[id], limits.thetaMin) &&
    Object.is(all.thetaMax[id], limits.thetaMax) &&
    Object.is(all.phiMin[id], limits.phiMin) &&
    Object.is(all.phiMax[id], limits.phiMax) &&
    Object.is(all.radiusMin[id], limits.radiusMin) &&
    Object.is(all.radiusMax[id], limits.radiusMax) &&
    Object.is(all.zoomMin[id], limits.zoomMin) &&
    Object.is(all.zoomMax[id], limits.zoomMax)
  );
}

function readLimits({ limits }: Orbit, { all, id }: OrbitColumns): void {
  for (const name in limits) limits[name as LimitName] = all[name as LimitName][id];
}

/** Takes up what the app has written to the trait, with or without an event. True if anything. */
export function readColumns(orbit: Orbit, columns: OrbitColumns): boolean {
  const { values, goals, id } = columns;
  let hasChanged = false;
  for (let i = 0; i < values.length; i++) {
    const axis = orbit.axes[i];
    if (axis.value === values[i][id] && axis.goal === goals[i][id]) continue;
    axis.value = values[i][id];
    axis.goal = goals[i][id];
    hasChanged = true;
  }
  if (hasSameLimits(orbit, columns)) return hasChanged;
  readLimits(orbit, columns);
  limitAxes(orbit);
  return true;
}

/** Writes the orbit's numbers to the trait. True if any differed. */
export function writeColumns(orbit: Orbit, columns: OrbitColumns): boolean {
  const { all, values, goals, id } = columns;
  const { limits } = orbit;
  let hasChanged = false;
  for (let i = 0; i < values.length; i++) {
    const { value, goal } = orbit.axes[i];
    if (value === values[i][id] && goal === goals[i][id]) continue;
    values[i][id] = value;
    goals[i][id] = goal;
    hasChanged = true;
  }
  if (hasSameLimits(orbit, columns)) return hasChanged;
  for (const name in limits) all[name as LimitName][id] = limits[name as LimitName];
  return true;
}
