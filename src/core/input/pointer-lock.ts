import type { View } from '../state/view';
import { setStatus } from '../state/view-queries';

/** The view that last asked for the mouse. A page has one lock, however many worlds it has. */
let holder: View | null = null;

/** The view that has captured the mouse, if any has. */
export function lockedView(): View | null {
  return holder?.status.isPointerLocked ? holder : null;
}

/** Brings `isPointerLocked` up to date with the page. */
export function readLock(): void {
  const canvas = holder?.ref.canvas;
  if (!canvas) return;
  const root = canvas.getRootNode?.() as Document | undefined;
  setStatus(holder!, 'isPointerLocked', root?.pointerLockElement === canvas);
}

export async function lockPointer(view: View): Promise<void> {
  const { canvas } = view.ref;
  if (!canvas || !view.shot.isAlive) return;
  if (holder && holder !== view) setStatus(holder, 'isPointerLocked', false);
  holder = view;
  // Raw movement has no acceleration and no spikes, but not every system offers it.
  for (const unadjustedMovement of [true, false]) {
    try {
      if (holder !== view) return;
      await canvas.requestPointerLock({ unadjustedMovement });
      // It may have been called off while the browser was deciding.
      return holder ? readLock() : canvas.ownerDocument.exitPointerLock();
    } catch {
      // A refusal shows in the status, and the next click asks again.
    }
  }
}

export function unlockPointer(view: View): void {
  if (holder !== view) return;
  if (lockedView()) view.ref.canvas?.ownerDocument.exitPointerLock();
  holder = null;
  setStatus(view, 'isPointerLocked', false);
}
