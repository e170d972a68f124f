export type { CollisionCast } from './arm';
export { CameraCollisionState, type CameraCollisionOptions } from './camera-collision';
export { CameraConfinerState, type CameraConfinerOptions } from './camera-confiner';
export type { Colliders } from './collider-set';
export { OccluderFadeState, type OccluderFadeOptions } from './occluder-fade';
export { TargetFadeState, type TargetFadeOptions } from './target-fade';
