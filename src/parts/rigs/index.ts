export { createFollowTarget, type FollowTargetOptions } from './follow-target';
export { ChaseRigState, type ChaseRigOptions } from './chase';
export { ElasticRigState, type ElasticPreset, type ElasticRigOptions } from './elastic';
export { FirstPersonRigState, type FirstPersonRigOptions } from './first-person';
export { FollowRigState, type FollowRigOptions } from './follow';
export { GuideRigState, type GuideRigOptions } from './guide';
export { MixRigState, type MixRigOptions } from './mix';
