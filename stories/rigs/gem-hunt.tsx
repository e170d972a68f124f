import { useFrame } from '@react-three/fiber';
import { useRef, useState, type ReactNode, type RefObject } from 'react';
import { Vector3, type Group } from 'three';
import { Character, Island, islandHeight, PATH_RADIUS, Stage, type StageProps } from '../shared';
import { Pickups } from './pickups';
import { useSteering, wrap } from './steering';

const UP = new Vector3(0, 1, 0);
const step = new Vector3();

const GEMS = Array.from({ length: 24 }, (_, i) => {
  const spot = new Vector3(0, 0, PATH_RADIUS + [0, 0, -4, 4][i % 4]);
  spot.applyAxisAngle(UP, (i / 24) * 2 * Math.PI);
  return spot.setY(islandHeight(spot.x, spot.z) + 0.9);
});

/** Walks the footpath until a key is pressed, and then where WASD says, relative to the camera. */
function Hiker({ ref, visible }: { ref: RefObject<Group | null>; visible: boolean }) {
  const readKeys = useSteering();
  useFrame((_, delta) => {
    const { position, rotation } = ref.current!;
    const { right, forward, cameraYaw, isManual } = readKeys();
    const dt = Math.min(delta, 0.1);
    if (isManual)
      step
        .set(right, 0, -forward)
        .applyAxisAngle(UP, cameraYaw)
        .setLength(5 * dt);
    else step.set(position.z, 0, -position.x).setLength(2 * dt);
    if (islandHeight(position.x + step.x, position.z + step.z) > 0) position.add(step);
    position.y = islandHeight(position.x, position.z);
    if (step.lengthSq() === 0) return;
    rotation.y += wrap(Math.atan2(-step.x, -step.z) - rotation.y) * (1 - 2 ** (-dt / 0.06));
  });
  return (
    <Character
      ref={ref}
      name="player"
      visible={visible}
      position={[2, 0, PATH_RADIUS]}
      rotation-y={-Math.PI / 2}
    />
  );
}

interface GemHuntProps extends Pick<StageProps, 'hint' | 'panel' | 'overlay'> {
  showsPlayer?: boolean;
  /** Makes the camera. */
  children(player: RefObject<Group | null>): ReactNode;
}

/** The island, with a hiker and gems to pick up. */
export function GemHunt({ children, panel, showsPlayer = true, ...stage }: GemHuntProps) {
  const player = useRef<Group>(null);
  const [score, setScore] = useState(0);
  return (
    <Stage
      shadows="percentage"
      {...stage}
      panel={
        <>
          {panel}
          <output>Gems: {score}</output>
        </>
      }
    >
      <Island />
      <Hiker ref={player} visible={showsPlayer} />
      <Pickups collector={player} reach={1.4} spin={2} onCollect={() => setScore((n) => n + 1)}>
        {GEMS.map((position, i) => (
          <mesh key={i} position={position} castShadow>
            <octahedronGeometry args={[0.32]} />
            <meshLambertMaterial color="#ff5fb0" emissive="#a01860" flatShading />
          </mesh>
        ))}
      </Pickups>
      {children(player)}
    </Stage>
  );
}

/** A dot in the middle of the view. */
export function Crosshair() {
  const style = { inset: 0, margin: 'auto', width: 10, height: 10, borderRadius: 10 };
  return (
    <div
      style={{ ...style, position: 'absolute', border: '2px solid #fff', pointerEvents: 'none' }}
    />
  );
}
