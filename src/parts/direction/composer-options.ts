import type { Vector3 } from 'three';

/** The options of a `<ScreenComposer>`. */
export interface ScreenComposerOptions {
  /** Where the subject belongs, in fractions of the view from its top left. @default [0.5, 0.5] */
  screen: readonly [x: number, y: number];
  /** The area round `screen` where the subject moves freely, in fractions of the view. @default [0, 0] */
  deadZone: readonly [width: number, height: number];
  /** The area round `screen` that the subject never leaves, in fractions of the view. @default [0.8, 0.8] */
  hardLimit: readonly [width: number, height: number];
  /** Seconds to bring the subject half the way back to the dead zone. @default 0.2 */
  halfLife: number;
  /** Frames where the subject will be in this many seconds; a pair is across and up. @default 0 */
  lookahead: number | readonly [x: number, y: number];
  /** Seconds for lookahead to take up half of a change in velocity. @default 0.3 */
  lookaheadHalfLife: number;
  /** `'rotate'` turns the camera; `'move'` slides it and keeps its direction. @default 'rotate' */
  mode: 'rotate' | 'move';
  /** A world shift added to the subject, such as from its feet to its head. @default [0, 0, 0] */
  offset: Vector3;
}
