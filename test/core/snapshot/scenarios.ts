// Parts that have no recorded trace, for the replay property.
import {
  AutoDirectorState,
  AutoFitState,
  CameraCollisionState,
  CameraRef,
  CameraResponseState,
  ChaseRigState,
  FollowRigState,
  LockOnRigState,
  MixRigState,
  StrategyControlsState,
  SurfaceNavigationState,
  TakeRigState,
  TwoShotRigState,
  XRFollowState,
} from 'koota-camera/core';
import { Group } from 'three';
import take from '../../fixtures/take-v1.json';
import { addMoves, addShake, addTeleport, addToggles, BOTH } from '../../traces/scenarios/common';
import { box, type Scenario } from '../../traces/stage';

export const UNTRACED: Record<string, Scenario> = {
  response: {
    setup(stage) {
      const sprint = { range: [0, 8], fov: [50, 70], distance: [1, 1.5], tilt: [0, 0.3] } as const;
      const { entity, handle } = stage.view({ target: stage.player }, {}, [
        CameraResponseState(sprint),
      ]);
      const shot = stage.shot('chase', {}, ChaseRigState, CameraResponseState(sprint));
      stage.vary(entity, CameraResponseState, { by: ['speed', 'pitch'], halfLife: [0, 0.3] });
      stage.actions({ kick: () => handle.shake({ direction: [0, 1, 2] }) });
      addToggles(stage, shot);
      addTeleport(stage, handle);
    },
  },
  strategy: {
    devices: ['mouse', 'keys'],
    codes: ['KeyW', 'ArrowLeft', 'KeyQ', 'KeyE'],
    setup(stage) {
      const ground = (x: number, z: number) => 4 * Math.sin(x / 3) * Math.cos(z / 4);
      const { entity, handle } = stage.view({}, { zoomToCursor: true }, [
        StrategyControlsState({ ground }),
        CameraResponseState({ by: 'radius', range: [5, 30], tilt: [0, 0.5] }),
      ]);
      stage.vary(entity, StrategyControlsState, { speed: [0.5, 2], enabled: BOTH });
      addMoves(stage, handle);
    },
  },
  'lock-on-look': {
    devices: ['mouse'],
    setup(stage) {
      stage.view({ target: stage.player, blend: { duration: 0.2 } });
      const options = { enemy: stage.enemy, lookRange: 0.6, distanceMax: 7, inheritHeading: true };
      addToggles(stage, stage.shot('lock', {}, LockOnRigState(options)));
    },
  },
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
  'auto-fit': {
    setup(stage) {
      const subject = box([3, 5, 2], 1, 2, 0);
      const { entity, handle } = stage.view({}, {}, [AutoFitState({ subject })]);
      stage.vary(entity, AutoFitState, { padding: [0.1, 0.3], by: ['box', 'sphere'] });
      addMoves(stage, handle);
    },
  },
  surface: {
    devices: ['mouse'],
    setup(stage) {
      const objects = [box([90, 1, 90], 0, -2, 0), box([4, 6, 4], 1, 0, -2)];
      const { entity, handle } = stage.view({}, {}, [SurfaceNavigationState({ objects })]);
      stage.vary(entity, SurfaceNavigationState, { orbit: BOTH, through: BOTH });
      addMoves(stage, handle);
    },
  },
  'xr-follow': {
    setup(stage) {
      const origin = new Group();
      const { entity, handle } = stage.view({ target: stage.player }, {}, [
        XRFollowState({ origin }),
      ]);
      const renderer = { xr: { isPresenting: true } };
      entity.set(CameraRef, { ...entity.get(CameraRef)!, renderer });
      stage.gauges['origin x'] = () => origin.position.x;
      stage.gauges['origin turn'] = () => origin.quaternion.y;
      addToggles(stage, stage.shot('chase', {}, ChaseRigState));
      addTeleport(stage, handle);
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
