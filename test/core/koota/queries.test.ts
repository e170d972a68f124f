import { createWorld, Or, trait } from 'koota';
import {
  CameraCollisionState,
  CameraRef,
  CameraShot,
  ChaseRigState,
  IsCamera,
  OrbitRigState,
  pollCameraInput,
  updateCamera,
  updateTime,
} from 'koota-camera/core';
import { PerspectiveCamera } from 'three';
import { expect, it, onTestFinished } from 'vitest';

const [Enemy, Boss, Health] = [trait(), trait(), trait({ points: 3 })];

// Koota 0.6 gets `Or` wrong between a world's first 31 traits and its later ones.
it.each([
  ['a view', []],
  ['a view with a shot, a rig and collision', [CameraShot, ChaseRigState, CameraCollisionState]],
])('Or finds traits from before and after %s', (_name, shot) => {
  const world = createWorld();
  onTestFinished(() => world.destroy());
  const enemy = world.spawn(Enemy, Health);
  world.spawn(IsCamera, OrbitRigState, CameraRef({ camera: new PerspectiveCamera() }));
  if (shot.length > 0) world.spawn(...shot);
  updateTime(world, 1 / 60);
  pollCameraInput(world);
  updateCamera(world);
  const boss = world.spawn(Boss);

  expect([...world.query(Or(Enemy, Boss))]).toEqual([enemy, boss]);
});
