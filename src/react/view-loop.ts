import { addAfterEffect } from '@react-three/fiber';
import type { Scene } from 'three';
import { warnOnce } from '../contract/warn-once';
import { getRuntime } from '../core/bind/get-runtime';
import { followsAnything } from '../core/frame/read-targets';
import { endInputFrame } from '../core/input/input-frame';
import type { View } from '../core/state/view';
import { pollCameraInput } from '../core/systems/poll-camera-input';
import { updateCamera } from '../core/systems/update-camera';
import { FIRST_DELTA, updateTime } from '../core/systems/update-time';
import { HAS_ENV } from '../math/has-env';
import { EARLY, FIRST, LAST, LATE, subscribeFrame, type FrameCallback } from './frame-order';
import { isWorldShared, type MountedView } from './registry';

/** True if the view's camera hangs from something that the app may move. */
function hasMovingParent({ ref }: View): boolean {
  const parent = ref.camera?.parent as Scene | null | undefined;
  return !!parent && !parent.isScene;
}

export interface ViewLoop {
  readonly priority: number | undefined;
  /** Call it from `useFrame`. It runs the frame if R3F ignores its subscriber list, as version 10 does. */
  readonly standIn: FrameCallback;
  stop(): void;
}

/** Runs one view's systems from R3F's frame loop. */
export function runViewLoop(mounted: MountedView, priority: number | undefined): ViewLoop {
  const { view, store } = mounted;
  const { runtime } = mounted.bound;
  const { world } = runtime;
  const entities = [view.entity];
  let hasRunEarly = false;
  let areSubscribersCalled = false;
  /** The last frame asked for no other, so the next one's `delta` may be a whole rest. */
  let isResting = true;
  let mustEndInput = false;
  /** `Time.elapsed` as this view last saw it. If it has changed, another view keeps the clock. */
  let seenElapsed = NaN;

  const step: FrameCallback = (state, delta) => {
    const { time } = getRuntime(world);
    const { elapsed } = time;
    const keepsClock = Number.isNaN(seenElapsed)
      ? view === runtime.views[0]
      : elapsed === seenElapsed;
    const isAfterRest = isResting && state.frameloop === 'demand';
    updateTime(world, isAfterRest ? Math.min(delta, FIRST_DELTA) : delta);
    if (!keepsClock) time.elapsed = elapsed;
    seenElapsed = time.elapsed;
    // Other views, and the app's own callbacks, have yet to see this frame's input.
    runtime.keepsInput = true;
    try {
      pollCameraInput(world, entities);
      updateCamera(world, entities);
    } finally {
      runtime.keepsInput = false;
    }
    isResting = !view.isAwake;
  };

  const standIn: FrameCallback = (state, delta) => {
    if (areSubscribersCalled || !view.shot.isAlive) return;
    if (HAS_ENV && process.env.NODE_ENV !== 'production') {
      const limits = 'The camera updates, but viewport and updatePriority do not work.';
      warnOnce(store, `This is not React Three Fiber 9, which the kit is made for. ${limits}`);
    }
    step(state, delta);
    // Other views have yet to see the input.
    mustEndInput = true;
  };

  const stops = [
    subscribeFrame(store, FIRST, () => void (areSubscribersCalled = true)),
    subscribeFrame(store, priority ?? EARLY, (state, delta) => {
      if (!view.shot.isAlive) return;
      hasRunEarly = priority !== undefined || !(hasMovingParent(view) || followsAnything(view));
      if (hasRunEarly) step(state, delta);
    }),
    subscribeFrame(store, LATE, (state, delta) => {
      if (!hasRunEarly && view.shot.isAlive) step(state, delta);
    }),
    subscribeFrame(store, LAST, () => {
      mustEndInput = isWorldShared(mounted);
      if (!mustEndInput) endInputFrame(runtime);
    }),
    addAfterEffect(() => {
      if (mustEndInput) endInputFrame(runtime);
      mustEndInput = false;
    }),
  ];
  return { priority, standIn, stop: () => stops.forEach((stop) => stop()) };
}
