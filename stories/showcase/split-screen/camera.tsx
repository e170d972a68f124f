import {
  CameraCollision,
  CameraRenderer,
  CameraResponse,
  ChaseRig,
  onInput,
  OrbitRig,
  useCameraHandle,
  VirtualCamera,
} from 'koota-camera';
import { useEffect, type RefObject } from 'react';
import type { Group, Mesh } from 'three';

/** The driver's head, which the camera turns about and collision keeps in sight. */
const HEAD = [0, 1.2, 0] as const;

interface KartCameraProps {
  player: { name: string; lookBack: number };
  viewport: readonly [number, number, number, number];
  kart: RefObject<Group | null>;
  track: RefObject<Mesh | null>;
  looksBack: boolean;
  onLookBack: (isOn: boolean) => void;
  hasFinished: boolean;
}

/** One half of the screen, with its own three shots. */
export function KartCamera(props: KartCameraProps) {
  const { player, viewport, kart, track, looksBack, onLookBack, hasFinished } = props;
  const world = useCameraHandle(player.name)?.world;
  useEffect(
    () =>
      world && onInput(world, (id, isPressed) => id === player.lookBack && onLookBack(isPressed)),
    [world, player, onLookBack]
  );

  return (
    <CameraRenderer
      name={player.name}
      target={kart}
      viewport={viewport}
      enableKeys={false}
      blends={[
        { from: 'look back', duration: 0 },
        { to: 'look back', duration: 0 },
      ]}
    >
      {/* Both are kept warm, so that a cut finds their lag and lens as the race has left them. */}
      <VirtualCamera name="chase" keepWarm positionHalfLife={0.1} rotationHalfLife={0.06}>
        <ChaseRig offset={[0, 2.4, 5]} pivot={HEAD} pitch={0.1} maxLag={1.5} />
        <CameraResponse range={[4, 24]} fov={[64, 78]} distance={[1, 1.1]} halfLife={0.3} />
      </VirtualCamera>
      <VirtualCamera
        name="look back"
        keepWarm
        active={looksBack}
        priority={1}
        rotationHalfLife={0.03}
        positionHalfLife={0.03}
      >
        <ChaseRig offset={[0, 2.2, -5.5]} pivot={HEAD} pitch={0.05} maxLag={0.5} />
        <CameraResponse range={[4, 24]} fov={[64, 78]} halfLife={0.3} />
      </VirtualCamera>
      <VirtualCamera name="finish" active={hasFinished} priority={2} blend={{ duration: 1.5 }}>
        <OrbitRig offset={[0, 0.8, 0]} phi={1.2} radius={7} autoRotate autoRotateSpeed={0.6} />
      </VirtualCamera>
      <CameraCollision colliders={track} static />
    </CameraRenderer>
  );
}
