// Seeded random play: drags, wheels, keys, moves, shakes, and shots that mount, blend and go.
import type { Entity } from 'koota';
import {
  CameraCollisionState,
  CameraNoiseState,
  CameraShot,
  ChaseRigState,
  ElasticRigState,
  FirstPersonRigState,
  Keyboard,
  OrbitRigState,
  PointerInput,
  ScreenComposerState,
  setOptions,
} from 'koota-camera/core';
import { BoxGeometry, MathUtils, Mesh } from 'three';
import { createShotScene } from './shot-scene';

export const FRAMES_PER_MINUTE = 3600;

export function createRandomPlay(seed: number) {
  const scene = createShotScene();
  const { world, handle } = scene;
  const pointer = world.get(PointerInput)!;
  const keys = world.get(Keyboard)!;
  const wall = new Mesh(new BoxGeometry(30, 8, 1).translate(0, 0, 9));
  const shots: Entity[] = [];
  MathUtils.seededRandom(seed);
  const random = (size = 1) => MathUtils.seededRandom() * size;
  const pick = <T>(list: readonly T[]) => list[Math.floor(random(list.length))];

  function mount() {
    if (shots.length === 6) shots.splice(Math.floor(random(6)), 1)[0].destroy();
    const rig = pick([ChaseRigState, ElasticRigState, FirstPersonRigState, OrbitRigState]);
    const modifier = pick([
      CameraNoiseState(),
      ScreenComposerState(),
      CameraCollisionState({ colliders: [wall] }),
    ]);
    const blend = { duration: pick([0, 0.2, 3]) };
    shots.push(world.spawn(CameraShot({ priority: pick([0, 1]), blend }), rig, modifier));
  }

  const events = [
    mount,
    () => shots.pop()?.destroy(),
    () => shots.length > 0 && setOptions(pick(shots), CameraShot, { active: random() < 0.3 }),
    () => (pointer.isDragging = !pointer.isDragging),
    () => (pointer.scrollDelta = random(600) - 300),
    () => keys.delete('ArrowLeft') || keys.add('ArrowLeft'),
    () => handle.rotateTo(random(9), random(2), { duration: random(2) }),
    () => handle.shake({ duration: random(2) }),
    () => handle.snap(),
  ];

  let index = 0;
  function frame() {
    if (random() < 0.1) pick(events)();
    pointer.deltaX = random(20) - 10;
    pointer.deltaY = random(20) - 10;
    scene.frame(index++);
  }
  return { ...scene, frame, shots };
}
