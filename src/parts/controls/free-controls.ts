import type { OptionsTrait } from '../../contract/options-trait';
import { controlsDefaults, type ControlsOptions } from './controls-options';
import { defineControls } from './define-controls';
import { rotationOf } from './scheme';

/** Flies a subject, or the shot, along and about its own three axes. */
export const FreeControlsState: OptionsTrait<ControlsOptions> = /* @__PURE__ */ defineControls({
  name: 'FreeControls',
  defaults: controlsDefaults,
  unused: 0,
  turn(rotation, angles): void {
    rotation.multiply(rotationOf(angles)).normalize();
  },
  orient(move, rotation): void {
    move.applyQuaternion(rotation);
  },
});
