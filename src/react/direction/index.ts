export { CameraNoise, type CameraNoiseProps } from './camera-noise';
export { CameraZone, type CameraZoneProps } from './camera-zone';
export { GroupFraming, type GroupFramingProps } from './group-framing';
export { LockOnRig, type LockOnRigProps } from './lock-on-rig';
export { RailRig, type RailRigProps } from './rail-rig';
export { ScreenComposer, type ScreenComposerProps } from './screen-composer';
export { ShotSequence, type ShotSequenceProps } from './shot-sequence';
