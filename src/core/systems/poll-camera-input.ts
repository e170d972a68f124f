import type { Entity, World } from 'koota';
import { routeWrittenInput } from '../input/written-input';
import { getRuntime } from '../runtime/runtime';
import { updateGesture } from '../view/events';
import type { View } from '../view/view';
import { forViews } from './for-views';

function pollView(view: View): void {
  if (view === view.runtime.views[0]) routeWrittenInput(view);
  const { input, live } = view;
  input.beginFrame();
  input.hasKeys &&= view.options.enableKeys;

  let isSteering = false;
  if (view.acceptsInput && view.ref.camera) {
    live.dt = view.dt;
    if (live.rig) isSteering = live.rig.call('input');
    const { all } = live.modifiers.refresh();
    for (let i = 0; i < all.length; i++) isSteering = all[i].call('input') || isSteering;
  }
  // The last movement of a released drag is not a new gesture.
  view.isSteering = isSteering && input.grip === null && !input.hadPress;
  updateGesture(view);
}

/**
 * Turns this frame's input into goals, such as `targetTheta`, for each view's live shot.
 * `views` limits it to those entities.
 */
export function pollCameraInput(world: World, views?: readonly Entity[]): void {
  forViews(getRuntime(world), views, pollView);
}
