import { Quaternion, Vector3 } from 'three';
import { oneOf } from '../../contract/check';
import type { OptionsTrait } from '../../contract/options-trait';
import { controlsDefaults, type ControlsOptions } from './controls-options';
import { defineControls } from './define-controls';
import { DOWN, UP } from './key-bindings';
import { rotationOf } from './scheme';

/** The options of `<TopDownControls>`. */
export interface TopDownControlsOptions extends ControlsOptions {
  /** The world plane to move in. Forward is +Y in `'xy'`, and −Z in `'xz'`. @default 'xy' */
  plane: 'xy' | 'xz';
}

const right = /* @__PURE__ */ new Vector3();
const toPlane = /* @__PURE__ */ new Quaternion();

/** Slides a subject, or the shot, in a plane, and turns it only within that plane. */
export const TopDownControlsState: OptionsTrait<TopDownControlsOptions> =
  /* @__PURE__ */ defineControls<TopDownControlsOptions>({
    name: 'TopDownControls',
    defaults: () => ({ ...controlsDefaults(), plane: 'xy' }),
    rules: { plane: /* @__PURE__ */ oneOf('xy', 'xz') },
    unused: UP | DOWN,
    turn(rotation, angles, { plane }, { offsetRotation }): void {
      // Seen from above, looking to the left is rolling to the left.
      const roll = angles.y + angles.z;
      angles.x = 0;
      angles.y = plane === 'xz' ? roll : 0;
      angles.z = plane === 'xz' ? 0 : roll;
      rotation.premultiply(rotationOf(angles.applyQuaternion(offsetRotation))).normalize();
    },
    orient(move, rotation, { plane }, { offsetRotation }): void {
      // Its right-hand side gives the roll, whether it stands upright or looks down at the plane.
      toPlane.copy(offsetRotation).conjugate();
      right.set(1, 0, 0).applyQuaternion(rotation).applyQuaternion(toPlane);
      const across = plane === 'xz' ? -right.z : right.y;
      const length = Math.sqrt(right.x * right.x + across * across);
      const cos = length > 1e-9 ? right.x / length : 1;
      const sin = length > 1e-9 ? across / length : 0;
      const ahead = move.x * sin - move.z * cos;
      move.x = move.x * cos + move.z * sin;
      move.y = plane === 'xz' ? 0 : ahead;
      move.z = plane === 'xz' ? -ahead : 0;
      move.applyQuaternion(offsetRotation);
    },
  });
