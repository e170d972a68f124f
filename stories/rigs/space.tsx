import { useFrame } from '@react-three/fiber';
import { useRef, useState, type RefObject } from 'react';
import { Color, MathUtils, Vector3, type BufferAttribute, type Group, type Mesh } from 'three';
import { createRandom } from '../shared';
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
      <mesh>
        <coneGeometry args={[0.45, 2, 6]} />
        <meshLambertMaterial color="#eef3ff" flatShading />
      </mesh>
      <mesh position-y={-0.55} scale-z={0.12}>
        <coneGeometry args={[1.15, 1.1, 4]} />
        <meshLambertMaterial color="#e8543f" flatShading />
      </mesh>
      <mesh ref={flame} position-y={-1.75} rotation-z={Math.PI}>
        <coneGeometry args={[0.3, 1.4, 6]} />
        <meshBasicMaterial color="#ffb03a" />
      </mesh>
    </group>
  );
}

const STARS = 2500;
const FIELD = 110;

function createStars() {
  const random = createRandom(7);
  const each = (make: () => number[]) =>
    new Float32Array(Array.from({ length: STARS }, make).flat());
  return {
    places: each(() => [FIELD * random(), FIELD * random(), -2 - 45 * random()]),
    colors: each(() =>
      new Color().setHSL(random() < 0.7 ? 0.6 : 0.1, 0.8, 0.6 + 0.4 * random()).toArray()
    ),
  };
}

/** Stars at many depths. One that falls far behind comes round on the other side. */
export function StarField({ around }: { around: RefObject<Group | null> }) {
  const [{ places, colors }] = useState(createStars);
  const attribute = useRef<BufferAttribute>(null!);
  useFrame(() => {
    for (let axis = 0; axis < 2; axis++) {
      const edge = around.current!.position.getComponent(axis) - FIELD / 2;
      for (let i = axis; i < places.length; i += 3) {
        places[i] = edge + MathUtils.euclideanModulo(places[i] - edge, FIELD);
      }
    }
    attribute.current.needsUpdate = true;
  });
  return (
    <>
      <color attach="background" args={['#070b1c']} />
      <hemisphereLight args={['#ffffff', '#35406b', 1.5]} />
      <directionalLight position={[-4, 5, 8]} intensity={2} />
      <points frustumCulled={false}>
        <bufferGeometry>
          <bufferAttribute ref={attribute} attach="attributes-position" args={[places, 3]} />
          <bufferAttribute attach="attributes-color" args={[colors, 3]} />
        </bufferGeometry>
        <pointsMaterial size={0.32} vertexColors />
      </points>
    </>
  );
}
