export * from '../math';
export type { Heading } from '../math/aim';
export type { Rule } from '../math/check';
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
} from './traits/entities';
export {
  Keyboard,
  PointerInput,
  Time,
  type PointerInputState,
  type TimeState,
} from './traits/world';

export { pollCameraInput } from './systems/poll-camera-input';
export { updateCamera } from './systems/update-camera';
export { updateTime } from './systems/update-time';

export { setOptions, type OptionsTrait } from './runtime/definition';
export type { Options } from './runtime/options';
export type { CameraStatus } from './view/events';
export { CameraView } from './view/view';
export type { BlendEvent, BlendRule, TapEvent, ViewOptions } from './view/view-options';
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
export type { ShakeOptions } from './handle/shake';

export type { CameraInput, Grip, InputClaims, Stroke } from './input/camera-input';
export type { Action, ActionDelta } from './pipeline/actions';
export type { Behavior } from './pipeline/behaviors';
export type { Cue, PoseOffset, ShotContext, ViewContext, ViewportSize } from './pipeline/context';
export {
  defineModifier,
  defineRig,
  type ModifierDefinition,
  type RigDefinition,
  type Stage,
} from './pipeline/define-part';
export type { BlendOptions } from './pipeline/shot-options';
export type { ShotPose } from './pipeline/shot-pose';
export type { Target, TrackedTarget } from './pipeline/target';

export * from './collision';
export * from './controls';
export * from './direction';
export * from './rigs';
