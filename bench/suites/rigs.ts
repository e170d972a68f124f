// A whole frame with each rig live, in one process, as in a game that uses them all.
import type { ConfigurableTrait, Entity } from 'koota';
import {
  CameraShot,
  ChaseRigState,
  createFollowTarget,
  ElasticRigState,
  FirstPersonRigState,
  FollowRigState,
  GuideRigState,
  OrbitRigState,
} from 'koota-camera/core';
import type { Contender, Suite } from '../harness';
import { createShotScene } from '../shot-scene';

const SHOTS: Record<string, (player: Entity) => ConfigurableTrait[]> = {
  guide: () => [CameraShot, GuideRigState],
  orbit: () => [CameraShot, OrbitRigState],
  'first-person': () => [CameraShot, FirstPersonRigState],
  chase: () => [CameraShot, ChaseRigState],
  'chase, bank off': () => [CameraShot, ChaseRigState({ bank: false })],
  follow: () => [CameraShot({ rotation: [-0.3, 0.5, 0], fov: 40.5 }), FollowRigState],
  'follow, with lookAt': (lookAt) => [CameraShot({ lookAt }), FollowRigState],
  elastic: () => [CameraShot, ElasticRigState],
  'elastic, ki and maxOffset': () => [CameraShot, ElasticRigState({ ki: 1.5, maxOffset: 0.5 })],
  'chase, smoothed': () => [
    CameraShot({ positionHalfLife: 0.1, rotationHalfLife: 0.2 }),
    ChaseRigState,
  ],
  createFollowTarget: () => [CameraShot({ behaviors: { follow: createFollowTarget() } })],
};

const contenders = Object.entries(SHOTS).map(([name, traits]): Contender => ({
  name,
  setup() {
    const { world, player, frame, checkMoving } = createShotScene({ isDragging: true });
    world.spawn(...traits(player));
    return { frame, check: checkMoving, dispose: () => world.destroy() };
  },
}));

export default { name: 'Rigs', contenders } satisfies Suite;
