// The core's public names. Of all the core, parts may import this file alone.
export { CameraShot, type CameraShotOptions } from './bind/camera-shot';
export { isHeld, onInput } from './handle/buttons';
export {
  getCameraHandle,
  getCameraLens,
  getCameraPose,
  type CameraHandle,
  type FlyToGoal,
} from './handle/camera-handle';
export type { BlendState, CameraState } from './handle/camera-state';
export { getMoveDirection } from './handle/move-direction';
export { panBy, rotateBy, stopMoves, zoomBy } from './handle/relative-moves';
export { setHome } from './handle/set-home';
export { applySnapshot, takeSnapshot, type CameraSnapshot } from './handle/snapshot';
export { warpCamera } from './handle/warp-camera';
export type { CameraStatus } from './state/status';
export { pollCameraInput } from './systems/poll-camera-input';
export { updateCamera } from './systems/update-camera';
export { updateTime } from './systems/update-time';
