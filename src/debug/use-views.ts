import { useStore as useCanvasStore } from '@react-three/fiber';
import { useContext } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { View } from '../core/state/view';
import { nameOf } from '../core/state/view-queries';
import { canvasStoreOf, registry, type MountedView } from '../react/registry';
import { ShotSlotContext } from '../react/shot-context';
import { isApart } from '../react/viewport-camera';

/** The view of this name, else the enclosing one, else every view of the scene that it is in. */
export function useViews(name: string | undefined): View[] {
  const slot = useContext(ShotSlotContext);
  const here = useCanvasStore();
  const isWanted = ({ view, store }: MountedView): boolean => {
    if (canvasStoreOf(store) !== canvasStoreOf(here)) return false;
    if (name !== undefined) return nameOf(view) === name;
    if (slot) return view === slot.bound?.view;
    return store === here || !(isApart(store.getState()) || isApart(here.getState()));
  };
  return useStore(
    registry,
    useShallow(({ views }) => views.filter(isWanted).map(({ view }) => view))
  );
}
