export { recordTake, type TakeRecorder } from './record-take';
export type { Take } from './take';
export { TakeRigState, type TakeRigOptions } from './take-rig';
export { takeToClip } from './take-to-clip';
