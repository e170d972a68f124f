// What each kind of controls adds to a frame, in time and garbage.
import { createWorld } from 'koota';
import {
  CameraRef,
  CameraShot,
  FirstPersonRigState,
  FpsControlsState,
  FreeControlsState,
  GuideRigState,
  inputId,
  IsCamera,
  isHeld,
  Keyboard,
  onInput,
  PointerInput,
  pollCameraInput,
  TopDownControlsState,
  Transform,
  updateCamera,
  updateTime,
} from 'koota-camera/core';
import { Group, Object3D, PerspectiveCamera, type Vector3 } from 'three';
import { stepOf } from '../contenders';
import type { Contender, Suite } from '../harness';

type World = ReturnType<typeof createWorld>;

/** Adds a shot with controls, and returns the position that they move. */
type Arrange = (world: World, camera: PerspectiveCamera) => Vector3 | null;

const W = inputId.keyboard('KeyW');

/** While `isPlaying`, W, D and Q are held and the mouse drags. */
function contender(name: string, isPlaying: boolean, arrange: Arrange): Contender {
  return {
    name,
    setup() {
      const world = createWorld();
      const camera = new PerspectiveCamera();
      world.spawn(IsCamera, CameraRef({ camera }));
      updateTime(world, 1 / 60);
      const moved = arrange(world, camera);
      const pointer = world.get(PointerInput)!;
      pointer.isDragging = isPlaying;
      for (const code of isPlaying ? ['KeyW', 'KeyD', 'KeyQ'] : []) world.get(Keyboard)!.add(code);
      return {
        frame(index) {
          if (isPlaying) {
            pointer.deltaX = stepOf(index).dx;
            pointer.deltaY = stepOf(index).dy;
          }
          updateTime(world, 1 / 60);
          pollCameraInput(world);
          if (isHeld(world, W) !== isPlaying) throw new Error('isHeld is wrong.');
          updateCamera(world);
        },
        check() {
          if (moved && moved.length() > 0 !== isPlaying) throw new Error(`${name} did not obey.`);
        },
        dispose: () => world.destroy(),
      };
    },
  };
}

function inParent() {
  const subject = new Object3D();
  const parent = new Group().add(subject);
  parent.rotation.set(0.3, 1, 0);
  parent.scale.setScalar(2);
  return subject;
}

const ARRANGEMENTS: Record<string, Arrange> = {
  'no controls': (world) => (world.spawn(CameraShot), null),
  'no controls, onInput': (world) => (world.spawn(CameraShot), onInput(world, () => {}), null),
  'free, the shot, eased': (world, camera) => {
    world.spawn(CameraShot, FreeControlsState({ halfLife: 0.2 }));
    return camera.position;
  },
  'free, an object in a parent': (world) => {
    const subject = inParent();
    world.spawn(CameraShot({ target: subject }), GuideRigState, FreeControlsState({ subject }));
    return subject.position;
  },
  'FPS, the shot': (world, camera) => {
    world.spawn(CameraShot, FpsControlsState);
    return camera.position;
  },
  'FPS, beside a rig, constrained': (world) => {
    const target = new Object3D();
    const constrain = (_from: Vector3, to: Vector3) => void (to.y = 0);
    world.spawn(CameraShot({ target }), FirstPersonRigState, FpsControlsState({ constrain }));
    return target.position;
  },
  'top-down, an entity': (world) => {
    const subject = world.spawn(Transform);
    world.spawn(CameraShot, TopDownControlsState({ subject }));
    return subject.get(Transform)!.position;
  },
};

export default [true, false].map((isPlaying): Suite => ({
  name: isPlaying ? 'Controls: three keys and a drag' : 'Controls: idle',
  contenders: Object.entries(ARRANGEMENTS).map(([name, arrange]) =>
    contender(name, isPlaying, arrange)
  ),
}));
