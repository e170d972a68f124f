import { useFrame } from '@react-three/fiber';
import { useRef, type RefObject } from 'react';
import { MathUtils, type Group, type Mesh } from 'three';
import { islandHeight } from '../shared';
import { useSteering } from './steering';

const SPEED = 14;
export const COURSE = { radius: 30, height: 11 };
/** The roll at which it flies round the course. A turn's rate is its roll, a second. */
const COURSE_ROLL = SPEED / COURSE.radius;

type Triple = [number, number, number];
const PARTS: { size: Triple; at: Triple; color: string }[] = [
  { size: [0.6, 0.6, 1.8], at: [0, 0, -0.3], color: '#e8543f' },
  { size: [0.3, 0.35, 1.4], at: [0, 0.08, 1.2], color: '#e8543f' },
  { size: [4.2, 0.1, 0.9], at: [0, 0.05, -0.3], color: '#fff6e0' },
  { size: [1.5, 0.07, 0.45], at: [0, 0.15, 1.7], color: '#fff6e0' },
  { size: [0.08, 0.65, 0.45], at: [0, 0.5, 1.7], color: '#ffcf5c' },
  { size: [0.42, 0.3, 0.6], at: [0, 0.42, -0.1], color: '#33476b' },
];

/** Flies round the course until a key is pressed. Then A and D bank, and W and S dive and climb. */
export function Plane({ ref }: { ref: RefObject<Group | null> }) {
  const propeller = useRef<Mesh>(null!);
  const readKeys = useSteering();
  useFrame((_, delta) => {
    const plane = ref.current!;
    const { position, rotation } = plane;
    const { right, forward, isManual } = readKeys();
    const dt = Math.min(delta, 0.1);
    // Far out at sea, it turns for home by itself.
    const { x, z } = position;
    const isLeaving =
      Math.hypot(x, z) > 90 && x * Math.sin(rotation.y) + z * Math.cos(rotation.y) < 80;
    const roll = isLeaving ? 0.9 : isManual ? -right : COURSE_ROLL;
    rotation.z = MathUtils.damp(rotation.z, roll, 3, dt);
    rotation.x = MathUtils.damp(rotation.x, -0.6 * forward, 2.5, dt);
    rotation.y += rotation.z * dt;
    plane.translateZ(-SPEED * dt);
    position.y = MathUtils.clamp(position.y, Math.max(islandHeight(x, z), 0) + 2.5, 60);
    propeller.current.rotation.z += 35 * dt;
  });

  return (
    <group
      ref={ref}
      name="plane"
      position={[COURSE.radius, COURSE.height, 0]}
      rotation={[0, 0, COURSE_ROLL, 'YXZ']}
    >
      {PARTS.map(({ size, at, color }, i) => (
        <mesh key={i} position={at} castShadow>
          <boxGeometry args={size} />
          <meshLambertMaterial color={color} />
        </mesh>
      ))}
      <mesh ref={propeller} position-z={-1.25}>
        <boxGeometry args={[1.5, 0.12, 0.04]} />
        <meshLambertMaterial color="#2b2b33" />
      </mesh>
    </group>
  );
}
