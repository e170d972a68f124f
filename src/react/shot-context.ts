import { context as canvasContext } from '@react-three/fiber';
import { createContext, useContext, useEffect, useSyncExternalStore } from 'react';
import type { BoundShot } from '../core/state/runtime';
import { nameOf } from '../core/state/view-queries';
import { HAS_ENV } from '../math/has-env';
import { watchHost } from './mistakes';
import { registry, viewsNear } from './registry';

/** Holds a component's shot. It is filled in a layout effect that runs before its children's. */
export interface ShotSlot {
  readonly bound: BoundShot | null;
}

export const ShotSlotContext = createContext<ShotSlot | null>(null);

const ignore = () => (): void => {};

/**
 * Returns a function that finds the enclosing shot; outside one, the own shot of the canvas's view
 * of this name, or of its first. Call it in an effect. The component renders again if that changes.
 */
export function useHostShot(owner: string, viewName?: string): () => BoundShot | null {
  const slot = useContext(ShotSlotContext);
  const store = useContext(canvasContext);
  const find = (): BoundShot | null => {
    if (slot) return slot.bound;
    const views = viewsNear(store, false);
    return (
      views.find(({ view }) => viewName === undefined || viewName === nameOf(view))?.bound ?? null
    );
  };
  // A slot's owner renders its children again by itself.
  useSyncExternalStore(slot ? ignore : registry.subscribe, () => (slot ? null : find()));
  useEffect(() => {
    if (HAS_ENV && process.env.NODE_ENV !== 'production')
      return watchHost(store, owner, viewName, find);
    // A render that finds the same view must not start the wait again.
    // eslint-disable-next-line react-hooks/exhaustive-deps
  }, [store, slot, owner, viewName]);
  return find;
}
