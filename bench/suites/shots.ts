// Shots that are neither live nor blending should cost nothing.
import { CameraShot, FollowRigState } from 'koota-camera/core';
import type { Contender, Suite } from '../harness';
import { createShotScene } from '../shot-scene';

function withShots(name: string, idle: number, liveShot: 'main' | 'live'): Contender {
  return {
    name,
    setup() {
      const { world, handle, frame, checkMoving } = createShotScene({ isDragging: true });
      const isOutranked = liveShot === 'live';
      if (isOutranked) world.spawn(CameraShot({ name: 'live', priority: 1 }), FollowRigState);
      for (let i = 0; i < idle; i++) {
        world.spawn(CameraShot({ active: isOutranked }), FollowRigState);
      }
      return {
        frame,
        check() {
          checkMoving();
          if (handle.getState().liveShot !== liveShot) throw new Error('The wrong shot is live.');
        },
        dispose: () => world.destroy(),
      };
    },
  };
}

export default [
  {
    name: 'The view’s own orbit',
    contenders: [withShots('1,000 inactive shots', 1000, 'main'), withShots('no shots', 0, 'main')],
  },
  {
    name: 'One live shot',
    contenders: [
      withShots('1,000 outranked shots', 1000, 'live'),
      withShots('no others', 0, 'live'),
    ],
  },
] satisfies Suite[];
