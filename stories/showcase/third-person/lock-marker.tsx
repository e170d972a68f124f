import { useFrame } from '@react-three/fiber';
import { useRef } from 'react';
import type { Mesh, Object3D } from 'three';

/** An arrow that hangs over what the hero has locked on to. */
export function LockMarker({ enemy }: { enemy: Object3D }) {
  const arrow = useRef<Mesh>(null!);
  useFrame((_, dt) => {
    enemy.getWorldPosition(arrow.current.position).y += 1.4;
    arrow.current.rotation.y += 3 * dt;
  });
  return (
    <mesh ref={arrow} rotation-x={Math.PI}>
      <coneGeometry args={[0.28, 0.55, 4]} />
      <meshLambertMaterial color="#5ee6ff" emissive="#1590b8" flatShading />
    </mesh>
  );
}
