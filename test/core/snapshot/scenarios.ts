// Parts that have no recorded trace, for the replay property.
import {
  AutoDirectorState,
  CameraCollisionState,
  FollowRigState,
  MixRigState,
  TakeRigState,
  TwoShotRigState,
} from 'koota-camera/core';
import take from '../../fixtures/take-v1.json';
import { addShake, addTeleport, addToggles, BOTH } from '../../traces/scenarios/common';
import { box, type Scenario } from '../../traces/stage';

export const UNTRACED: Record<string, Scenario> = {
  mix: {
    setup(stage) {
      const { handle } = stage.view({ target: stage.player });
      stage.shot('near', { active: false }, FollowRigState({ halfLife: 0.2 }));
      stage.shot('far', { active: false, position: [9, 9, 9], lookAt: stage.enemy, fov: 30 });
      const mix = stage.shot('mix', {}, MixRigState({ weights: { near: 1, far: 1 } }));
      stage.vary(mix, MixRigState, { weights: [0, 1, 3].map((near) => ({ near, far: 1 })) });
      addToggles(stage, mix);
      addTeleport(stage, handle);
    },
  },
  'two-shot': {
    setup(stage) {
      const { handle } = stage.view({ target: stage.player });
      const shot = stage.shot('two', {}, TwoShotRigState({ b: stage.enemy, angle: 0.47 }));
      stage.vary(shot, TwoShotRigState, { angle: [0.1, 0.47, 0.53], pitchMax: [0.1, 1.5] });
      addToggles(stage, shot);
      addTeleport(stage, handle);
    },
  },
  take: {
    setup(stage) {
      stage.view({ target: stage.player });
      const shot = stage.shot('take', {}, TakeRigState({ take: JSON.stringify(take) }));
      stage.vary(shot, TakeRigState, { time: [0.2, 0.7], speed: [undefined, -1, 2], loop: BOTH });
      addToggles(stage, shot);
    },
  },
  'auto-director': {
    setup(stage) {
      const { player } = stage;
      const colliders = [
        box([4, 6, 1], 2, 3, 7),
        box([1, 6, 4], 9, 3, 0),
        box([4, 6, 1], 4, 3, -7),
      ];
      const shots = ['south', 'east', 'behind'];
      const { entity, handle } = stage.view({ target: player, blend: { duration: 0.2 } }, {}, [
        AutoDirectorState({ shots, colliders, hold: 0.2 }),
        CameraCollisionState({ colliders }),
      ]);
      stage.shot('south', { position: [0, 2, 14], lookAt: player, priority: 2 });
      stage.shot('east', { position: [14, 2, 0], lookAt: player, priority: 1 });
      stage.shot('behind', {}, FollowRigState({ offset: [0, 1, -9], halfLife: 0.2 }));
      stage.vary(entity, AutoDirectorState, {
        hold: [0, 0.2, 0.5],
        shots: [shots, shots.slice(1)],
      });
      addTeleport(stage, handle);
      addShake(stage, handle);
    },
  },
};
