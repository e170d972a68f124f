import { context as canvasContext } from '@react-three/fiber';
import { useContext } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { handleOf, type CameraHandle } from '../core/handle/camera-handle';
import type { BoundShot } from '../core/state/runtime';
import { RESTING_STATUS, type CameraStatus } from '../core/state/status';
import { findNamedShot, registry } from './registry';
import { ShotSlotContext } from './shot-context';

/** The own shot of the view that `bound` belongs to. */
function ownShotOf({ runtime, view }: BoundShot): BoundShot | null {
  return runtime.shots.get(view.entity) ?? null;
}

function useShotFinder(name: string | undefined): () => BoundShot | null {
  const slot = useContext(ShotSlotContext);
  const store = useContext(canvasContext);
  return () =>
    name === undefined && slot ? slot.bound && ownShotOf(slot.bound) : findNamedShot(store, name);
}

/**
 * The handle of the view or shot of this name; with no name, of the enclosing view, else the
 * nearest. Null until that is mounted. It works inside or outside the canvas.
 */
export function useCameraHandle(name?: string): CameraHandle | null {
  const find = useShotFinder(name);
  const bound = useStore(registry, find);
  return bound && handleOf(bound);
}

/** Subscribes to part of a view's status, inside or outside the canvas. Renders only on a change. */
export function useCameraStatus<Selected>(
  selector: (status: CameraStatus) => Selected,
  name?: string
): Selected {
  const find = useShotFinder(name);
  return useStore(
    registry,
    useShallow(() => selector(find()?.view.status ?? RESTING_STATUS))
  );
}
