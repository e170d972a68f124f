import type { Vector3 } from 'three';
import type { Colliders } from '../collision/collider-set';

/** The options of a `<SurfaceNavigation>`. */
export interface SurfaceNavigationOptions {
  /** The meshes to work on, with their descendants: an object, a ref or a list. @default in React, the scene */
  objects: Colliders;
  /** What the pointer passes through, such as a sky or the pivot's mark. Default: none. */
  ignore: Colliders;
  /** A drag turns about the point pressed, which keeps its pixel. @default true */
  orbit: boolean;
  /** A pan keeps the point grabbed under the pointer. @default true */
  pan: boolean;
  /** A zoom closes in by a share of the distance to the surface under the pointer. @default true */
  zoom: boolean;
  /** A zoom goes through surfaces, and does not stop short of them. @default false */
  through: boolean;
  /** A double tap or click flies to focus on the point. @default true */
  doubleTap: boolean;
  /** Called with the world point when a turn about it begins, and with null when that has ended. */
  onPivot: ((point: Vector3 | null) => void) | undefined;
}
