export { CameraCollision, type CameraCollisionProps } from './camera-collision';
export { CameraConfiner, type CameraConfinerProps } from './camera-confiner';
export { OccluderFade, type OccluderFadeProps } from './occluder-fade';
export { TargetFade, type TargetFadeProps } from './target-fade';
