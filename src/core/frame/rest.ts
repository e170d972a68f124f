import type { ViewCamera } from '../../contract/entity-traits';
import type { View } from '../state/view';
import { readTargets } from './read-targets';

/**
 * True when this frame would change nothing: the last one did not, nothing has asked for another,
 * and all that the view has is a rig that says so. The app may have written any option in silence.
 */
export function isAtRest(view: View, camera: ViewCamera): boolean {
  const { shot, options, lastOptions, link } = view;
  const { rig } = shot;
  const isQuiet =
    !view.isAwake &&
    !link.mustWrite &&
    !camera.parent &&
    !link.isInParent &&
    !view.wasPaused &&
    view.live === shot &&
    view.stack.layers.length < 2 &&
    view.preparers.length + view.clients.length + view.warmShots.length === 0 &&
    shot.modifiers.own.length + shot.behaviors.length + shot.actions.length === 0 &&
    (shot.smoothing ?? view.resume ?? view.override ?? options.lookAt ?? lastOptions.lookAt) ==
      null &&
    options.fov === lastOptions.fov &&
    options.near === lastOptions.near &&
    options.far === lastOptions.far;
  if (!isQuiet || !rig?.definition.rest) return false;
  readTargets(view, shot);
  return rig.definition.rest(rig.ctx, rig.options, rig.memory);
}

/** Notes the options that a frame has run with, for `isAtRest`. */
export function noteOptions({ options, lastOptions }: View): void {
  lastOptions.fov = options.fov;
  lastOptions.near = options.near;
  lastOptions.far = options.far;
  lastOptions.lookAt = options.lookAt;
}
