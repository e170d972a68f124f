import type { RootStore } from '@react-three/fiber';
import { createWorld, type World } from 'koota';
import { createStore } from 'zustand/vanilla';
import type { BoundShot } from '../core/state/runtime';
import type { View } from '../core/state/view';
import { findShot } from '../core/state/view-queries';

/** A mounted view, and the R3F store (a canvas's or a portal's) that it is in. */
export interface MountedView {
  /** The view's own shot. */
  readonly bound: BoundShot;
  readonly view: View;
  readonly store: RootStore;
}

/** The mounted views, in order. It also notifies when a status changes or a shot comes or goes. */
export const registry = createStore<{ views: readonly MountedView[] }>(() => ({ views: [] }));

export function notifyRegistry(): void {
  registry.setState({});
}

export function register(mounted: MountedView): () => void {
  registry.setState(({ views }) => ({ views: [...views, mounted] }));
  return () =>
    registry.setState(({ views }) => ({ views: views.filter((one) => one !== mounted) }));
}

/** The store of the canvas that a portal's store is in. */
export function canvasStoreOf(store: RootStore): RootStore {
  const outer = store.getState().previousRoot;
  return outer ? canvasStoreOf(outer) : store;
}

/** The mounted views, nearest first: in `store`, then in its canvas, then (if `isOpen`) anywhere. */
export function viewsNear(store: RootStore | null, isOpen: boolean): MountedView[] {
  const canvas = store && canvasStoreOf(store);
  const distance = (mounted: MountedView): number =>
    mounted.store === store ? 0 : canvasStoreOf(mounted.store) === canvas ? 1 : 2;
  return registry
    .getState()
    .views.filter((mounted) => isOpen || distance(mounted) < 2)
    .sort((a, b) => distance(a) - distance(b));
}

/** The nearest view's own shot, or the nearest view or shot of this name. */
export function findNamedShot(store: RootStore | null, name: string | undefined): BoundShot | null {
  const views = viewsNear(store, true);
  if (name === undefined) return views[0]?.bound ?? null;
  for (const { view, bound } of views) {
    const shot = findShot(view, name);
    if (shot) return bound.runtime.shots.get(shot.entity) ?? null;
  }
  return null;
}

let sharedWorld: World | undefined;

/** One world for every view that is given none, since Koota allows only 16. */
export function getSharedWorld(): World {
  if (!sharedWorld?.isInitialized) sharedWorld = createWorld();
  return sharedWorld;
}

/** True if views of another canvas use the same world as `mounted`. */
export function isWorldShared({ view, store }: MountedView): boolean {
  const { views } = registry.getState();
  for (let i = 0; i < views.length; i++) {
    const isElsewhere = canvasStoreOf(views[i].store) !== canvasStoreOf(store);
    if (views[i].view.world === view.world && isElsewhere) return true;
  }
  return false;
}
