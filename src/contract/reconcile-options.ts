import type { Entity } from 'koota';
import { Vector3 } from 'three';
import { resolveOptions, type Definition, type Fields } from './options';
import { copyValue, isSameValue } from './plain-value';
import { PRESETS, sources, withPreset } from './presets';

/** One options trait on one entity. */
export interface OptionsRecord {
  readonly definition: Definition;
  readonly entity: Entity;
  /** The object that `entity.get` gives. It is the same one for as long as the trait is there. */
  readonly options: Fields;
  /** A copy of each option as it was last checked, with a tuple for a vector. */
  readonly applied: Fields;
}

/** What one write to an options trait came to. */
export interface OptionsChange {
  /** The options that differ, with their new values. */
  readonly changes: Fields;
  /** False if no more than functions were replaced, as in every render, which moves nothing. */
  readonly mayMove: boolean;
}

const isSameItem = (a: unknown, b: unknown): boolean =>
  a instanceof Vector3 && b instanceof Vector3 ? a.equals(b) : Object.is(a, b);

const isSamePlace = (a: unknown, b: unknown): boolean =>
  typeof b === 'function' || isSameItem(a, b);

/** An instance of a class, such as a curve, may have been edited inside, and nothing would show. */
const isSurelySame = (a: unknown, b: unknown): boolean =>
  isSameItem(a, b) && (typeof b !== 'object' || !b || 'current' in b || b instanceof Vector3);

/** An option as it is compared. Any other vector, such as a `target`, is the app's, and may move. */
export function comparable(value: unknown, fallback: unknown): unknown {
  return fallback instanceof Vector3 && value instanceof Vector3 ? value.toArray() : value;
}

/** Checks what a trait was added with, and fills in the defaults: in `options`, which is then live. */
export function createOptionsRecord(
  definition: Definition,
  entity: Entity,
  given: Fields,
  options: Fields
): OptionsRecord {
  const defaults = definition.defaults();
  const applied: Fields = {};
  Object.assign(options, defaults, resolveOptions(definition, null, given));
  for (const key in defaults) applied[key] = copyValue(comparable(options[key], defaults[key]));
  sources.set(options, { given, preset: PRESETS.game });
  return { definition, entity, options, applied };
}

/**
 * Takes in a write: some options, a copy of them all, or the live object edited in place. If any
 * is bad it throws, and every option is as it was.
 */
export function reconcileOptions(record: OptionsRecord, given: Fields): OptionsChange {
  const { definition, options, applied } = record;
  const { liveOptions = [] } = definition;
  const defaults = definition.defaults();
  const keys = Object.keys(defaults).filter((key) => key in given);
  const isWhole = keys.length === Object.keys(defaults).length;
  // What the part has written itself is no change.
  for (const key of liveOptions) {
    if (given !== options) applied[key] = options[key];
  }

  const written: Fields = {};
  for (const key of keys) {
    const isKept = isSameValue(applied[key], comparable(given[key], defaults[key]), isSameItem);
    if (!isWhole || !isKept || given[key] !== options[key]) written[key] = given[key];
  }
  const source = sources.get(options)!;
  let resolved: Fields;
  try {
    resolved = resolveOptions(definition, options, withPreset(written, source.preset));
  } catch (error) {
    if (given === options) undoEdits(record, Object.keys(written), defaults);
    throw error;
  }

  Object.assign(source.given, written);

  const changes: Fields = {};
  let mayMove = false;
  for (const key in resolved) {
    const isOwnVector = options[key] instanceof Vector3 && given[key] === options[key];
    if (!isOwnVector) options[key] = resolved[key];
    const value = comparable(options[key], defaults[key]);
    if (isSameValue(applied[key], value, isWhole ? isSameItem : isSurelySame)) continue;
    changes[key] = options[key];
    mayMove ||= !isSameValue(applied[key], value, isSamePlace);
    applied[key] = copyValue(value);
  }
  return { changes, mayMove };
}

function undoEdits(record: OptionsRecord, keys: string[], defaults: Fields): void {
  const { definition, options, applied } = record;
  for (const key of keys) {
    // A good live value is most likely the part's own, and the applied one is long out of date.
    if (definition.liveOptions?.includes(key) && Number.isFinite(options[key])) continue;
    const fallback = defaults[key];
    options[key] =
      fallback instanceof Vector3
        ? fallback.fromArray(applied[key] as number[])
        : copyValue(applied[key]);
  }
}
