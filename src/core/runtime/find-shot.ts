import { universe, type Entity } from 'koota';
import { fail } from '../../contract/check';
import type { Shot } from '../pipeline/shot';
import { getRuntime } from './runtime';

/** The shot behind a view's or a shot's entity. Throws, naming `owner`, if there is none. */
export function findShot(entity: Entity, owner: string): Shot {
  const { worlds } = universe;
  for (let i = 0; i < worlds.length && typeof entity === 'number'; i++) {
    const shot = worlds[i]?.has(entity) && getRuntime(worlds[i]!).shots.get(entity);
    if (shot) return shot;
  }
  return fail(owner, 'entity', entity, 'Pass one with IsCamera, or with CameraShot and a view.');
}
