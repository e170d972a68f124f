import { BackSide, DoubleSide, Vector3 } from 'three';
import { createRandom } from '../../shared';
import { RADIUS } from './map';

const random = createRandom(5);
const STARS = new Float32Array(
  Array.from({ length: 1500 }, () =>
    new Vector3()
      .setFromSphericalCoords(400, Math.acos(2 * random() - 1), 2 * Math.PI * random())
      .toArray()
  ).flat()
);

/** The sky, and a sun for each side of the planet, so that no part of the walk is dark. */
export function Space() {
  return (
    <>
      <color attach="background" args={['#141a3c']} />
      <ambientLight color="#eef3ff" intensity={2.1} />
      {[1, -1].map((side) => (
        <directionalLight
          key={side}
          color={side > 0 ? '#fff0d4' : '#ffeedd'}
          intensity={1.5}
          position={[-12 * side, -9 * side, 26 * side]}
          castShadow
          shadow-mapSize={[1024, 1024]}
          shadow-normalBias={0.08}
        >
          <orthographicCamera attach="shadow-camera" args={[-14, 14, 14, -14, 14, 33]} />
        </directionalLight>
      ))}
      <points>
        <bufferGeometry>
          <bufferAttribute attach="attributes-position" args={[STARS, 3]} />
        </bufferGeometry>
        <pointsMaterial color="#dfe6ff" size={2} sizeAttenuation={false} />
      </points>
      {/* The air: faint shells, of which only the far sides are drawn. */}
      {[0.25, 0.55, 0.9, 1.3, 1.8, 2.4].map((height) => (
        <mesh key={height}>
          <sphereGeometry args={[RADIUS + height, 48, 24]} />
          <meshBasicMaterial
            color="#6db8ff"
            side={BackSide}
            transparent
            opacity={0.09}
            depthWrite={false}
          />
        </mesh>
      ))}
      <group position={[-115, 160, -115]} rotation={[-1.13, 0.15, 0]}>
        <mesh>
          <icosahedronGeometry args={[16, 3]} />
          <meshLambertMaterial color="#e59a7a" flatShading />
        </mesh>
        <mesh>
          <ringGeometry args={[21, 30, 48]} />
          <meshBasicMaterial color="#f4d6a8" side={DoubleSide} transparent opacity={0.8} />
        </mesh>
      </group>
      <mesh position={[45, -70, 60]}>
        <icosahedronGeometry args={[7, 2]} />
        <meshLambertMaterial color="#b9c2dd" flatShading />
      </mesh>
    </>
  );
}
