import { useFrame } from '@react-three/fiber';
import { useRef } from 'react';
import { Vector3, type Group } from 'three';
import { ball, box, column, Model, place } from '../model';
import { MINIMAP_LAYER } from './realm';

const SPEED = 6;
const step = new Vector3();

const soldier = () => [
  column([0.14, 0.24, 0.6], [0, 0, 0], '#e2483d', 6),
  ball(0.17, [0, 0.74, 0], '#dfe3ea'),
  box([0.04, 1.3, 0.04], [0.26, 0, 0], '#4a3524'),
];

const company = () => [
  column([1.25, 1.25, 0.06], [0, 0, 0], '#fff', 20),
  ...[-0.6, 0, 0.6].flatMap((x) => [-0.35, 0.35].flatMap((z) => place(soldier(), [x, 0, z]))),
  box([0.06, 2.6, 0.06], [0, 0, 0], '#4a3524'),
  box([1, 0.65, 0.06], [0.5, 1.9, 0], '#e2483d'),
];

/** Marches to `goal`. */
export function Army({ goal }: { goal: Vector3 }) {
  const army = useRef<Group>(null!);
  useFrame((_, dt) => {
    const { position } = army.current;
    position.add(step.subVectors(goal, position).clampLength(0, SPEED * Math.min(dt, 0.1)));
  });
  return (
    <group ref={army} name="army" position={[2, 0, 2]}>
      <Model build={company} />
      <mesh layers={MINIMAP_LAYER} position-y={6}>
        <sphereGeometry args={[1.8, 10, 6]} />
        <meshBasicMaterial color="#ff2a1f" />
      </mesh>
    </group>
  );
}
