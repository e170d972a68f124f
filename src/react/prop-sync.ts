import type { Entity, Trait } from 'koota';
import { resolveOptions, type Fields } from '../contract/options';
import { definitionOf } from '../contract/options-trait';
import { isSameValue } from '../contract/plain-value';
import { comparable } from '../contract/reconcile-options';
import { notePassedProps } from '../core/bind/part-needs';

/** Carries props to one options trait. A prop acts when it changes, so a render undoes nothing. */
export class PropSync {
  protected last: Fields = {};

  constructor(protected readonly trait: Trait) {}

  /** The props that this trait takes. Throws on a bad one, naming `owner`. */
  pick(props: object, owner?: string): Fields {
    const definition = definitionOf(this.trait);
    const defaults = definition.defaults();
    const resolved = resolveOptions(definition, null, props as Fields, owner);
    for (const key in resolved) {
      // One that is not given is left to the trait, whose default may be a preset's.
      const isGiven = (props as Fields)[key] != null;
      resolved[key] = isGiven ? comparable(resolved[key], defaults[key]) : undefined;
    }
    return resolved;
  }

  /** The trait with all of `options`, to spawn or add. */
  initial(options: Fields): [Trait, Fields] {
    this.last = options;
    return [this.trait, { ...options }];
  }

  /** Sets those of `options` that differ from last time. */
  update(entity: Entity, options: Fields): void {
    if (process.env.NODE_ENV !== 'production' && entity.has(this.trait)) {
      notePassedProps(entity.get(this.trait) as Fields, options);
    }
    const changes: Fields = {};
    for (const key in { ...this.last, ...options }) {
      if (!isSameValue(this.last[key], options[key])) changes[key] = options[key];
    }
    this.last = options;
    if (Object.keys(changes).length > 0 && entity.has(this.trait)) entity.set(this.trait, changes);
  }
}
