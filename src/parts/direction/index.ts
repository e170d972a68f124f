export { ScreenComposerState, type ScreenComposerOptions } from './composer';
export { GroupFramingState, type GroupFramingOptions } from './group-framing';
export type { GroupMember } from './group-layout';
export { emitImpulse, type ImpulseOptions } from './impulse';
export { LockOnRigState, type LockOnRigOptions } from './lock-on';
export { CameraNoiseState, type CameraNoiseOptions, type NoisePreset } from './noise';
export { RailRigState, type RailRigOptions } from './rail';
export {
  ShotSequenceState,
  type SequenceHandle,
  type SequenceStep,
  type ShotSequenceOptions,
} from './sequence';
export { targetGroup, type TargetGroup, type TargetGroupOptions } from './target-group';
export { CameraZoneState, type CameraZoneOptions } from './zone';
export { TwoShotRigState, type TwoShotRigOptions } from './two-shot';
export { AutoDirectorState, type AutoDirectorOptions } from './auto-director';
export { XRFollowState, type XRFollowOptions } from './xr-follow';
