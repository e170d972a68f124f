import type { Entity, Trait } from 'koota';
import { resolveOptions, type Fields } from '../../contract/options';
import { definitions, type Binding, type Definition } from '../../contract/options-trait';
import type { Runtime } from './runtime';

/** One options trait on one entity. */
interface Slot {
  readonly definition: Definition;
  readonly entity: Entity;
  readonly state: Fields;
  binding: Binding | null;
  /** It has thrown once while binding, and now waits its turn in silence. */
  refused: boolean;
}

/** Objects that are already some entity's live options. */
const adopted = new WeakSet<object>();

/** Keeps a working object for each options trait in a world, so that a frame needs no query. */
export class Bindings {
  /** How many of `definitions` this world listens to. */
  watched = 0;
  private readonly waiting = new Set<Slot>();
  private readonly guests = new Map<Binding, Set<Slot>>();
  private readonly backlog: (() => void)[] = [];

  constructor(private readonly runtime: Runtime) {}

  /** Takes in definitions that have loaded, and the entities that had their traits already. */
  watch(): void {
    while (this.watched < definitions.length) {
      const definition = definitions[this.watched++];
      this.listen(definition, definition.trait);
    }
    // One at a time, so that bad options on one entity throw once and spare the rest.
    while (this.backlog.length > 0) this.backlog.shift()!();
  }

  /** Binds each waiting trait whose host now exists. */
  bindWaiting(): void {
    for (const slot of [...this.waiting].sort((a, b) => a.definition.rank - b.definition.rank)) {
      try {
        slot.binding = slot.definition.bind(this.runtime, slot.entity, slot.state);
      } catch (error) {
        if (slot.refused) continue;
        slot.refused = true;
        throw error;
      }
      if (!slot.binding) continue;
      this.waiting.delete(slot);
      this.guests.set(slot.binding, new Set());
      if (slot.binding.host) this.guests.get(slot.binding.host)!.add(slot);
    }
  }

  private unbind(slot: Slot): void {
    const { binding } = slot;
    if (!binding) return;
    for (const guest of this.guests.get(binding)!) this.unbind(guest);
    this.guests.delete(binding);
    if (binding.host) this.guests.get(binding.host)!.delete(slot);
    slot.binding = null;
    this.waiting.add(slot);
    binding.dispose();
    this.runtime.isDirty = true;
  }

  private listen(definition: Definition, trait: Trait): void {
    const { runtime } = this;
    const { world } = runtime;
    const slots = new Map<Entity, Slot>();

    const adopt = (entity: Entity, isLate = false): void => {
      if (slots.has(entity) || !world.has(entity) || !entity.has(trait)) return;
      const given = entity.get(trait) as Fields;
      const options = resolveOptions(definition, null, given);
      // Not a spread: V8 boxes each number that is written to an object made by one.
      const state: Fields = Object.assign({}, definition.defaults(), options);
      // Koota may have handed out an earlier spawn's object, so that stays the live one. Others
      // take the defaults' shape: V8 boxes the numbers that it reads from objects of many shapes.
      const canKeep = isLate && Object.isExtensible(given) && !adopted.has(given);
      const live = canKeep ? Object.assign(given, state) : state;
      const slot = { definition, entity, state: live, binding: null, refused: false };
      adopted.add(live);
      entity.set(trait, live, false);
      slots.set(entity, slot);
      this.waiting.add(slot);
      runtime.isDirty = true;
    };

    world.onAdd(trait, (entity) => adopt(entity));
    world.onChange(trait, (entity) => {
      const slot = slots.get(entity);
      if (!slot) return adopt(entity);
      const given = entity.get(trait) as Fields;
      entity.set(trait, slot.state, false);
      const changes = given === slot.state ? {} : resolveOptions(definition, slot.state, given);
      Object.assign(slot.state, changes);
      if (!slot.binding) runtime.isDirty = true;
      else if (slot.binding.isStale?.()) this.unbind(slot);
      else slot.binding.changed(changes);
    });
    world.onRemove(trait, (entity) => {
      const slot = slots.get(entity);
      if (!slot) return;
      this.unbind(slot);
      this.waiting.delete(slot);
      slots.delete(entity);
    });
    // Not a query: Koota would keep every removed entity in it until some query next ran.
    for (const entity of world.entities) {
      if (entity.has(trait)) this.backlog.push(() => adopt(entity, true));
    }
  }
}
