import { Environment, Lightformer, RoundedBox } from '@react-three/drei';
import type { Ref } from 'react';
import type { Group } from 'three';
import type { Triple } from '../model';

const STEEL = { color: '#dfe2e6', metalness: 0.85, roughness: 0.32 };
const BLACK = { color: '#1b1c20', metalness: 0.3, roughness: 0.45 };
const GLASS = { color: '#1c2c66', metalness: 0.9, roughness: 0.08 };
const RED = { color: '#d8352a', roughness: 0.3 };

type Finish = Partial<typeof STEEL>;

function Slab(props: { size: Triple; at: Triple; finish: Finish; round?: number }) {
  return (
    <RoundedBox args={props.size} position={props.at} radius={props.round ?? 0.2} smoothness={3}>
      <meshStandardMaterial {...props.finish} />
    </RoundedBox>
  );
}

interface DiscProps {
  radius: number;
  depth: number;
  at?: Triple;
  finish: Finish;
  /** Its axis is Y, and not Z. */
  upright?: boolean;
  knurled?: boolean;
}

function Disc({ radius, depth, at, finish, upright, knurled }: DiscProps) {
  return (
    <mesh position={at} rotation-x={upright ? 0 : Math.PI / 2}>
      <cylinderGeometry args={[radius, radius, depth, knurled ? 22 : 48]} />
      <meshStandardMaterial {...finish} flatShading={knurled} />
    </mesh>
  );
}

/** A rangefinder at its real size, 14 cm wide: it is drawn in centimetres, and the scene is in metres. */
export function Rangefinder({ ref, leather }: { ref: Ref<Group>; leather: string }) {
  return (
    <group ref={ref} name="product" scale={0.01}>
      <Slab size={[13.8, 5.8, 3.6]} at={[0, -0.7, 0]} finish={{ color: leather, roughness: 0.7 }} />
      <Slab size={[14, 2.2, 3.8]} at={[0, 2.9, 0]} finish={STEEL} round={0.5} />
      <Slab size={[14, 0.7, 3.8]} at={[0, -3.65, 0]} finish={STEEL} round={0.3} />
      <Slab size={[2.3, 1.4, 0.5]} at={[4.9, 2.9, 1.75]} finish={GLASS} />
      <Slab size={[1.1, 0.8, 0.5]} at={[-3.2, 2.9, 1.75]} finish={GLASS} />
      <Slab size={[2, 0.4, 1.9]} at={[0.8, 4.1, 0]} finish={BLACK} round={0.1} />
      <Disc radius={0.42} depth={0.2} at={[-4.8, 0.4, 1.85]} finish={RED} />
      <Disc radius={0.8} depth={0.7} at={[5.4, 4.3, 0]} finish={STEEL} upright knurled />
      <group name="lens" position={[0.6, -0.7, 1.8]}>
        <Disc radius={2.75} depth={0.6} at={[0, 0, 0.3]} finish={STEEL} />
        <Disc radius={2.6} depth={1.3} at={[0, 0, 1.25]} finish={BLACK} knurled />
        <Disc radius={2.35} depth={0.7} at={[0, 0, 2.25]} finish={STEEL} />
        <Disc radius={2.4} depth={0.9} at={[0, 0, 3.05]} finish={BLACK} />
        <mesh position-z={3.5}>
          <torusGeometry args={[2.15, 0.14, 10, 48]} />
          <meshStandardMaterial {...STEEL} />
        </mesh>
        <mesh position-z={3.45} scale-z={0.28}>
          <sphereGeometry args={[1.75, 32, 16]} />
          <meshStandardMaterial {...GLASS} />
        </mesh>
      </group>
      <group name="dials" position={[-4.2, 4, 0]}>
        <Disc radius={1.1} depth={0.8} at={[1.3, 0.4, 0]} finish={BLACK} upright knurled />
        <Disc radius={0.8} depth={0.5} at={[-1.3, 0.25, 0]} finish={STEEL} upright />
        <Disc radius={0.42} depth={0.5} at={[-1.3, 0.7, 0]} finish={RED} upright />
      </group>
      <group name="finder" position={[4.7, 2.9, -1.9]}>
        <Disc radius={0.95} depth={0.5} at={[0, 0, -0.2]} finish={BLACK} />
        <Disc radius={0.6} depth={0.1} at={[0, 0, -0.45]} finish={GLASS} />
      </group>
    </group>
  );
}

/** Soft boxes for the metal to reflect. */
export function Studio() {
  return (
    <>
      <directionalLight position={[1, 3, 2]} intensity={1.2} />
      <Environment resolution={64} environmentIntensity={1.5}>
        <color attach="background" args={['#8d8a86']} />
        <Lightformer intensity={3} position={[0, 5, 1]} scale={[8, 4, 1]} />
        <Lightformer intensity={3} position={[-5, 1, 4]} scale={[2, 6, 1]} />
        <Lightformer intensity={2} position={[5, 1, -3]} scale={[3, 6, 1]} color="#ffe6c8" />
      </Environment>
    </>
  );
}
