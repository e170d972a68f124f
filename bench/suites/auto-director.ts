// The director's work should hardly grow with the number of shots that it chooses among.
import { AutoDirectorState, CameraShot } from 'koota-camera/core';
import { BoxGeometry, Group, Mesh, Vector3 } from 'three';
import type { Contender, Suite } from '../harness';
import { createShotScene } from '../shot-scene';

const onRing = (radius: number, turns: number) =>
  new Vector3().setFromCylindricalCoords(radius, 2 * Math.PI * turns, 2);

function withShots(count: number): Contender {
  return {
    name: `${count} shots`,
    setup() {
      const { world, handle, frame, position } = createShotScene();
      const colliders = new Group();
      for (let i = 0; i < 12; i++) {
        const pillar = new Mesh(new BoxGeometry(2, 8, 2));
        pillar.position.copy(onRing(9, i / 12));
        colliders.add(pillar);
      }
      const shots = Array.from({ length: count }, (_, i) => `shot ${i}`);
      shots.forEach((name, i) => {
        const stand = { position: onRing(20, i / count), lookAt: position, priority: i % 3 };
        world.spawn(CameraShot({ name, ...stand, blend: { duration: 0 } }));
      });
      handle.entity.add(AutoDirectorState({ shots, colliders }));
      return {
        frame,
        check() {
          const shown = new Set<string>();
          for (let i = 0; i < 1024; i++) {
            frame(i);
            shown.add(handle.getState().liveShot);
          }
          if (shown.size < 2) throw new Error('The director never changed its shot.');
        },
        dispose: () => world.destroy(),
      };
    },
  };
}

export default {
  name: 'An automatic director',
  contenders: [withShots(100), withShots(10)],
} satisfies Suite;
