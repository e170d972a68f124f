import type { RootState, RootStore } from '@react-three/fiber';

/** Before everything. */
export const FIRST = -Number.MAX_VALUE;
/** For `useFrame`. Fiber 10 runs higher priorities first, so there it follows the app's callbacks. */
export const STAND_IN = -1;
/** Before the app's default-priority callbacks. */
export const EARLY = -1;
/** After them, and before anything of priority 1 or more, which draws. */
export const LATE = Number.MIN_VALUE;
/** After every `LATE` callback. */
export const LAST = 2 * Number.MIN_VALUE;

export type FrameCallback = (state: RootState, delta: number) => void;

/**
 * Subscribes as `useFrame` does, but a priority above 0 leaves R3F's automatic render on.
 *
 * R3F has no public way to run after every default-priority callback, so this subscribes at 0 and
 * raises the priority on R3F's own record, which it sorts by from then on. If that record ever
 * changes shape, the callback simply stays at 0.
 */
export function subscribeFrame(
  store: RootStore,
  priority: number,
  callback: FrameCallback
): () => void {
  const ref = { current: callback };
  const stop = store.getState().internal.subscribe(ref, Math.min(priority, 0), store);
  const { subscribers } = store.getState().internal;
  const own = Array.isArray(subscribers) && subscribers.find((entry) => entry.ref === ref);
  if (own && priority > 0) {
    own.priority = priority;
    subscribers.sort((a, b) => a.priority - b.priority);
  }
  return stop;
}
