import type { Entity, World } from 'koota';
import { getRuntime } from '../bind/get-runtime';
import { pollView } from '../frame/step-view';
import { dropConsumedInput } from '../input/written-input';
import { forViews } from './for-views';

/**
 * Turns this frame's input into goals, such as `targetTheta`, for each view's live shot.
 * `views` limits it to those entities.
 */
export function pollCameraInput(world: World, views?: readonly Entity[]): void {
  const runtime = getRuntime(world);
  runtime.devices.pads = null;
  runtime.buttonTracker?.update();
  dropConsumedInput(runtime);
  forViews(runtime, views, pollView);
}
