export { ChaseRig, type ChaseRigProps } from './chase-rig';
export { ElasticRig, type ElasticRigProps } from './elastic-rig';
export { FirstPersonRig, type FirstPersonRigProps } from './first-person-rig';
export { FollowRig, type FollowRigProps } from './follow-rig';
export { GuideRig, type GuideRigProps } from './guide-rig';
export { TakeRig, type TakeRigProps } from './take-rig';
export { MixRig, type MixRigProps } from './mix-rig';
