import type { Entity, World } from 'koota';
import { steeredRig } from '../input/claims';
import { routeWrittenInput } from '../input/written-input';
import { getRuntime } from '../runtime/runtime';
import { updateGesture } from '../view/events';
import type { View } from '../view/view';
import { forViews } from './for-views';

/** True when a resting bare orbit, which does nothing without input, has none. */
function isUntouched({ input, runtime, options, pose, shot, isAwake, isInGesture }: View): boolean {
  return (
    pose === shot.pose &&
    !isAwake &&
    !isInGesture &&
    input.isIdle &&
    options.gamepad === false &&
    runtime.input.keyboard.size === 0
  );
}

function pollView(view: View): void {
  if (view === view.runtime.views[0]) routeWrittenInput(view);
  const { input, live } = view;
  if (isUntouched(view)) return;
  input.beginFrame();
  input.hasKeys &&= view.options.enableKeys;

  let isSteering = false;
  if (view.acceptsInput && view.ref.camera) {
    live.dt = view.dt;
    const rig = steeredRig(view);
    if (rig !== null) isSteering = rig.call('input');
    const { all } = live.modifiers.refresh();
    for (let i = 0; i < all.length; i++) isSteering = all[i].call('input') || isSteering;
  }
  const { clients } = input;
  for (let i = 0; i < clients.length; i++) isSteering = clients[i].poll() || isSteering;
  const isHeld = input.grip !== null;
  // The last movement of a released drag is not a new gesture.
  view.isSteering = !isHeld && isSteering && !input.hadPress;
  // A drag that was used and is still held goes on, with no need to ask for claims.
  if (!(isHeld && isSteering && view.status.isDragging)) updateGesture(view);
}

/**
 * Turns this frame's input into goals, such as `targetTheta`, for each view's live shot.
 * `views` limits it to those entities.
 */
export function pollCameraInput(world: World, views?: readonly Entity[]): void {
  const runtime = getRuntime(world);
  const { input } = runtime;
  input.pads = null;
  input.tracker?.update();
  forViews(runtime, views, pollView);
}
