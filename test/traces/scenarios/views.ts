import { trait } from 'koota';
import { CameraView, ChaseRigState, FollowRigState } from 'koota-camera/core';
import { Group, Vector3 } from 'three';
import { orthographic, perspective, type Scenario } from '../stage';
import { addMoves, addShake, addToggles, BOTH } from './common';

const Place = trait({ x: 0, y: 0, z: 0 });
const IsHero = trait();

export const VIEWS: Record<string, Scenario> = {
  'view-pause': {
    setup(stage) {
      const { entity, handle, camera } = stage.view({ target: stage.player });
      addToggles(stage, stage.shot('follow', { active: false }, FollowRigState));
      stage.moves({ dollyTo: (options) => handle.dollyTo(stage.random.between(6, 30), options) });
      stage.vary(entity, CameraView, { paused: BOTH });
      stage.edits({
        'resume from elsewhere'() {
          if (!entity.get(CameraView)!.paused) stage.set(entity, CameraView, 'paused', true);
          stage.runFrame(0.02);
          camera.position.set(...stage.random.point(20));
          camera.lookAt(0, 0, 0);
          stage.set(entity, CameraView, 'paused', false);
        },
      });
    },
  },

  'view-up': {
    setup(stage) {
      const { entity, handle } = stage.view({ target: stage.player, up: [0, 0, 1] });
      const ups = [new Vector3(0, 0, 1), new Vector3(1, 2, 0), new Vector3(0, 1, 0)];
      stage.vary(entity, CameraView, { up: ups });
      addToggles(stage, stage.shot('chase', { active: false }, ChaseRigState({ bank: false })));
      addMoves(stage, handle);
      stage.gauges.yaw = () => handle.yaw;
    },
  },

  'view-parented': {
    setup(stage) {
      const camera = perspective();
      const parent = new Group().add(camera);
      parent.scale.setScalar(2);
      stage.walkers.push((time) => {
        parent.position.set(time, 2, -time);
        parent.rotation.set(0.2, time, 0);
      });
      const { handle } = stage.view({}, {}, [], camera);
      addToggles(stage, stage.shot('fixed', { position: [4, 5, 9], lookAt: stage.player }));
      addShake(stage, handle);
    },
  },

  'view-targets': {
    setup(stage) {
      const { world, player, enemy } = stage;
      const hero = world.spawn(IsHero, Place);
      stage.walkers.push((time) => hero.set(Place, { x: time, y: 1, z: Math.sin(time) }));
      const view = { transform: Place, player: IsHero, positionHalfLife: 0.05 };
      const { entity } = stage.view(view, { followHalfLife: 0.1 });
      const aim = (key: string, targets: Record<string, unknown>) => {
        for (const [name, target] of Object.entries(targets)) {
          const run = () => {
            if (entity.get(CameraView)![key] !== target) stage.set(entity, CameraView, key, target);
          };
          stage.actions({ [`${key} ${name}`]: run });
        }
      };
      aim('target', {
        object: player,
        ref: { current: enemy },
        'empty ref': { current: null },
        function: () => player.position,
        point: [1, 2, 3],
        entity: hero,
        none: undefined,
      });
      aim('lookAt', { object: enemy, none: undefined });
    },
  },

  'view-split': {
    devices: ['mouse', 'touch', 'keys'],
    setup(stage) {
      const left = stage.view({ name: 'left', viewport: [0, 0, 0.5, 1] });
      const right = { name: 'right', viewport: [0.5, 0, 0.5, 1], target: stage.player };
      stage.view(right, { zoomToCursor: true }, [], orthographic());
      const shot = stage.shot('follow', { view: 'right', active: false }, FollowRigState);
      addToggles(stage, shot);
      addShake(stage, left.handle);
    },
  },

  'view-overlap': {
    setup(stage) {
      stage.view({ target: stage.player });
      const map = stage.view({ name: 'map', viewport: [0.5, 0.5, 0.5, 0.5], order: 1 });
      addMoves(stage, map.handle);
    },
  },
};
