import type { Object3D } from 'three';

/** What React Three Fiber keeps on each object that it has mounted. */
interface Mounted extends Object3D {
  __r3f?: { isHidden?: boolean };
}

/**
 * `object` if React is hiding it, else null. A tree that suspends empties its refs, though its
 * objects stay in the scene and will be seen again.
 */
export function whileHidden(object: Object3D | null | undefined): Object3D | null {
  for (let at: Mounted | null | undefined = object; at; at = at.parent) {
    if (at.__r3f?.isHidden) return object!;
  }
  return null;
}
