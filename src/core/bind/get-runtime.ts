import type { Entity, World } from 'koota';
import { fail } from '../../contract/check';
import { CameraRef } from '../../contract/entity-traits';
import { definitionOf, definitions, implications } from '../../contract/options-trait';
import { optionsIn, WorldOptions } from '../../contract/world-options';
import { Keyboard, PointerInput, Time } from '../../contract/world-traits';
import { worldOf } from '../../contract/worlds';
import { HAS_ENV } from '../../math/has-env';
import type { AnyPartDefinition } from '../state/part';
import { Runtime, type BoundShot } from '../state/runtime';
import { requestAudit } from './audit-view';
import { readRef } from './bind-view';
import { Bindings } from './bindings';

/** A world's runtime, and what keeps it in step with the world's traits. */
interface Link {
  readonly runtime: Runtime;
  readonly bindings: Bindings;
  /** How many of `implications` the world follows. More may load later. */
  implied: number;
  /** Traits to add or remove at the next sync. */
  readonly chores: (() => void)[];
}

const links = new WeakMap<World, Link>();

/** The world's runtime, up to date. */
export function getRuntime(world: World): Runtime {
  let link = links.get(world);
  if (!link?.runtime.isAlive) link = linkWorld(world, link?.runtime);
  const { runtime } = link;
  const isStale = runtime.isDirty || runtime.devices.haveClaimsChanged;
  if (isStale || link.implied < implications.length) sync(link);
  return runtime;
}

/** The shot of a view's or a shot's entity. Throws, naming `owner`, if there is none. */
export function findBoundShot(entity: Entity, owner: string): BoundShot {
  const world = typeof entity === 'number' ? worldOf(entity) : undefined;
  return (
    (world && getRuntime(world).shots.get(entity)) ??
    fail(owner, 'entity', entity, 'Pass one with IsCamera, or with CameraShot and a view.')
  );
}

function linkWorld(world: World, former: Runtime | undefined): Link {
  const runtime = new Runtime(world);
  const bindings = new Bindings(runtime);
  const link = { runtime, bindings, implied: 0, chores: [] };
  links.set(world, link);
  const markDirty = (): void => void (runtime.isDirty = true);
  for (const held of [Time, Keyboard, PointerInput, CameraRef]) {
    world.onAdd(held, markDirty);
    world.onChange(held, markDirty);
    world.onRemove(held, markDirty);
  }
  const options = optionsIn(world);
  options.observer = bindings;
  for (const definition of definitions) {
    options.records.get(definition)?.forEach((record) => bindings.added(record));
  }
  world.onRemove(WorldOptions, () => {
    runtime.isAlive = false;
    runtime.onEnd?.();
  });
  if (former) {
    runtime.onEnd = former.onEnd;
    runtime.onRestart = former.onRestart;
    former.onRestart?.(runtime);
  }
  return link;
}

/** Catches up with the traits. It waits for a system or an event, when a spawn is complete. */
function sync(link: Link): void {
  const { runtime, bindings, chores } = link;
  const { world, devices } = runtime;
  while (link.implied < implications.length) imply(link, implications[link.implied++]);
  while (chores.length > 0) chores.shift()!();
  world.add(Time, Keyboard, PointerInput);
  runtime.time = world.get(Time)!;
  runtime.time.elapsed ??= 0;
  devices.keyboard = world.get(Keyboard)!;
  // One that was set by hand may lack fields, which keep their values.
  const pointer = world.get(PointerInput)!;
  devices.pointer = Object.assign(pointer, { ...devices.pointer, ...pointer });
  bindings.bindWaiting();
  runtime.isDirty = devices.haveClaimsChanged = false;
  runtime.views.forEach(readRef);
  if (HAS_ENV && process.env.NODE_ENV !== 'production') requestAudit(runtime);
  runtime.onSync?.();
}

/** Gives each entity that has `cause` the default `options`, for as long as it has `cause`. */
function imply(link: Link, { cause, options }: (typeof implications)[number]): void {
  const { runtime, bindings, chores } = link;
  const { world } = runtime;
  const definition = definitionOf(options) as AnyPartDefinition;
  const { records } = optionsIn(world);
  // A rig of the app's own may have built on the orbit, and so brought `CameraOrbit` itself.
  const isReplaced = (entity: Entity): boolean =>
    !!definition.withOrbit &&
    definitions.some((other) => 'withOrbit' in other && entity.has(other.trait));
  const review = (entity: Entity, wasRemoved: boolean): void => {
    runtime.isDirty = true;
    chores.push(() => {
      if (!world.has(entity)) return;
      if (entity.has(cause) && !isReplaced(entity)) entity.add(options);
      else if (wasRemoved && !entity.has(cause)) entity.remove(options);
    });
  };
  world.onAdd(cause, (entity) => review(entity, false));
  world.onRemove(cause, (entity) => {
    // A part that takes its cause along as it is unbound still has its options, to be bound again.
    if (bindings.isBound(records.get(definition)?.get(entity))) review(entity, true);
  });
  for (const entity of world.query(cause)) review(entity, false);
}
