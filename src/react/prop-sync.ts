import type { Entity, Trait } from 'koota';
import { resolveOptions, type Fields } from '../contract/options';
import { definitionOf } from '../contract/options-trait';
import { isSameValue } from '../contract/plain-value';
import { sources } from '../contract/presets';
import { comparable } from '../contract/reconcile-options';
import { notePassedProps } from '../core/bind/part-needs';
import { HAS_ENV } from '../math/has-env';

/** Carries props to one options trait. A prop acts when it changes, so a render undoes nothing. */
export class PropSync {
  protected last: Fields = {};
  /** The live options of the last entity, which the app may have written to. */
  private live: Fields | null = null;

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

  /** The trait to spawn or add: `options`, and what the app wrote to the last entity since. */
  initial(options: Fields): [Trait, Fields] {
    const { live, last } = this;
    const values = { ...options };
    const given = live && sources.get(live)?.given;
    for (const key in given) {
      if (!isSameValue(last[key], options[key])) continue;
      values[key] = given[key] == null ? undefined : live![key];
    }
    this.last = options;
    return [this.trait, values];
  }

  /** Has the next entity start afresh. */
  forget(): void {
    this.live = null;
  }

  /** Sets those of `options` that differ from last time. */
  update(entity: Entity, options: Fields): void {
    const live = (this.live = (entity.get(this.trait) as Fields | undefined) ?? null);
    if (HAS_ENV && process.env.NODE_ENV !== 'production' && live) notePassedProps(live, options);
    const changes: Fields = {};
    for (const key in { ...this.last, ...options }) {
      if (!isSameValue(this.last[key], options[key])) changes[key] = options[key];
    }
    this.last = options;
    if (Object.keys(changes).length > 0 && live) entity.set(this.trait, changes);
  }
}
