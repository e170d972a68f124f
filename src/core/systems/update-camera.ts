import type { Entity, World } from 'koota';
import { HAS_ENV } from '../../math/has-env';
import { auditView } from '../bind/audit-view';
import { getRuntime } from '../bind/get-runtime';
import { stepView } from '../frame/step-view';
import { endInputFrame } from '../input/input-frame';
import { forViews } from './for-views';

/**
 * Runs each view's shots, writes its camera, and ends the input frame. `views` limits it to those
 * entities.
 */
export function updateCamera(world: World, views?: readonly Entity[]): void {
  const runtime = getRuntime(world);
  forViews(runtime, views, stepView);
  if (HAS_ENV && process.env.NODE_ENV !== 'production') forViews(runtime, views, auditView);
  if (!runtime.keepsInput) endInputFrame(runtime);
}
