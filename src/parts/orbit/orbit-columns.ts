import type { LimitName, Orbit } from '../../orbit/orbit';
import { limitAxes } from '../../orbit/orbit-limits';
import { ORBIT_DEFAULTS, type OrbitValues } from '../../orbit/orbit-values';

type Columns = Record<keyof OrbitValues, number[]>;

/** Where an orbit's numbers are in its entity's `CameraOrbit` trait. */
export interface OrbitColumns {
  readonly id: number;
  /** The value of each of the orbit's `axes` but the roll, then the goal of each, then each limit. */
  readonly list: number[][];
  /** What each held when it was last read or written. */
  readonly seen: Float64Array;
  /** The trait is an object, not columns. */
  readonly isObject: boolean;
}

// prettier-ignore
const VALUES = [
  'theta', 'phi', 'radius', 'zoom', 'panOffsetX', 'panOffsetY', 'panOffsetZ', 'shiftX', 'shiftY', 'shiftZ',
];
const GOALS = VALUES.map((name) => `target${name[0].toUpperCase()}${name.slice(1)}`);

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
  const names = [...VALUES, ...GOALS, ...Object.keys(orbit.limits)] as (keyof OrbitValues)[];
  const seen = new Float64Array(names.length);
  const columns = { id, list: names.map((name) => all[name]), seen, isObject: all !== store };
  copyColumns(orbit, columns);
  orbit.axes.forEach((axis) => {
    // `CameraOrbit({ radius: 12 })` leaves `targetRadius` at its default, which must not win.
    const start = axis.goal === axis.shown ? axis.value : axis.goal;
    axis.shown = axis.value = axis.goal = Number.isFinite(start) ? start : axis.shown;
  });
  limitAxes(orbit);
  return columns;
}

/** Takes up what the app has written to the trait, with or without an event. True if anything. */
export function readColumns(orbit: Orbit, columns: OrbitColumns): boolean {
  const { list, seen, id } = columns;
  let at = 0;
  while (at < list.length && list[at][id] === seen[at]) at++;
  if (at === list.length) return false;
  copyColumns(orbit, columns);
  limitAxes(orbit);
  return true;
}

function copyColumns({ axes, limits }: Orbit, { list, seen, id }: OrbitColumns): void {
  for (let i = 0; i < list.length; i++) seen[i] = list[i][id];
  let at = 0;
  for (let i = 0; i < VALUES.length; i++) axes[i].value = seen[at++];
  for (let i = 0; i < VALUES.length; i++) axes[i].goal = seen[at++];
  for (const name in limits) limits[name as LimitName] = seen[at++];
}

/** Writes the orbit's numbers to the trait. True if any differed. */
export function writeColumns(orbit: Orbit, columns: OrbitColumns): boolean {
  const { axes, limits } = orbit;
  const { list, seen, id } = columns;
  let hasChanged = false;
  for (let i = 0, at = VALUES.length; i < VALUES.length; i++, at++) {
    const { value, goal } = axes[i];
    if (value === seen[i] && goal === seen[at]) continue;
    list[i][id] = seen[i] = value;
    list[at][id] = seen[at] = goal;
    hasChanged = true;
  }
  if (!orbit.haveLimitsChanged) return hasChanged;
  orbit.haveLimitsChanged = false;
  let at = 2 * VALUES.length;
  for (const limit of Object.values(limits)) {
    hasChanged ||= !Object.is(limit, seen[at]);
    list[at][id] = seen[at++] = limit;
  }
  return hasChanged;
}
