import { useFrame } from '@react-three/fiber';
import { createWorld, trait, type World } from 'koota';
import { useWorld, WorldProvider } from 'koota/react';
import {
  CameraRenderer,
  IsPlayer,
  Keyboard,
  pollCameraInput,
  Time,
  Transform,
  updateCamera,
  updateTime,
  type CameraHandle,
} from 'koota-camera';
import { useEffect, useRef, type RefObject } from 'react';
import { Quaternion, Vector3, type Group } from 'three';
import { Character, Island, islandHeight, PATH_RADIUS, Stage } from '../shared';
import type { CameraProps } from './controls';

const UP = new Vector3(0, 1, 0);
const WALK_SPEED = 6;
const step = new Vector3();

/** The app's own trait: the object that draws an entity. */
const Model = trait(() => ({ ref: { current: null } as RefObject<Group | null> }));

/** Walks the player by WASD, relative to where the camera looks, and stops at the water. */
function walkPlayers(world: World, yaw: number) {
  const keys = world.get(Keyboard);
  const axis = (plus: string, minus: string) => Number(keys?.has(plus)) - Number(keys?.has(minus));
  step.set(axis('KeyD', 'KeyA'), 0, axis('KeyS', 'KeyW'));
  if (!step.lengthSq()) return;
  step.setLength(WALK_SPEED * world.get(Time)!.delta).applyAxisAngle(UP, yaw);
  world.query(Transform, IsPlayer).readEach(([{ position, quaternion }]) => {
    const ground = islandHeight(position.x + step.x, position.z + step.z);
    if (ground > 0) position.add(step).setY(ground);
    quaternion.setFromAxisAngle(UP, Math.atan2(-step.x, -step.z));
  });
}

function syncModels(world: World) {
  world.query(Transform, Model).readEach(([{ position, quaternion }, { ref }]) => {
    ref.current?.position.copy(position);
    ref.current?.quaternion.copy(quaternion);
  });
}

function Game(props: CameraProps) {
  const world = useWorld();
  const camera = useRef<CameraHandle>(null);
  const model = useRef<Group>(null);

  useEffect(() => {
    const position = new Vector3(0, islandHeight(0, PATH_RADIUS), PATH_RADIUS);
    const transform = Transform({ position, quaternion: new Quaternion() });
    const player = world.spawn(IsPlayer, transform, Model({ ref: model }));
    return () => player.destroy();
  }, [world]);

  // The app's whole frame, in the order that it chooses.
  useFrame((_, delta) => {
    updateTime(world, delta);
    pollCameraInput(world);
    walkPlayers(world, camera.current?.yaw ?? 0);
    updateCamera(world);
    syncModels(world);
  });

  return (
    <>
      <Character ref={model} name="player" />
      {/* With no target, the camera follows the entity that has IsPlayer and Transform. */}
      <CameraRenderer {...props} ref={camera} autoUpdate={false} />
    </>
  );
}

let appWorld: World | undefined;

export function OwnWorldScene(props: CameraProps) {
  return (
    <Stage
      shadows="percentage"
      hint="WASD walks the player, in the app's own system · Drag to orbit · Scroll to zoom"
    >
      <Island />
      <WorldProvider world={(appWorld ??= createWorld())}>
        <Game {...props} />
      </WorldProvider>
    </Stage>
  );
}
