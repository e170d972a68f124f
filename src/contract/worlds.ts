// Koota gives no other way from an entity or a trait to its world, so only this file uses `universe`.
import { universe, type Entity, type Trait, type World } from 'koota';

/** The worlds in which any entity has had this trait. */
export function worldsWith(used: Trait): World[] {
  return universe.worlds.filter((world): world is World => !!world?.traits.has(used));
}

/** The world that a living entity is in. */
export function worldOf(entity: Entity): World | undefined {
  const { worlds } = universe;
  for (let i = 0; i < worlds.length; i++) if (worlds[i]?.has(entity)) return worlds[i]!;
}
