import type { Quaternion, Vector3 } from 'three';

/** A move of the whole picture through a portal or a shift of the origin, as `warpCamera` makes. */
export interface Warp {
  /** The turn. Apply it to each direction and velocity, and premultiply each rotation by it. */
  readonly rotation: Quaternion;
  /** Radians to add to each yaw that is measured in the view's `upRotation`. */
  readonly yaw: number;
  /** Moves a world point to its new place, and returns it. */
  movePoint(point: Vector3): Vector3;
}
