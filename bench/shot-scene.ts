// A view with shots, following a target that moves and turns.
import { createWorld } from 'koota';
import {
  CameraOrbit,
  CameraRef,
  getCameraHandle,
  IsCamera,
  IsPlayer,
  PointerInput,
  pollCameraInput,
  Transform,
  updateCamera,
  updateTime,
} from 'koota-camera/core';
import { Euler, Quaternion } from 'three';
import { createCamera, DT, SCRIPT } from './contenders';

const TURNS = SCRIPT.map(({ point }) =>
  new Quaternion().setFromEuler(new Euler(point.z / 20, Math.atan2(point.x, point.z), 0.3, 'YXZ'))
);

export function createShotScene({ isDragging = false } = {}) {
  const world = createWorld();
  const camera = createCamera();
  const player = world.spawn(IsPlayer, Transform);
  const { position, quaternion } = player.get(Transform)!;
  const handle = getCameraHandle(world.spawn(IsCamera, CameraOrbit, CameraRef({ camera })));
  const pointer = world.get(PointerInput)!;
  pointer.isDragging = isDragging;

  function frame(index: number) {
    const step = SCRIPT[index % SCRIPT.length];
    position.copy(step.point);
    quaternion.copy(TURNS[index % TURNS.length]);
    if (isDragging) {
      pointer.deltaX = step.dx;
      pointer.deltaY = step.dy;
    }
    updateTime(world, DT);
    pollCameraInput(world);
    updateCamera(world);
  }

  /** Throws unless the camera is on the move. */
  function checkMoving() {
    frame(0);
    const before = camera.position.clone();
    frame(1);
    if (!(camera.position.distanceTo(before) > 0)) throw new Error('The camera stands still.');
  }

  return { world, camera, player, position, handle, frame, checkMoving };
}
