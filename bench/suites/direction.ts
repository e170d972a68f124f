import { createWorld, type ConfigurableTrait } from 'koota';
import {
  CameraNoiseState,
  CameraOrbit,
  CameraRef,
  CameraShot,
  CameraZoneState,
  FollowRigState,
  getCameraHandle,
  GroupFramingState,
  IsCamera,
  LockOnRigState,
  pollCameraInput,
  RailRigState,
  ScreenComposerState,
  ShotSequenceState,
  targetGroup,
  updateCamera,
  updateTime,
  type CameraHandle,
  type CameraShotOptions,
  type Options,
} from 'koota-camera/core';
import { PerspectiveCamera, Sphere, Vector3 } from 'three';
import type { Contender, Suite } from '../harness';

interface Stage {
  /** Circles the origin. */
  target: Vector3;
  view: CameraHandle;
  addShot(options: Options<CameraShotOptions>, ...parts: ConfigurableTrait[]): void;
}

const PATH = Array.from({ length: 1024 }, (_, i) =>
  new Vector3().setFromCylindricalCoords(8, (i * Math.PI) / 512, Math.sin((i * Math.PI) / 128))
);
const RAIL = [0, 100, 400, 500, 800].map((i) => PATH[i].clone().multiplyScalar(2));

function contender(name: string, build: (stage: Stage) => void): Contender {
  return {
    name,
    setup() {
      const world = createWorld();
      const camera = new PerspectiveCamera(50, 16 / 9);
      const view = getCameraHandle(world.spawn(IsCamera, CameraOrbit, CameraRef({ camera })));
      const target = PATH[0].clone();
      build({
        target,
        view,
        addShot: (options, ...parts) => world.spawn(CameraShot({ target, ...options }), ...parts),
      });
      const frame = (index: number) => {
        target.copy(PATH[index & 1023]);
        updateTime(world, 1 / 60);
        pollCameraInput(world);
        updateCamera(world);
      };
      return {
        frame,
        check() {
          frame(0);
          const before = camera.matrixWorld.clone();
          frame(200);
          if (view.getState().liveShot === 'main' || camera.matrixWorld.equals(before)) {
            throw new Error(`${name} did not move the camera.`);
          }
        },
        dispose: () => world.destroy(),
      };
    },
  };
}

const group = (count: number, by: 'dolly' | 'zoom' = 'dolly') =>
  contender(`${count.toLocaleString('en')} members, by ${by}`, ({ target, addShot }) => {
    const crowd = PATH.slice(1, count).map((point) => point.clone().multiplyScalar(0.5));
    const members = [target, ...crowd].map((point) => ({ target: point, radius: 0.5 }));
    addShot(
      { target: targetGroup(members) },
      FollowRigState({ offset: [0, 0, 30] }),
      GroupFramingState({ by })
    );
  });

const suites: Suite[] = [
  {
    name: 'Direction: one frame of each',
    contenders: [
      contender('follow rig alone', ({ addShot }) => addShot({}, FollowRigState)),
      contender('composer, moving', ({ addShot }) =>
        addShot(
          {},
          FollowRigState,
          ScreenComposerState({ mode: 'move', deadZone: [0.1, 0.1], lookahead: 0.4 })
        )
      ),
      contender('composer, turning', ({ addShot }) =>
        addShot({ position: [0, 5, 20] }, ScreenComposerState({ lookahead: 0.4 }))
      ),
      group(4),
      group(4, 'zoom'),
      contender('lock-on', ({ addShot }) => addShot({}, LockOnRigState({ enemy: [1, 0, 0] }))),
      contender('rail, at a speed', ({ addShot }) =>
        addShot({}, RailRigState({ curve: RAIL, closed: true, speed: 3, face: 'forward' }))
      ),
      contender('rail, tracking', ({ addShot }) =>
        addShot({}, RailRigState({ curve: RAIL, closed: true, track: true, halfLife: 0.2 }))
      ),
      contender('zone', ({ addShot }) =>
        addShot({}, FollowRigState, CameraZoneState({ sphere: new Sphere(undefined, 20) }))
      ),
      contender('sequence, mid-blend', ({ addShot, view }) => {
        addShot({ name: 'a' }, FollowRigState);
        addShot({ name: 'b' }, FollowRigState({ offset: [5, 0, 5] }));
        const steps = [0, 1e9].map((duration, i) => ({
          shot: 'ab'[i],
          hold: 0,
          blend: { duration },
        }));
        view.entity.add(ShotSequenceState({ steps }));
      }),
      contender('noise', ({ addShot }) => addShot({}, FollowRigState, CameraNoiseState)),
      contender('shake', ({ addShot, view }) => {
        addShot({}, FollowRigState);
        view.shake({ duration: 1e9 });
      }),
    ],
  },
  { name: "Direction: a group's cost (linear is 10×)", contenders: [group(1000), group(100)] },
];

export default suites;
