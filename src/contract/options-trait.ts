import { trait, type Entity, type Trait } from 'koota';
import type { Definition, Options, OptionsSpec } from './options';
import { bareOptions, watchOptions } from './world-options';
import { worldsWith } from './worlds';

/**
 * A Koota trait that holds options. `get` gives the live object; spawning it or setting it takes
 * any of the options, checks them and keeps the rest. Only values that differ act.
 */
export type OptionsTrait<State> = ((options?: Options<State>) => [Trait, State]) &
  Trait<() => State>;

/** Each kind joins this list when its module loads, so a bundle holds only the kinds it imports. */
export const definitions: Definition[] = [];

/** Traits that bring an options trait with its defaults, as `IsCamera` brings `CameraView`. */
export const implications: { cause: Trait; options: Trait }[] = [];

export function defineOptionsTrait<State extends object>(
  spec: OptionsSpec<State>,
  kind: Definition['kind']
): OptionsTrait<State> {
  // Koota asks for the defaults at every add, just before it tells subscribers. So a world hears of
  // only the kinds that it uses, which matters: Koota's `Or` goes wrong past 31 traits in a world.
  const optionsTrait: Trait = trait(() => {
    for (const world of worldsWith(optionsTrait)) watchOptions(world, definition);
    const defaults = spec.defaults();
    bareOptions.add(defaults);
    return defaults;
  });
  const definition = { ...spec, kind, trait: optionsTrait } as unknown as Definition;
  definitions.push(definition);
  return optionsTrait as unknown as OptionsTrait<State>;
}

export function definitionOf(optionsTrait: Trait): Definition {
  return definitions.find((definition) => definition.trait === optionsTrait)!;
}

/** Changes some of the options in a view's, shot's, rig's or modifier's trait. Throws on a bad one. */
export function setOptions<State>(
  entity: Entity,
  optionsTrait: OptionsTrait<State>,
  changes: NoInfer<Options<State>>
): void {
  const untyped = optionsTrait as Trait;
  if (entity.has(untyped)) entity.set(untyped, changes);
  else entity.add(optionsTrait(changes));
}
