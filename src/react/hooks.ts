import { context as canvasContext } from '@react-three/fiber';
import { useContext } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { handleOf, type CameraHandle } from '../core/handle/camera-handle';
import type { Shot } from '../core/pipeline/shot';
import { RESTING_STATUS, type CameraStatus } from '../core/view/events';
import { findNamedShot, registry } from './registry';
import { ShotSlotContext } from './shot-context';

function useShotFinder(name: string | undefined): () => Shot | null {
  const slot = useContext(ShotSlotContext);
  const store = useContext(canvasContext);
  return () =>
    name === undefined && slot ? (slot.shot?.view.shot ?? null) : findNamedShot(store, name);
}

/**
 * The handle of the view or shot of this name; with no name, of the enclosing view, else the
 * nearest. Null until that is mounted. It works inside or outside the canvas.
 */
export function useCameraHandle(name?: string): CameraHandle | null {
  const find = useShotFinder(name);
  const shot = useStore(registry, find);
  return shot && handleOf(shot);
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
