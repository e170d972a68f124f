import type { Entity, Trait } from 'koota';
import { Vector3 } from 'three';
import { resolveOptions, type Fields } from '../contract/options';
import { definitionOf } from '../contract/options-trait';

function isPlain(value: unknown): value is Fields {
  if (Array.isArray(value)) return true;
  // Two refs that hold the same thing now may not later.
  return (
    !!value &&
    Object.getPrototypeOf(value) === Object.prototype &&
    !('current' in (value as object))
  );
}

/** Compares inline arrays and objects by value, and all else by identity. */
function isSame(a: unknown, b: unknown, depth = 0): boolean {
  if (Object.is(a, b)) return true;
  if (depth > 3 || !isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key], depth + 1))
  );
}

/** Carries props to one options trait. A prop acts when it changes, so a render undoes nothing. */
export class PropSync {
  private last: Fields = {};

  constructor(private readonly trait: Trait) {}

  /** The props that this trait takes. Throws on a bad one, naming `owner`. */
  pick(props: object, owner?: string): Fields {
    const definition = definitionOf(this.trait);
    const defaults = definition.defaults();
    const resolved = resolveOptions(definition, null, props as Fields, owner);
    for (const key in resolved) {
      // As a tuple, a vector is compared by value.
      if (defaults[key] instanceof Vector3) resolved[key] = (resolved[key] as Vector3).toArray();
    }
    return resolved;
  }

  /** The trait with all of `options`, to spawn or add. */
  initial(options: Fields): [Trait, Fields] {
    this.last = options;
    return [this.trait, { ...definitionOf(this.trait).defaults(), ...options }];
  }

  /** Sets those of `options` that differ from last time. */
  update(entity: Entity, options: Fields): void {
    const changes: Fields = {};
    for (const key in { ...this.last, ...options }) {
      if (!isSame(this.last[key], options[key])) changes[key] = options[key];
    }
    this.last = options;
    if (Object.keys(changes).length > 0 && entity.has(this.trait)) entity.set(this.trait, changes);
  }
}
