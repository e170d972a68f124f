export {
  camera3DFrustum,
  frustumContainsPoint,
  frustumCorners,
  frustumFromMatrix,
  frustumIntersectsAabb,
  frustumIntersectsSphere,
  type CameraFrustum,
} from './frustum';
export {
  dampPose,
  halfLifeFromLerp,
  halfLifeFromRate,
  smoothingBlend,
  type PoseHalfLives,
} from './half-life';
export {
  camera3DAspect,
  camera3DProjectionMatrix,
  camera3DViewMatrix,
  camera3DViewProjection,
  makeCamera3D,
  type CameraLens,
  type CameraLensOptions,
  type LensCrop,
} from './lens';
export type { LensWindow } from './lens-window';
export {
  addLookDelta,
  addOrbitZoom,
  CAMERA_RIG_MAX_PITCH,
  type LookAngles,
  type OrbitZoom,
} from './look';
export {
  chasePose,
  firstPersonForward,
  firstPersonRotation,
  orbitPose,
  type CameraPose,
} from './pose';
export {
  isPointBehindCamera,
  screenPointToRay,
  screenToWorld,
  worldToScreen,
  type ScreenPoint,
} from './screen';
