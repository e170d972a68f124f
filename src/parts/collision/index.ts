export { CameraCollisionState } from './camera-collision';
export { CameraConfinerState, type CameraConfinerOptions } from './camera-confiner';
export type { Colliders } from './collider-set';
export type { CameraCollisionOptions } from './collision-options';
export type { CollisionCast } from './obstacles';
export { OccluderFadeState, type OccluderFadeOptions } from './occluder-fade';
export { TargetFadeState, type TargetFadeOptions } from './target-fade';
