import { addAfterEffect, type RootState, type RootStore } from '@react-three/fiber';
import type { Entity } from 'koota';
import type { Scene } from 'three';
import { getRuntime } from '../core/runtime/runtime';
import { forViews } from '../core/systems/for-views';
import { pollCameraInput } from '../core/systems/poll-camera-input';
import { FIRST_DELTA, MAX_DELTA, updateTime } from '../core/systems/update-time';
import { stepView } from '../core/view/step-view';
import type { View } from '../core/view/view';
import { EARLY, LAST, LATE, subscribeFrame } from './frame-order';

/** True if the view reads anything that the app's own `useFrame` may move. */
function followsAnything(view: View): boolean {
  const parent = view.ref.camera?.parent as Scene | null | undefined;
  return (
    view.preparers.length > 0 ||
    (!!parent && !parent.isScene) ||
    (view.director ?? view.shot).followsAnything
  );
}

/** Runs one view's systems from R3F's frame loop. */
export class ViewLoop {
  private readonly entities: Entity[];
  private readonly stops: (() => void)[];
  private hasRunEarly = false;
  /** The last frame asked for no other, so the next one's `delta` may be a whole rest. */
  private isResting = true;
  private owesInputEnd = false;
  /** `Time.elapsed` as this view last saw it. If it has changed, another view keeps the clock. */
  private elapsed = NaN;

  constructor(
    private readonly view: View,
    store: RootStore,
    /** The app's `updatePriority`. */
    readonly priority: number | undefined,
    /** True if views of another canvas use the same world. */
    private readonly isWorldShared: () => boolean
  ) {
    this.entities = [view.entity];
    this.stops = [
      subscribeFrame(store, priority ?? EARLY, this.early),
      subscribeFrame(store, LATE, this.late),
      subscribeFrame(store, LAST, this.last),
      addAfterEffect(this.afterAllCanvases),
    ];
  }

  stop(): void {
    for (const stop of this.stops) stop();
  }

  private readonly early = (state: RootState, delta: number): void => {
    if (!this.view.shot.isAlive) return;
    this.hasRunEarly = this.priority !== undefined || !followsAnything(this.view);
    if (this.hasRunEarly) this.step(state, delta);
  };

  private readonly late = (state: RootState, delta: number): void => {
    if (!this.hasRunEarly && this.view.shot.isAlive) this.step(state, delta);
  };

  /** Every default-priority callback has now seen this frame's deltas. */
  private readonly last = (): void => {
    this.owesInputEnd = this.isWorldShared();
    if (!this.owesInputEnd) this.view.runtime.input.endFrame();
  };

  private readonly afterAllCanvases = (): void => {
    if (this.owesInputEnd) this.view.runtime.input.endFrame();
    this.owesInputEnd = false;
  };

  private step(state: RootState, delta: number): void {
    const { view, entities } = this;
    const { world } = view.runtime;
    const runtime = getRuntime(world);
    const { time } = runtime;
    const longest = this.isResting && state.frameloop === 'demand' ? FIRST_DELTA : MAX_DELTA;
    const { elapsed } = time;
    updateTime(world, delta > longest ? longest : delta);
    const isFirstView = view === runtime.views[0];
    if (Number.isNaN(this.elapsed) ? !isFirstView : elapsed !== this.elapsed)
      time.elapsed = elapsed;
    this.elapsed = time.elapsed;
    pollCameraInput(world, entities);
    forViews(runtime, entities, stepView);
    this.isResting = !view.isAwake;
  }
}
