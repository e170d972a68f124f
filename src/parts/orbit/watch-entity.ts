import type { Entity, Trait, World } from 'koota';

interface Watch {
  readonly listeners: Map<Entity, () => void>;
  readonly stop: () => void;
}

const watches = new WeakMap<World, Map<string, Watch>>();

/**
 * Calls `listener` at one entity's events for a trait, and returns the function that stops that.
 * Koota tells each subscriber of every entity, so a world's entities share one subscription.
 */
export function watchEntity(
  world: World,
  entity: Entity,
  event: 'onAdd' | 'onChange',
  watched: Trait,
  listener: () => void
): () => void {
  const inWorld = watches.get(world) ?? new Map<string, Watch>();
  const key = event + watched.id;
  const listeners = inWorld.get(key)?.listeners ?? new Map<Entity, () => void>();
  const stop = inWorld.get(key)?.stop ?? world[event](watched, (at) => listeners.get(at)?.());
  watches.set(world, inWorld.set(key, { listeners: listeners.set(entity, listener), stop }));
  return () => {
    listeners.delete(entity);
    if (listeners.size === 0 && inWorld.delete(key)) stop();
  };
}
