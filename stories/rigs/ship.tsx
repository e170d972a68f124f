import { useFrame } from '@react-three/fiber';
import { useRef, useState, type RefObject } from 'react';
import { Vector3, type Group, type Mesh } from 'three';
import { GLOW } from './deep-space';
import { useSteering } from './steering';

const THRUST = 18;
const DRAG = 0.25;
const nose = new Vector3();

/** Flies in the XY plane: in bursts until a key is pressed, and then by W, A and D. */
export function Ship({ ref }: { ref: RefObject<Group | null> }) {
  const flame = useRef<Mesh>(null!);
  const [flight] = useState(() => ({ time: 0, velocity: new Vector3() }));
  const readKeys = useSteering();
  useFrame((_, delta) => {
    const ship = ref.current!;
    const { right, forward, isManual } = readKeys();
    const dt = Math.min(delta, 0.1);
    const beat = (flight.time += dt) % 4.5;
    const isBurning = isManual ? forward > 0 : beat < 1.3;
    ship.rotation.z -= 3.5 * dt * (isManual ? right : Number(beat > 3.8));
    nose.set(0, 1, 0).applyQuaternion(ship.quaternion);
    if (isBurning) flight.velocity.addScaledVector(nose, THRUST * dt);
    ship.position.addScaledVector(flight.velocity.multiplyScalar(Math.exp(-DRAG * dt)), dt);
    flame.current.visible = isBurning;
    flame.current.scale.y = 1 + 0.2 * Math.sin(60 * flight.time);
  });
  return (
    <group ref={ref} name="ship" rotation-z={-0.5}>
      <mesh scale-y={2.6}>
        <icosahedronGeometry args={[0.5, 1]} />
        <meshLambertMaterial color="#eef3ff" flatShading />
      </mesh>
      <mesh position={[0, 0.35, 0.35]} scale-y={1.8}>
        <icosahedronGeometry args={[0.26, 1]} />
        <meshLambertMaterial color="#3fb6d8" emissive="#0d4a66" flatShading />
      </mesh>
      <mesh position-y={-0.25} scale-z={0.12}>
        <coneGeometry args={[1.3, 1.3, 4]} />
        <meshLambertMaterial color="#e8543f" flatShading />
      </mesh>
      {[-1.15, 1.15].map((x) => (
        <mesh key={x} position={[x, -0.65, 0]}>
          <capsuleGeometry args={[0.15, 0.7, 2, 6]} />
          <meshLambertMaterial color="#ffcf5c" flatShading />
        </mesh>
      ))}
      <mesh ref={flame} position-y={-1.9} rotation-z={Math.PI}>
        <coneGeometry args={[0.28, 1.4, 6]} />
        <meshBasicMaterial color="#ffd98a" />
        <mesh>
          <planeGeometry args={[3, 5]} />
          <meshBasicMaterial color="#ff7a1a" {...GLOW} />
        </mesh>
      </mesh>
    </group>
  );
}
