export type { Action, ActionDelta } from './action';
export type { Behavior } from './behavior';
export type { BlendOptions } from './blend-options';
export type { CameraInput, Grip, InputClaims, InputClient, Press, Stroke } from './camera-input';
export type { Rule } from './check';
export type {
  Cue,
  Eyes,
  Flight,
  PoseOffset,
  RunningBlend,
  ShotContext,
  Target,
  TrackedTarget,
  ViewContext,
  ViewportSize,
} from './context';
export {
  defineModifier,
  defineRig,
  type ModifierDefinition,
  type OfferedOrbit,
  type RigDefinition,
  type Stage,
} from './define-part';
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
} from './entity-traits';
export type { TapEvent } from './gesture-events';
export { inputId, inputName } from './input-id';
export type { ByAxis, Options } from './options';
export { setOptions, type OptionsTrait } from './options-trait';
export { CameraOutput, IsBlending, IsLive, type CameraOutputState } from './output-traits';
export type { Preset } from './presets';
export type { RotationLike } from './rotation-like';
export type { ShakeOptions } from './shake-options';
export type { Forward } from './shot-options';
export type { ShotPose } from './shot-pose';
export {
  CameraView,
  type BlendEvent,
  type BlendRule,
  type DescribedOrbit,
  type ViewOptions,
} from './view-options';
export type { Warp } from './warp';
export {
  Keyboard,
  PointerInput,
  Time,
  type PointerInputState,
  type TimeState,
} from './world-traits';
