import { useFrame } from '@react-three/fiber';
import { useRef, useState, type RefObject } from 'react';
import {
  AdditiveBlending,
  Color,
  DataTexture,
  DoubleSide,
  LinearFilter,
  MathUtils,
  Object3D,
  Vector3,
  type BufferAttribute,
  type Group,
  type InstancedMesh,
} from 'three';
import { createRandom } from '../shared';

type Around = { around: RefObject<Group | null> };

/** Space is a tile of this size: what falls far behind comes round on the other side. */
const NEAR_FIELD = 110;
const FAR_FIELD = 210;
const wrap = (place: number, middle: number, size: number) =>
  middle - size / 2 + MathUtils.euclideanModulo(place - middle + size / 2, size);

function keepNear(point: Vector3, { x, y }: Vector3, size: number) {
  point.set(wrap(point.x, x, size), wrap(point.y, y, size), point.z);
}

/** A white spot that fades to its edge. */
function createGlow(size = 64) {
  const pixels = new Uint8Array(size * size * 4).fill(255);
  for (let i = 0; i < size * size; i++) {
    const out = Math.hypot((i % size) + 0.5 - size / 2, Math.floor(i / size) + 0.5 - size / 2);
    pixels[4 * i + 3] = 255 * (1 - MathUtils.smoothstep(out, 0, size / 2)) ** 2;
  }
  const texture = new DataTexture(pixels, size, size);
  return Object.assign(texture, { magFilter: LinearFilter, needsUpdate: true });
}

export const GLOW = {
  map: createGlow(),
  transparent: true,
  depthWrite: false,
  blending: AdditiveBlending,
};

function createStars(count = 4000) {
  const random = createRandom(7);
  const each = (make: () => number[]) =>
    new Float32Array(Array.from({ length: count }, make).flat());
  return {
    places: each(() => [FAR_FIELD * random(), FAR_FIELD * random(), -25 - 35 * random()]),
    colors: each(() =>
      new Color().setHSL(random() < 0.7 ? 0.6 : 0.1, 0.8, 0.5 + 0.5 * random()).toArray()
    ),
  };
}

function Stars({ around }: Around) {
  const [{ places, colors }] = useState(createStars);
  const attribute = useRef<BufferAttribute>(null!);
  useFrame(() => {
    const { x, y } = around.current!.position;
    for (let i = 0; i < places.length; i += 3) {
      places[i] = wrap(places[i], x, FAR_FIELD);
      places[i + 1] = wrap(places[i + 1], y, FAR_FIELD);
    }
    attribute.current.needsUpdate = true;
  });
  return (
    <points frustumCulled={false}>
      <bufferGeometry>
        <bufferAttribute ref={attribute} attach="attributes-position" args={[places, 3]} />
        <bufferAttribute attach="attributes-color" args={[colors, 3]} />
      </bufferGeometry>
      <pointsMaterial size={1.5} vertexColors {...GLOW} />
    </points>
  );
}

function createRocks() {
  const random = createRandom(5);
  return Array.from({ length: 170 }, () => {
    const rock = new Object3D();
    const size = 0.3 + 1.3 * random() ** 3;
    rock.position.set(NEAR_FIELD * random(), NEAR_FIELD * random(), -3 - 11 * random());
    rock.rotation.set(6 * random(), 6 * random(), 0);
    rock.scale.set(size, 0.7 * size, 0.85 * size);
    return rock;
  });
}

/** Rocks just under the ship, against which its speed shows. */
function Rocks({ around }: Around) {
  const [rocks] = useState(createRocks);
  const mesh = useRef<InstancedMesh>(null!);
  useFrame((_, dt) => {
    rocks.forEach((rock, i) => {
      keepNear(rock.position, around.current!.position, NEAR_FIELD);
      rock.rotation.z += (0.15 * dt) / rock.scale.x;
      rock.updateMatrix();
      mesh.current.setMatrixAt(i, rock.matrix);
    });
    mesh.current.instanceMatrix.needsUpdate = true;
  });
  return (
    <instancedMesh ref={mesh} args={[undefined, undefined, rocks.length]} frustumCulled={false}>
      <dodecahedronGeometry />
      <meshLambertMaterial color="#8a7a92" flatShading />
    </instancedMesh>
  );
}

const HUES = [0.07, 0.52, 0.95, 0.38, 0.62, 0.11, 0.78];
const random = createRandom(21);
const SYSTEMS = Array.from({ length: 25 }, (_, i) => ({
  at: new Vector3((i % 5) + 0.2 + 0.5 * random(), Math.floor(i / 5) + 0.5 * random() - 0.3, 0)
    .multiplyScalar(FAR_FIELD / 5)
    .setZ(-32),
  radius: 2.5 + 4 * random(),
  color: new Color().setHSL(HUES[i % HUES.length], 0.7, 0.36),
  haze: ['#3b2a9c', '#0f5f8f', '#8a2470'][i % 3],
  hasRing: i % 2 === 0,
}));

/** Far planets, each in a cloud of gas. */
function Planets({ around }: Around) {
  const group = useRef<Group>(null!);
  useFrame(() => {
    for (const { position } of group.current.children) {
      keepNear(position, around.current!.position, FAR_FIELD);
    }
  });
  return (
    <group ref={group}>
      {SYSTEMS.map(({ at, radius, color, haze, hasRing }, i) => (
        <group key={i} position={at}>
          <mesh position={[-10, 12, -14]}>
            <planeGeometry args={[85, 85]} />
            <meshBasicMaterial color={haze} opacity={0.5} {...GLOW} />
          </mesh>
          <group scale={radius} rotation={[-1.1, 0.4 * Math.sin(3 * i + 1), 0]}>
            <mesh>
              <icosahedronGeometry args={[1, 2]} />
              <meshLambertMaterial color={color} flatShading />
            </mesh>
            <mesh visible={hasRing}>
              <ringGeometry args={[1.35, 1.85, 40]} />
              <meshLambertMaterial color="#d9c7a8" side={DoubleSide} />
            </mesh>
          </group>
        </group>
      ))}
    </group>
  );
}

/** Rocks, planets and stars at three depths, without end. */
export function DeepSpace({ around }: Around) {
  return (
    <>
      <color attach="background" args={['#0a0e24']} />
      <hemisphereLight args={['#c9d6ff', '#241a4a', 0.9]} />
      <directionalLight position={[-6, 5, 6]} intensity={2.6} color="#ffe9cf" />
      <Stars around={around} />
      <Planets around={around} />
      <Rocks around={around} />
    </>
  );
}
