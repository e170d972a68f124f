import type { Fields } from './options';

/** A set of defaults for one kind of app. */
export type Preset = 'game' | 'viewer' | 'map' | 'thirdPerson';

/** The defaults that each preset changes, on a view and on its own orbit. */
export const PRESETS: Readonly<Record<Preset, Fields>> = {
  game: {},
  viewer: {
    label: '3D view',
    startFromCamera: true,
    phiMin: 0,
    phiMax: Math.PI,
    radiusMin: 0,
    radiusMax: Infinity,
    panMode: 'screen',
    snapBack: false,
    zoomToCursor: true,
  },
  map: {
    label: 'Map',
    mouseButtons: { left: 'pan', right: 'orbit' },
    touches: { one: 'pan' },
    keys: 'pan',
    inertia: 0.2,
    twist: true,
    snapBack: false,
    zoomToCursor: true,
  },
  thirdPerson: {
    offset: [0, 1.6, 0],
    phi: 1.3,
    phiMax: Math.PI - 0.1,
    radius: 5,
    enablePan: false,
    inheritLens: true,
    inheritHeading: true,
  },
};

/** Where the values of one options trait come from. */
export interface OptionSources {
  /** What the app has set. */
  readonly given: Fields;
  preset: Fields;
}

/** By the live options object. */
export const sources = new WeakMap<object, OptionSources>();

/** True if an option has its value from a preset, so that whatever else the app says outranks it. */
export function isFromPreset(options: object, key: string): boolean {
  const source = sources.get(options);
  return !!source && key in source.preset && source.given[key] == null;
}

/** `written` with the preset's value for each option that is unset. A record is filled in by field. */
export function withPreset(written: Fields, preset: Fields): Fields {
  const filled = { ...written };
  for (const key in preset) {
    if (!(key in written)) continue;
    const fallback = preset[key] as Fields;
    const value = (filled[key] ??= fallback) as Fields;
    if (fallback.constructor !== Object || typeof value !== 'object') continue;
    const record: Fields = (filled[key] = { ...value });
    for (const field in fallback) record[field] ??= fallback[field];
  }
  return filled;
}
