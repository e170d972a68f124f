import { inputId, isHeld, useCameraHandle } from 'koota-camera';
import type { ThreeElements } from '@react-three/fiber';
import { MathUtils, type Object3D } from 'three';

type Triple = [number, number, number];

export type BlockProps = ThreeElements['mesh'] & { size: Triple; color: string };

export function Block({ size, color, ...mesh }: BlockProps) {
  return (
    <mesh castShadow receiveShadow {...mesh}>
      <boxGeometry args={size} />
      <meshLambertMaterial color={color} />
    </mesh>
  );
}

const RINGS = [1, 0.94, 0.62, 0.58, 0.2];

/** A round floor with a ring of posts, its top at y = 0. */
export function Arena({ radius, colors }: { radius: number; colors: [string, string] }) {
  return (
    <>
      {RINGS.map((share, i) => (
        <mesh key={share} position-y={-1 + (i - RINGS.length) * 0.01} receiveShadow>
          <cylinderGeometry args={[radius * share, radius * share * 0.9, 2, 48]} />
          <meshLambertMaterial color={colors[(i + 1) % 2]} />
        </mesh>
      ))}
      {Array.from({ length: 16 }, (_, i) => (
        <group key={i} rotation-y={(i * Math.PI) / 8}>
          <Block size={[0.5, 1.2, 0.5]} position={[radius * 0.97, 0.6, 0]} color="#f3e6cf" />
          <Block size={[0.7, 0.2, 0.7]} position={[radius * 0.97, 1.3, 0]} color={colors[1]} />
        </group>
      ))}
    </>
  );
}

/** Returns a function that gives 1 while any of the keys is held, else 0. */
export function useKeys() {
  const camera = useCameraHandle();
  return (...codes: string[]) =>
    Number(codes.some((code) => camera && isHeld(camera.world, inputId.keyboard(code))));
}

/** Turns a character toward a level direction, over a few frames. */
export function turnToward({ rotation }: Object3D, x: number, z: number, dt: number) {
  const turn = Math.atan2(-x, -z) - rotation.y;
  const shortest = MathUtils.euclideanModulo(turn + Math.PI, 2 * Math.PI) - Math.PI;
  rotation.y += shortest * (1 - 2 ** (-dt / 0.05));
}
