import { useFrame } from '@react-three/fiber';
import { useRef, useState, type RefObject } from 'react';
import { Vector3, type Group } from 'three';
import { createRandom } from '../shared';

const RADIUS = 14;
const around = (count: number, radius: number) =>
  Array.from({ length: count }, (_, i) =>
    new Vector3().setFromCylindricalCoords(radius, (2 * Math.PI * (i + 0.5)) / count, 0)
  );
const PILLARS = around(6, 7.5);
const somewhere = (random: () => number, point = new Vector3()) =>
  point.setFromCylindricalCoords(
    [2.5, 9.5][Math.round(random())] + 3 * random(),
    7 * random(),
    0.8
  );
const scatter = createRandom(3);
const GEMS = Array.from({ length: 10 }, () => somewhere(scatter));

/** Keeps a step inside the wall and outside the pillars. */
export function keepInArena(_from: Vector3, to: Vector3) {
  to.clampLength(0, RADIUS - 0.9);
  for (let i = 0; i < PILLARS.length; i++) {
    if (to.distanceTo(PILLARS[i]) < 1.3) to.sub(PILLARS[i]).setLength(1.3).add(PILLARS[i]);
  }
}

/** A round court with pillars, and gems that move elsewhere when `player` reaches them. */
export function Arena({ player, onGem }: { player: RefObject<Group | null>; onGem?(): void }) {
  const gems = useRef<Group>(null!);
  const [random] = useState(() => createRandom(8));
  useFrame((_, dt) => {
    for (const gem of gems.current.children) {
      gem.rotation.y += 2 * dt;
      if (gem.position.distanceTo(player.current!.position) > 1.3) continue;
      somewhere(random, gem.position);
      onGem?.();
    }
  });
  return (
    <>
      <color attach="background" args={['#5d9b57']} />
      <hemisphereLight args={['#ffffff', '#8a7a66', 1.6]} />
      <directionalLight
        position={[8, 16, 6]}
        intensity={1.7}
        castShadow
        shadow-mapSize={1024}
        shadow-normalBias={0.05}
      >
        <orthographicCamera attach="shadow-camera" args={[-17, 17, 17, -17, 1, 40]} />
      </directionalLight>
      {[RADIUS, 9.5, 5.5, 1.5].map((radius, i, radii) => (
        <mesh key={radius} rotation-x={-Math.PI / 2} receiveShadow>
          <ringGeometry args={[radii[i + 1] ?? 0, radius, 48]} />
          <meshLambertMaterial color={i % 2 ? '#d9b67c' : '#e8cd98'} />
        </mesh>
      ))}
      {around(36, RADIUS).map((at, i) => (
        <mesh key={i} position={at} rotation-y={Math.atan2(at.x, at.z)} castShadow>
          <boxGeometry args={[2.5, i % 2 ? 1.6 : 2.6, 0.9]} />
          <meshLambertMaterial color={i % 2 ? '#a9745a' : '#b9856a'} />
        </mesh>
      ))}
      {PILLARS.map((at, i) => (
        <mesh key={i} position={at} castShadow>
          <cylinderGeometry args={[0.75, 0.9, 5, 8]} />
          <meshLambertMaterial color="#f3ede1" flatShading />
        </mesh>
      ))}
      <group ref={gems}>
        {GEMS.map((at, i) => (
          <mesh key={i} position={at} castShadow>
            <octahedronGeometry args={[0.45]} />
            <meshLambertMaterial color={['#2fa7e0', '#d8459b'][i % 2]} flatShading />
          </mesh>
        ))}
      </group>
    </>
  );
}
