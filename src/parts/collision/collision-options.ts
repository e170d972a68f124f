import type { Colliders } from './collider-set';
import type { CollisionCast } from './obstacles';

/** The options of a `<CameraCollision>`. */
export interface CameraCollisionOptions {
  /** What the camera may not enter: objects or refs, with their descendants. @default none */
  colliders: Colliders;
  /** Objects or refs to pass through, besides the target. @default none */
  ignore: Colliders;
  /** Promises that the colliders do not move or change, so that they are not watched. They may still come and go. @default false */
  static?: boolean;
  /** Called when the colliders' trees are built, and again after new geometry has come. @default none */
  onReady?: () => void;
  /** The swept sphere's radius, in world units. @default wide enough for the near plane */
  radius: number | undefined;
  /** Seconds to look ahead along the target's travel and the camera's turn, to draw in gently; 0 is off. @default 0.6 */
  anticipate?: number;
  /** `'swing'` first slides the shoulder in and turns round what is in the way, while the player is not turning. @default 'pull' */
  avoid?: 'pull' | 'swing';
  /** Seconds to wait before easing back out. @default 0 */
  hold?: number;
  /** Seconds for the camera to ease half-way back out. @default 0.2 */
  returnHalfLife: number;
  /** Seconds to wait for something that hides the target but does not touch the camera. @default 0 */
  grace: number;
  /** How tall a target with its pivot at its feet is, in world units; 0 always looks from the pivot. @default 1.8, or half the arm if less */
  targetHeight?: number;
  /** A physics engine's sphere cast, used in place of `colliders`. @default none */
  cast: CollisionCast | undefined;
}
