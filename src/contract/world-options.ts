import { trait, type Entity, type World } from 'koota';
import { HAS_ENV } from '../math/has-env';
import type { Definition, Fields } from './options';
import {
  createOptionsRecord,
  reconcileOptions,
  type OptionsChange,
  type OptionsRecord,
} from './reconcile-options';
import { warnOfUnknownProps } from './unknown-keys';

/** What makes views, shots and parts of a world's options traits. */
export interface OptionsObserver {
  added(record: OptionsRecord): void;
  changed(record: OptionsRecord, change: OptionsChange): void;
  removed(record: OptionsRecord): void;
}

interface WorldOptionsState {
  /** The records of each kind of trait that the world has used. */
  readonly records: Map<Definition, Map<Entity, OptionsRecord>>;
  observer: OptionsObserver | null;
}

/** World trait. `world.reset()` takes it away along with the subscriptions that it stands for. */
export const WorldOptions = trait((): WorldOptionsState => ({
  records: new Map(),
  observer: null,
}));

/** Objects that are already some entity's live options. */
const adopted = new WeakSet<object>();

/** The defaults that a trait gets when it is added with no value. The app gave none of them. */
export const bareOptions = new WeakSet<object>();

export function optionsIn(world: World): WorldOptionsState {
  world.add(WorldOptions);
  return world.get(WorldOptions)!;
}

function warnOfOptions(world: World, definition: Definition, given: Fields): void {
  const known = Object.keys(definition.defaults());
  const kinds = [...optionsIn(world).records.keys()];
  warnOfUnknownProps(world, `<${definition.name}>`, given, known, kinds);
}

/** From now on, checks and completes each write of this kind of options in `world`. */
export function watchOptions(world: World, definition: Definition): void {
  const all = optionsIn(world);
  if (all.records.has(definition)) return;
  const records = new Map<Entity, OptionsRecord>();
  const kind = definition.trait;
  all.records.set(definition, records);

  const adopt = (entity: Entity): void => {
    const given = entity.get(kind) as Fields;
    if (HAS_ENV && process.env.NODE_ENV !== 'production') warnOfOptions(world, definition, given);
    // An app that sets up its world before any system runs may keep the object that it spawned with.
    const canKeep = !all.observer && Object.isExtensible(given) && !adopted.has(given);
    const own = bareOptions.delete(given) ? {} : { ...given };
    const record = createOptionsRecord(definition, entity, own, canKeep ? given : {});
    adopted.add(record.options);
    entity.set(kind, record.options, false);
    records.set(entity, record);
    all.observer?.added(record);
  };
  world.onAdd(kind, adopt);
  world.onChange(kind, (entity) => {
    const record = records.get(entity);
    if (!record) return adopt(entity);
    const given = entity.get(kind) as Fields;
    if (HAS_ENV && process.env.NODE_ENV !== 'production') warnOfOptions(world, definition, given);
    entity.set(kind, record.options, false);
    const change = reconcileOptions(record, given);
    all.observer?.changed(record, change);
  });
  world.onRemove(kind, (entity) => {
    const record = records.get(entity);
    if (records.delete(entity)) all.observer?.removed(record!);
  });
}
