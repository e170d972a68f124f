import { trait, type Entity, type Trait } from 'koota';
import type { Runtime } from '../core/runtime/runtime';
import type { Fields, Options, OptionsSpec } from './options';

/**
 * A Koota trait that holds options. `get` gives the live object; spawning it or setting it takes
 * any of the options, checks them and keeps the rest.
 */
export type OptionsTrait<State> = ((options?: Options<State>) => [Trait, State]) &
  Trait<() => State>;

/** The working object behind one trait on one entity: a view, a shot or a part. */
export interface Binding {
  /** The binding that this one cannot outlive. */
  readonly host: Binding | null;
  changed(changes: Fields): void;
  dispose(): void;
  /** True when it has to be made again, because its options now name another host. */
  isStale?(): boolean;
}

export interface Definition extends OptionsSpec<Fields> {
  /** Views bind first (0), then shots (1), then rigs and modifiers (2). */
  rank: number;
  /** Returns null while what it depends on does not exist yet. */
  bind(runtime: Runtime, entity: Entity, state: Fields): Binding | null;
}

/** Each kind joins this list when its module loads, so a bundle holds only the kinds it imports. */
export const definitions: (Definition & { trait: Trait })[] = [];

export function defineOptionsTrait<State extends object>(
  spec: OptionsSpec<State>,
  rank: number,
  bind: (runtime: Runtime, entity: Entity, state: State) => Binding | null
): OptionsTrait<State> {
  const optionsTrait = trait(() => spec.defaults());
  definitions.push({ ...({ ...spec, rank, bind } as unknown as Definition), trait: optionsTrait });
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
