import { trait } from 'koota';
import { Quaternion, Vector3 } from 'three';

/** The value of the `CameraOutput` trait, in world space. It is written in place: copy to keep. */
export interface CameraOutputState {
  /** World units. */
  readonly position: Vector3;
  /** The camera looks down its own −Z. */
  readonly rotation: Quaternion;
  /** The vertical field of view in radians. */
  fovY: number;
  /** The lens's zoom factor. */
  zoom: number;
  /** The near clip distance, in world units. */
  near: number;
  /** The far clip distance, in world units. */
  far: number;
  /** The point looked at, else the one followed, else 10 world units ahead. On a view, its live shot's. */
  readonly focus: Vector3;
  /** World units from `position` to `focus`. */
  focusDistance: number;
}

export function createOutput(): CameraOutputState {
  return {
    position: new Vector3(),
    rotation: new Quaternion(),
    fovY: Math.PI / 3,
    zoom: 1,
    near: 0.1,
    far: 1000,
    focus: new Vector3(),
    focusDistance: 0,
  };
}

/** What a view, or a shot that is on screen, showed in the last frame. Read it only. */
export const CameraOutput = trait(createOutput);

/** Tag: this is its view's live shot. A view whose own orbit is live has it. */
export const IsLive = trait();

/** Tag: this view is in a blend. */
export const IsBlending = trait();
