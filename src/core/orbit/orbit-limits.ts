import { nearestTurn, TAU } from '../../math/angles';
import { CameraOrbit } from '../traits/camera-orbit';
import type { Orbit } from './orbit';
import type { OrbitOptions } from './orbit-options';

const DEFAULTS = CameraOrbit.schema;
const LIMITS = [
  'thetaMin',
  'thetaMax',
  'phiMin',
  'phiMax',
  'radiusMin',
  'radiusMax',
  'zoomMin',
  'zoomMax',
] as const;

type LimitName = (typeof LIMITS)[number];

/** An orbit's limits. One that the user gave holds; a default yields to the user's other values. */
export class OrbitLimits {
  /** Radii that `fit`, `flyTo`, `restore` or `update` went to. `reset` forgets them. */
  reach: number[] = [];
  /** The lowest and highest start values that the user has given. */
  private readonly given = { phi: [] as number[], radius: [] as number[] };
  /** What was last written as each default; any other value in the trait is the user's. */
  private readonly written: Record<LimitName, number> = { ...DEFAULTS };

  /** The trait's columns. Its store has too many keys to be quick to look up. */
  private readonly columns: Record<LimitName, number[]>;

  constructor(private readonly orbit: Orbit) {
    const entries = LIMITS.map((name) => [name, orbit.store[name]]);
    this.columns = Object.fromEntries(entries) as typeof this.columns;
  }

  /** Makes the default limits take in a value that the user gave. */
  admit(name: 'phi' | 'radius', value: number): void {
    const values = [...this.given[name], value];
    this.given[name] = [Math.min(...values), Math.max(...values)];
  }

  /** Makes the default limits take in these radii, until `reach` is replaced. */
  extend(...radii: number[]): void {
    const values = [...this.reach, ...radii];
    this.reach = [Math.min(...values), Math.max(...values)];
    this.refresh();
  }

  /** Applies the limits among `changes`; `undefined` restores the default. */
  set(changes: Partial<OrbitOptions>): void {
    const { store, id } = this.orbit;
    for (const name of LIMITS) {
      const value = changes[name];
      if (value !== undefined) {
        store[name][id] = value;
        this.written[name] = NaN;
      } else if (name in changes && Number.isNaN(this.written[name])) {
        store[name][id] = this.written[name] = DEFAULTS[name];
      }
    }
    this.refresh();
  }

  /** Works out the default limits again. */
  refresh(): void {
    this.yieldDefaults('phi', this.given.phi, Math.PI);
    this.yieldDefaults('radius', [...this.given.radius, ...this.reach], Infinity);
    this.read();
  }

  /** Copies the trait's limits to the axes. A limit that is NaN counts as none. */
  read(): void {
    const { id, theta, phi, radius, zoom } = this.orbit;
    const store = this.columns;
    // The outer bounds keep any amount of input finite.
    phi.min = store.phiMin[id] > 0 ? store.phiMin[id] : 0;
    phi.max = store.phiMax[id] < Math.PI ? store.phiMax[id] : Math.PI;
    radius.min = store.radiusMin[id] > 0 ? store.radiusMin[id] : 0;
    radius.max = store.radiusMax[id] < 1e15 ? store.radiusMax[id] : 1e15;
    zoom.min = store.zoomMin[id] > 1e-9 ? store.zoomMin[id] : 1e-9;
    zoom.max = store.zoomMax[id] < 1e9 ? store.zoomMax[id] : 1e9;

    const min = store.thetaMin[id] > -Infinity ? store.thetaMin[id] : -Infinity;
    let max = store.thetaMax[id] < Infinity ? store.thetaMax[id] : Infinity;
    if (max < min) max += TAU * Math.ceil((min - max) / TAU);
    if (min === theta.min && max === theta.max) return;
    theta.min = min;
    theta.max = max;
    this.windTheta();
  }

  /** Adds the whole turns that bring θ between its limits. The camera does not move. */
  windTheta(): void {
    const { theta } = this.orbit;
    if (!Number.isFinite(theta.max - theta.min)) return;
    const turns = nearestTurn(theta.value, theta.value, theta.min, theta.max) - theta.value;
    theta.value += turns;
    theta.goal += turns;
    theta.start += turns;
  }

  private yieldDefaults(name: 'phi' | 'radius', values: readonly number[], ceiling: number): void {
    const { store, id } = this.orbit;
    const { written } = this;
    const minName = `${name}Min` as const;
    const maxName = `${name}Max` as const;
    const min = store[minName][id];
    const max = store[maxName][id];
    const isMinGiven = min !== written[minName];
    const isMaxGiven = max !== written[maxName];
    // A given limit that passes the opposite default pushes it on, to leave room to move.
    if (!isMinGiven) {
      const low = Math.min(DEFAULTS[minName], ...values);
      store[minName][id] = written[minName] = isMaxGiven && max <= low ? max / 4 : low;
    }
    if (!isMaxGiven) {
      const high = Math.max(DEFAULTS[maxName], ...values);
      const pushed = Math.min(min * 4, ceiling);
      store[maxName][id] = written[maxName] = isMinGiven && min >= high ? pushed : high;
    }
  }
}
