import { useFrame, type ThreeElements } from '@react-three/fiber';
import { useImperativeHandle, useRef, useState, type Ref } from 'react';
import { MathUtils, Vector3, type Group } from 'three';
import { islandHeight, PATH_RADIUS } from './terrain';

type Triple = [number, number, number];

function Block({ size, at, color }: { size: Triple; at: Triple; color: string }) {
  return (
    <mesh position={at} castShadow>
      <boxGeometry args={size} />
      <meshLambertMaterial color={color} />
    </mesh>
  );
}

const LIMBS = [
  { at: [-0.14, 0.7, 0], size: [0.22, 0.7, 0.24], swing: 1, color: '#33476b' },
  { at: [0.14, 0.7, 0], size: [0.22, 0.7, 0.24], swing: -1, color: '#33476b' },
  { at: [-0.38, 1.26, 0], size: [0.16, 0.58, 0.18], swing: -1, color: '#f6c9a0' },
  { at: [0.38, 1.26, 0], size: [0.16, 0.58, 0.18], swing: 1, color: '#f6c9a0' },
] satisfies { at: Triple; size: Triple; swing: number; color: string }[];

const here = new Vector3();

export type CharacterProps = ThreeElements['group'] & { color?: string };

/** A figure 1.8 tall that stands on its origin and faces −Z. It strides whenever it is moved. */
export function Character({ color = '#e8543f', children, ...group }: CharacterProps) {
  const limbs = useRef<Group>(null!);
  const [gait] = useState(() => ({ last: new Vector3(), phase: 0, reach: 0 }));

  useFrame((_, dt) => {
    if (dt <= 0) return;
    const speed = Math.min(limbs.current.getWorldPosition(here).distanceTo(gait.last) / dt, 6);
    gait.last.copy(here);
    gait.phase += speed * dt * 3;
    gait.reach = MathUtils.damp(gait.reach, Math.min(speed * 0.35, 0.8), 12, dt);
    for (let i = 0; i < LIMBS.length; i++) {
      limbs.current.children[i].rotation.x = Math.sin(gait.phase) * gait.reach * LIMBS[i].swing;
    }
  });

  return (
    <group {...group}>
      <Block size={[0.58, 0.64, 0.34]} at={[0, 1, 0]} color={color} />
      <Block size={[0.42, 0.46, 0.2]} at={[0, 1.04, 0.26]} color="#8a5a36" />
      <Block size={[0.4, 0.38, 0.38]} at={[0, 1.52, 0]} color="#f6c9a0" />
      <Block size={[0.06, 0.08, 0.02]} at={[-0.09, 1.53, -0.2]} color="#2b2b33" />
      <Block size={[0.06, 0.08, 0.02]} at={[0.09, 1.53, -0.2]} color="#2b2b33" />
      <mesh position-y={1.78} castShadow>
        <coneGeometry args={[0.46, 0.24, 8]} />
        <meshLambertMaterial color="#ffd766" flatShading />
      </mesh>
      <group ref={limbs}>
        {LIMBS.map(({ at, size, color: limbColor }, i) => (
          <group key={i} position={at}>
            <Block size={size} at={[0, -size[1] / 2, 0]} color={limbColor} />
          </group>
        ))}
      </group>
      {children}
    </group>
  );
}

export interface PlayerProps {
  ref?: Ref<Group>;
  /** Units a second; below 0 it walks the other way round. */
  speed?: number;
  /** Where on the circle it sets out, in radians from +Z toward +X. */
  start?: number;
  /** The circle's radius; by default the island's footpath. */
  radius?: number;
  /** The ground's height; by default the island's. */
  ground?: (x: number, z: number) => number;
  color?: string;
}

/** A character that walks in a circle by itself. */
export function Player(props: PlayerProps) {
  const { ref, speed = 2.4, start = 0.5, radius = PATH_RADIUS, ground = islandHeight } = props;
  const body = useRef<Group>(null!);
  const angle = useRef(start);
  useImperativeHandle(ref, () => body.current, []);

  useFrame((_, dt) => {
    angle.current += (Math.min(dt, 0.1) * speed) / radius;
    const x = radius * Math.sin(angle.current);
    const z = radius * Math.cos(angle.current);
    body.current.position.set(x, ground(x, z), z);
    body.current.rotation.y = angle.current + (speed < 0 ? Math.PI / 2 : -Math.PI / 2);
  });

  return <Character ref={body} name="player" color={props.color} />;
}
