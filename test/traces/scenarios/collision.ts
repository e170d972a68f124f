import {
  CameraCollisionState,
  CameraConfinerState,
  ChaseRigState,
  FollowRigState,
  OccluderFadeState,
  OrbitRigState,
  TargetFadeState,
} from 'koota-camera/core';
import { Box3, Group, Plane, Ray, Sphere, Vector3, type Material, type Mesh } from 'three';
import { box, orthographic, perspective, type Scenario, type Stage } from '../stage';
import { addShake, addTeleport, addToggles } from './common';

/** A floor, two walls and some pillars, all clear of the player's path. One wall slides. */
function buildLevel({ walkers }: Stage) {
  const walls = [box([40, 14, 1], 0, 5, 8), box([1, 14, 40], 13, 5, 0)];
  const pillars = [-9, -3, 3, 9].map((x) => box([1.3, 12, 1.3], x, 4, -7.5));
  const level = new Group().add(box([60, 1, 60], 0, -1.5, 0), ...walls, ...pillars);
  walkers.push((time) => {
    walls[1].position.x = 13 + Math.sin(2 * time);
    level.updateMatrixWorld();
  });
  level.updateMatrixWorld();
  return { level, walls };
}

const opacityOf = (mesh: Mesh) => () => (mesh.visible ? (mesh.material as Material).opacity : -1);

const confiner = (options, offset, camera = perspective): Scenario => ({
  devices: [],
  setup(stage) {
    const { handle } = stage.view({ target: stage.player }, {}, [], camera());
    const parts = [FollowRigState({ offset }), CameraConfinerState(options)];
    const shot = stage.shot('confined', { zoom: 2.5 }, ...parts);
    stage.vary(shot, CameraConfinerState, { halfLife: [0, 0.1, 0.3] });
    addTeleport(stage, handle);
  },
});

/** A U, so that there is a notch to go round. */
const outline = (size: number) =>
  [-8, -6, 8, -6, 8, 8, 3, 8, 3, -1, 0, -1, 0, 8, -8, 8].flatMap((x, i, all) =>
    i % 2 === 0 ? [[x * size, all[i + 1] * size]] : []
  );

export const COLLISION: Record<string, Scenario> = {
  collision: {
    setup(stage) {
      const { level, walls } = buildLevel(stage);
      const collision = CameraCollisionState({ colliders: level });
      const orbit = { radius: 14, phi: 1.3, phiMax: 2.2, orbitSensitivity: 0.012 };
      const { entity, handle } = stage.view({ target: stage.player }, orbit, [collision]);
      stage.vary(entity, CameraCollisionState, {
        radius: [0.2, 0.6, undefined],
        returnHalfLife: [0.05, 0.4],
        grace: [0, 0.15],
      });
      stage.actions({
        ignore() {
          const isIgnored = entity.get(CameraCollisionState)!.ignore === walls[0];
          stage.set(entity, CameraCollisionState, 'ignore', isIgnored ? null : walls[0]);
        },
      });
      addTeleport(stage, handle);
    },
  },

  'collision-with-blends': {
    setup(stage) {
      const collision = CameraCollisionState({ colliders: buildLevel(stage).level });
      const view = { target: stage.player, blend: { duration: 0.35 } };
      const { handle } = stage.view(view, { phi: 1.2 }, [collision]);
      const chase = stage.shot('chase', { positionHalfLife: 0.1 }, ChaseRigState);
      addToggles(stage, chase, stage.shot('follow', { active: false }, FollowRigState));
      addShake(stage, handle);
    },
  },

  'collision-grace': {
    devices: [],
    setup(stage) {
      const collision = CameraCollisionState({ colliders: buildLevel(stage).level, grace: 0.12 });
      stage.view({ target: stage.player }, { theta: 3.1, phi: 1.4, radius: 16 }, [collision]);
    },
  },

  'collision-cast': {
    setup(stage) {
      const ceiling = new Plane(new Vector3(0, -1, 0), 7);
      function cast(origin, direction, radius, maxDistance) {
        const distance = new Ray(origin, direction).distanceToPlane(ceiling);
        return distance !== null && distance - radius < maxDistance ? distance - radius : null;
      }
      const parts = [CameraCollisionState({ cast })];
      const { entity } = stage.view({ target: stage.player }, { radius: 9 }, parts);
      stage.vary(entity, OrbitRigState, { phi: [0.3, 0.8, 1.4] });
    },
  },

  'confiner-box': confiner(
    { box: new Box3(new Vector3(-4, 0, 5), new Vector3(5, 4.5, 13)) },
    [0, 3, 10]
  ),
  'confiner-sphere': confiner({ sphere: new Sphere(new Vector3(0, 3, 9), 5) }, [0, 3, 10]),
  'confiner-polygon': confiner({ polygon: outline(1), plane: 'xz' }, [0, 9, 2]),
  'confiner-view': confiner({ polygon: outline(2.2), keep: 'view' }, [0, 0, 10], orthographic),

  'occluder-fade': {
    setup(stage) {
      const { level, walls } = buildLevel(stage);
      const fade = OccluderFadeState({ objects: level });
      const { entity } = stage.view({ target: stage.player }, { phi: 1.3, halfLife: 0.04 }, [fade]);
      stage.vary(entity, OrbitRigState, { theta: [0, 1.5, 3.1] });
      stage.vary(entity, OccluderFadeState, {
        opacity: [0.1, 0.5],
        radius: [0.2, 1],
        halfLife: [0.04, 0.2],
      });
      walls.forEach((wall, i) => (stage.gauges[`wall ${i} opacity`] = opacityOf(wall)));
    },
  },

  'target-fade': {
    setup(stage) {
      const orbit = { radius: 2, radiusMin: 0.3 };
      const { entity } = stage.view({ target: stage.player }, orbit, [TargetFadeState]);
      stage.vary(entity, OrbitRigState, { radius: [0.5, 1.2, 3.5] });
      stage.vary(entity, TargetFadeState, { distance: [1.5, 3] });
      addToggles(stage, stage.shot('chase', { active: false }, ChaseRigState));
      stage.gauges.opacity = opacityOf(stage.player);
    },
  },
};
