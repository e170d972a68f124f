import { useFrame } from '@react-three/fiber';
import { useRef } from 'react';
import { Box3, MathUtils, Vector3, type Group } from 'three';

type Triple = [number, number, number];

const block = (color: string, min: Triple, max: Triple) => ({
  color,
  box: new Box3(new Vector3(...min), new Vector3(...max)),
});

const PLINTHS: Triple[] = [
  [0, 0, -2],
  [-5, 0, -14],
  [4, 0, -14],
  [0, 3, -14],
];

/** A hall with a stair to a gallery, and two rooms beneath that. */
const BLOCKS = [
  block('#b98d62', [-9, -1, -18], [9, 0, 10]),
  block('#efe4d2', [-9.4, 0, -18], [-9, 7, 10]),
  block('#efe4d2', [9, 0, -18], [9.4, 7, 10]),
  block('#3f7f86', [-9, 0, -18.4], [9, 7, -18]),
  block('#efe4d2', [-9, 0, 10], [9, 7, 10.4]),
  block('#a3403a', [-1.6, 0, 0], [1.6, 0.02, 10]),
  block('#d8c7ac', [-9, 2.7, -18], [9, 3, -8]),
  block('#6b4a33', [-9, 3, -8.15], [6, 3.9, -8]),
  block('#d9825b', [-9, 0, -8.4], [-5.5, 2.7, -8.1]),
  block('#d9825b', [-3, 0, -8.4], [2, 2.7, -8.1]),
  block('#d9825b', [4.5, 0, -8.4], [9, 2.7, -8.1]),
  block('#e8c66a', [-0.7, 0, -15], [-0.4, 2.7, -8.4]),
  ...Array.from({ length: 12 }, (_, i) =>
    block(i % 2 ? '#d8c7ac' : '#cbb89a', [6, 0, -2.5 - i / 2], [9, (i + 1) / 4, -2 - i / 2])
  ),
  ...[-5, 1, 7].flatMap((z) => [
    block('#6b4a33', [-9, 6.6, z - 0.3], [9, 7, z + 0.3]),
    ...[-4.8, 4.8].map((x) => block('#fbf6ec', [x - 0.3, 0, z - 0.3], [x + 0.3, 6.6, z + 0.3])),
  ]),
  ...['#3f7f86', '#e8543f', '#33476b', '#e8c66a'].map((color, i) =>
    block(color, [-9, 1.2, 6 - i * 4], [-8.92, 3, 8.4 - i * 4])
  ),
  ...PLINTHS.map(([x, y, z]) => block('#39404d', [x - 0.6, y, z - 0.6], [x + 0.6, y + 1, z + 0.6])),
];

const RADIUS = 0.35;
const STEP_HEIGHT = 0.55;
const HEIGHT = 1.8;

/** The walker's own physics: the height of the floor under `feet`, after pushing them out of walls. */
export function collide(feet: Vector3): number {
  let floor = 0;
  for (let i = 0; i < BLOCKS.length; i++) {
    const { min, max } = BLOCKS[i].box;
    const dx = feet.x - MathUtils.clamp(feet.x, min.x, max.x);
    const dz = feet.z - MathUtils.clamp(feet.z, min.z, max.z);
    const gap = Math.sqrt(dx * dx + dz * dz);
    if (gap >= RADIUS || min.y > feet.y + HEIGHT) continue;
    if (max.y <= feet.y + STEP_HEIGHT) floor = Math.max(floor, max.y);
    else if (gap > 0) {
      feet.x += (dx / gap) * (RADIUS - gap);
      feet.z += (dz / gap) * (RADIUS - gap);
    }
  }
  return floor;
}

export function Building() {
  const sculptures = useRef<Group>(null!);
  useFrame((_, dt) => sculptures.current.children.forEach((one) => one.rotateY(dt * 0.6)));
  return (
    <>
      <color attach="background" args={['#a9d6f5']} />
      <hemisphereLight args={['#ffffff', '#b39a80', 1.9]} />
      <directionalLight
        position={[5, 16, 8]}
        intensity={1.6}
        castShadow
        shadow-normalBias={0.05}
        shadow-mapSize={2048}
      >
        <orthographicCamera attach="shadow-camera" args={[-22, 22, 22, -22, 1, 50]} />
      </directionalLight>
      {BLOCKS.map(({ color, box }, i) => (
        <mesh key={i} position={box.getCenter(new Vector3())} castShadow receiveShadow>
          <boxGeometry args={box.getSize(new Vector3()).toArray()} />
          <meshLambertMaterial color={color} />
        </mesh>
      ))}
      <group ref={sculptures}>
        {PLINTHS.map(([x, y, z], i) => (
          <mesh key={i} position={[x, y + 1.7, z]} castShadow>
            <torusKnotGeometry
              args={[0.38, 0.11, 80, 10, 2 + (i % 2), 3 + 2 * (i >> 1) + (i % 2)]}
            />
            <meshLambertMaterial color={['#ffcf5c', '#3fb6d8', '#e8543f', '#8fd16a'][i]} />
          </mesh>
        ))}
      </group>
    </>
  );
}
