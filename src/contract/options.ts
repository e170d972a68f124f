import type { Trait } from 'koota';
import { Vector3 } from 'three';
import { readVector, type VectorLike } from '../math/vector';
import { BOOLEAN, check, FINITE, FUNCTION, HALF_LIFE, VECTOR, type Rule } from './check';

/** A number for each axis of the camera's heading. */
export type ByAxis = readonly [side: number, up: number, ahead: number];

/** What may be passed for a state: any of its fields, with a tuple allowed for a `Vector3`. */
export type Options<State> = {
  [Key in keyof State]?: State[Key] extends Vector3
    ? VectorLike
    : Key extends 'followHalfLife'
      ? State[Key] | ByAxis
      : State[Key];
};

/** The options that a view, shot, rig or modifier takes. */
export interface OptionsSpec<State> {
  /** The component's name, for errors. */
  name: string;
  /** Every option with its default; `undefined` for one that has none. */
  defaults(): State;
  /**
   * Checks by option. Without one, a number must be finite, a `Vector3` takes a vector, a name
   * that ends in `halfLife` takes 0 or more, and a name such as `onEnd` takes a function.
   */
  rules?: { [Key in keyof State]?: Rule };
  /** Throws if options conflict with each other. Start the message with `owner`. */
  check?(state: State, owner: string): void;
}

export type Fields = Record<string, unknown>;

/** One kind of view, shot, rig or modifier, and the trait that holds its options. */
export interface Definition extends OptionsSpec<Fields> {
  readonly kind: 'view' | 'shot' | 'rig' | 'modifier';
  readonly trait: Trait;
  readonly liveOptions?: readonly string[];
}

function impliedRule(key: string, fallback: unknown): Rule | undefined {
  if (/halfLife$/i.test(key)) return HALF_LIFE;
  if (/^on[A-Z]/.test(key)) return FUNCTION;
  if (typeof fallback === 'number') return FINITE;
  if (typeof fallback === 'boolean') return BOOLEAN;
  return fallback instanceof Vector3 ? VECTOR : undefined;
}

/**
 * Checks `changes` and returns them ready to store: vectors copied, and the default in place of
 * `undefined` or `null`. Keys that the spec does not know are dropped.
 */
export function resolveOptions(
  spec: OptionsSpec<Fields>,
  current: Fields | null,
  changes: Fields,
  owner: string = `<${spec.name}>`
): Fields {
  const defaults = spec.defaults();
  const resolved: Fields = {};
  for (const key in defaults) {
    if (!(key in changes)) continue;
    const fallback = defaults[key];
    const value = changes[key] ?? fallback;
    const rule = spec.rules?.[key] ?? impliedRule(key, fallback);
    if (rule && value !== fallback) check(owner, key, value, rule);
    resolved[key] = fallback instanceof Vector3 ? readVector(value as VectorLike, fallback) : value;
  }
  spec.check?.({ ...defaults, ...current, ...resolved }, owner);
  return resolved;
}
