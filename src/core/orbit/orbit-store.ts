import { getStore, type Entity, type ExtractStore } from 'koota';
import type { Runtime } from '../runtime/runtime';
import { CameraOrbit } from '../traits/camera-orbit';

export type OrbitStore = ExtractStore<typeof CameraOrbit>;

/** Past this id, filling the trait's 28 columns would take more than 4 MB. */
const MAX_FILLED_ID = 18_000;

/**
 * Gives `entity` a `CameraOrbit`, in columns that V8 keeps as plain arrays of doubles. A write that
 * left a gap of 1,024 ids would make them hash tables, which are slow and box each number.
 */
export function addCameraOrbit({ world }: Runtime, entity: Entity): OrbitStore {
  // A world has the trait's store once it has a runtime.
  const store = getStore(world, CameraOrbit);
  const id = entity.id();
  for (const column of Object.values(store)) {
    if (id <= MAX_FILLED_ID) for (let i = column.length; i < id; i++) column[i] = 0;
    // One fraction is enough: a column never goes back to integers.
    const value = column[id] ?? 0;
    column[id] = 0.5;
    column[id] = value;
  }
  entity.add(CameraOrbit);
  return store;
}
