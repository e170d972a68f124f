import { Vector3 } from 'three';
import { fail, numberRule } from '../../contract/check';
import type { OptionsTrait } from '../../contract/options-trait';
import { readHeading, type Heading } from '../../math/aim';
import { CAMERA_RIG_MAX_PITCH } from '../../math/look';
import { faceHeading } from '../rigs/face-heading';
import { controlsDefaults, type ControlsOptions } from './controls-options';
import { defineControls } from './define-controls';
import { DOWN, ROLL_LEFT, ROLL_RIGHT, UP } from './key-bindings';
import { rotationOf } from './scheme';

/** The options of `<FpsControls>`. */
export interface FpsControlsOptions extends ControlsOptions {
  /** The furthest down, in radians. Beside a first-person rig, the rig's counts. @default -CAMERA_RIG_MAX_PITCH */
  pitchMin?: number;
  /** The furthest up, in radians. Beside a first-person rig, the rig's counts. @default CAMERA_RIG_MAX_PITCH */
  pitchMax?: number;
}

const PITCH = /* @__PURE__ */ numberRule(
  (n) => Math.abs(n) <= Math.PI / 2 + 1e-9,
  'Pass radians from -Math.PI / 2 to Math.PI / 2.'
);

const heading: Heading = { yaw: 0, pitch: 0 };
const yaw = /* @__PURE__ */ new Vector3();

/** Walks a subject, or the shot, over level ground along its heading. */
export const FpsControlsState: OptionsTrait<FpsControlsOptions> =
  /* @__PURE__ */ defineControls<FpsControlsOptions>({
    name: 'FpsControls',
    defaults: () => ({ ...controlsDefaults(), pitchMin: undefined, pitchMax: undefined }),
    rules: { pitchMin: PITCH, pitchMax: PITCH },
    check({ pitchMin = -Infinity, pitchMax = Infinity }, owner): void {
      if (pitchMin > pitchMax) {
        fail(owner, 'pitchMin', pitchMin, `Pass at most pitchMax (${pitchMax}).`);
      }
    },
    unused: UP | DOWN | ROLL_LEFT | ROLL_RIGHT,
    walksRig: true,
    turn(rotation, angles, { pitchMin, pitchMax }, { upRotation }): void {
      readHeading(rotation, upRotation, heading);
      heading.yaw += angles.y;
      // A default limit yields to one that was given.
      let pitch = heading.pitch + angles.x;
      if (pitchMin === undefined) pitch = Math.max(pitch, -CAMERA_RIG_MAX_PITCH);
      if (pitchMax === undefined) pitch = Math.min(pitch, CAMERA_RIG_MAX_PITCH);
      if (pitchMin !== undefined) pitch = Math.max(pitch, pitchMin);
      if (pitchMax !== undefined) pitch = Math.min(pitch, pitchMax);
      heading.pitch = pitch;
      faceHeading(heading, upRotation, rotation);
    },
    orient(move, rotation, _options, { upRotation }): void {
      yaw.y = readHeading(rotation, upRotation, heading).yaw;
      move.applyQuaternion(rotationOf(yaw)).applyQuaternion(upRotation);
    },
  });
