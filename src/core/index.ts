export * from '../math';
export type { Heading } from '../math/aim';
export type { Rule } from '../contract/check';
export { Damper } from '../math/damping';
export type { Ease } from '../math/easing';
export type { VectorLike } from '../math/vector';
export { setupPointerInput } from '../dom/setup-pointer-input';

export { CameraOrbit } from './traits/camera-orbit';
export {
  AttachedTo,
  CameraRef,
  IsCamera,
  IsPlayer,
  IsSnapBack,
  Transform,
  type CameraRefState,
  type TransformState,
  type ViewCamera,
} from '../contract/entity-traits';
export {
  Keyboard,
  PointerInput,
  Time,
  type PointerInputState,
  type TimeState,
} from '../contract/world-traits';

export { pollCameraInput } from './systems/poll-camera-input';
export { updateCamera } from './systems/update-camera';
export { updateTime } from './systems/update-time';

export { setOptions, type OptionsTrait } from '../contract/options-trait';
export type { Options } from '../contract/options';
export type { CameraStatus } from './view/events';
export { CameraView } from './view/view';
export type { BlendEvent, BlendRule, TapEvent, ViewOptions } from '../contract/view-options';
export type { MoveOptions, MoveResult } from './orbit/move';
export type { OrbitAction, OrbitOptions } from './orbit/orbit-options';
export { OrbitRigState } from './orbit/orbit-rig';
export { CameraShot, type CameraShotOptions, type RotationLike } from './shots/camera-shot';

export {
  getCameraHandle,
  getCameraLens,
  getCameraPose,
  type CameraHandle,
  type FlyToGoal,
} from './handle/camera-handle';
export type { BlendState, CameraState } from './handle/camera-state';
export type { FitOptions } from './handle/fit';
export { panBy, rotateBy, stopMoves, zoomBy } from './handle/relative-moves';
export type { SavedView } from './handle/saved-view';
export type { ShakeOptions } from '../contract/shake-options';

export type { CameraInput, Grip, InputClaims, Stroke } from '../contract/camera-input';
export type { Action, ActionDelta } from '../contract/action';
export type { Behavior } from '../contract/behavior';
export type { Cue, PoseOffset, ShotContext, ViewContext, ViewportSize } from '../contract/context';
export {
  defineModifier,
  defineRig,
  type ModifierDefinition,
  type RigDefinition,
  type Stage,
} from '../contract/define-part';
export type { BlendOptions } from '../contract/blend-options';
export type { ShotPose } from '../contract/shot-pose';
export type { Target, TrackedTarget } from '../contract/context';

export * from '../parts/collision';
export * from '../parts/controls';
export * from '../parts/direction';
export * from '../parts/rigs';
