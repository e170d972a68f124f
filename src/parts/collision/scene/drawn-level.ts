import { Vector3, type LOD, type Object3D } from 'three';
import type { WatchedObject } from './watched-object';

/** Where the colliders are seen from, which picks the levels of an `LOD`. NaN if not known. */
export interface Viewpoint {
  /** Where the camera is. */
  readonly position: Vector3;
  /** Where it would be if nothing were in its way. */
  readonly wanted: Vector3;
  zoom: number;
}

const center = /* @__PURE__ */ new Vector3();

/**
 * Whether `child` is a level of an `LOD` that is not drawn. The level that the camera would see
 * from where it wants to be counts too. Otherwise a coarse level would pull the camera in, give
 * way to a fine one, let the camera out, and pull it in again.
 */
export function isUndrawnLevel(parent: WatchedObject, child: Object3D, from: Viewpoint): boolean {
  const lod = parent.object as LOD;
  if (!lod.isLOD) return false;
  let level = lod.levels.length - 1;
  while (level >= 0 && lod.levels[level].object !== child) level--;
  if (level < 0) return false;
  // The app picks the level itself.
  if (!lod.autoUpdate) return !child.visible;
  if (Number.isNaN(from.wanted.x)) return level > 0;
  center.setFromMatrixPosition(parent.matrix);
  return (
    lod.getObjectForDistance(center.distanceTo(from.position) / from.zoom) !== child &&
    lod.getObjectForDistance(center.distanceTo(from.wanted) / from.zoom) !== child
  );
}
