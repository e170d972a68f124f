import { useFrame } from '@react-three/fiber';
import { useRef, useState, type Ref } from 'react';
import {
  BoxGeometry,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  RepeatWrapping,
  type Group,
  type Mesh,
} from 'three';
import { createRandom } from '../shared';

/** West, east, north, south, bottom, top. */
type Block = [number, number, number, number, number, number];

// prettier-ignore
const BLOCKS: Block[] = [
  // The gate.
  [-6, -1, -6.6, -6, 0, 4.2], [1, 8.2, -6.6, -6, 0, 3.6], [-1, 1, -6.6, -6, 2.6, 4.8],
  // A low hall behind it.
  [-3.6, -3, -12, -6.6, 0, 3], [-3.6, 10.4, -12.6, -12, 0, 3.3], [-3, 5, -12, -6.6, 2.3, 2.7],
  // A corridor 1.4 wide, partly roofed.
  [7.6, 8.2, -6, 2, 0, 3], [9.6, 10.4, -12, 2, 0, 3.3], [8.2, 9.6, -5, -1, 2.2, 2.6],
  // What is left of the courtyard.
  [-7, -6.4, -6.6, 1, 0, 3], [-7, -6.4, 1, 3, 0, 1.8], [-7, -6.4, 3, 7, 0, 0.9],
  [-3, -2, -3.6, 0.6, 4, 4.5], [2, 3, -3.6, 0.6, 4, 4.5], [4.4, 5.6, 2, 3, 0, 0.7],
];

/** x, z, radius, height. The last three are poles 20 cm thick. */
// prettier-ignore
const PILLARS = [
  [-2.5, -3, 0.42, 4], [-2.5, 0, 0.42, 4], [-2.5, 3, 0.42, 2.6], [-2.5, 6, 0.42, 3.6],
  [2.5, -3, 0.42, 4], [2.5, 0, 0.42, 4], [2.5, 3, 0.42, 3.8], [2.5, 6, 0.42, 1.4],
  [5, 10, 0.1, 4], [7, 10, 0.1, 4], [10.5, 7, 0.1, 4],
];

// prettier-ignore
export const RUIN_TOUR = [[0, 5], [0, -9.5], [8.9, -9.5], [8.9, 8.5], [0, 8.5]] as const;

const door = { x: 0 };

export function isInRuinWall(x: number, z: number) {
  const reach = 0.35;
  return (
    (Math.abs(x - door.x) < 1 + reach && Math.abs(z + 6.3) < 0.1 + reach) ||
    PILLARS.some(([px, pz, radius]) => Math.hypot(x - px, z - pz) < radius + reach) ||
    BLOCKS.some(
      ([west, east, north, south, bottom]) =>
        !bottom && x > west - reach && x < east + reach && z > north - reach && z < south + reach
    )
  );
}

/** Courses of stone, each block a little lighter or darker. */
function createMasonry() {
  const random = createRandom(4);
  const shades = Array.from({ length: 32 }, () => 205 + random() * 50);
  const pixels = new Uint8Array(256 * 256 * 4).fill(255);
  for (let i = 0; i < 256 * 256; i++) {
    const y = i >> 8;
    const x = (i + (y & 32)) & 255;
    const isJoint = y % 32 < 2 || x % 64 < 2;
    pixels.fill(isJoint ? 150 : shades[(y >> 5) * 4 + (x >> 6)], i * 4, i * 4 + 3);
  }
  const texture = new DataTexture(pixels, 256, 256);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.magFilter = LinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

/** A box in world space, with the texture at the same scale on every face. */
function createBlock([west, east, north, south, bottom, top]: Block) {
  const box = new BoxGeometry(east - west, top - bottom, south - north);
  box.translate((west + east) / 2, (bottom + top) / 2, (north + south) / 2);
  const { position, normal, uv } = box.attributes;
  for (let i = 0; i < uv.count; i++) {
    const u = normal.getX(i) ? position.getZ(i) : position.getX(i);
    const v = normal.getY(i) ? position.getZ(i) : position.getY(i);
    uv.setXY(i, u / 4, v / 4);
  }
  return box;
}

export function Ruin({ ref }: { ref?: Ref<Group> }) {
  const [masonry] = useState(createMasonry);
  const [blocks] = useState(() => BLOCKS.map(createBlock));
  const [paving] = useState(() => createBlock([-7, 12, -13, 11, -0.5, 0]));
  const slab = useRef<Mesh>(null!);
  useFrame(({ clock }) => {
    const opening = MathUtils.smoothstep(Math.sin(clock.elapsedTime * 0.8 - 1.4), -0.8, 0.2);
    slab.current.position.x = door.x = 1.95 * opening;
  });

  return (
    <group ref={ref} name="ruin">
      <mesh rotation-x={-Math.PI / 2} position-y={-0.08} receiveShadow>
        <circleGeometry args={[400, 24]} />
        <meshLambertMaterial color="#86b45f" />
      </mesh>
      <mesh geometry={paving} receiveShadow>
        <meshLambertMaterial color="#c2b9a3" map={masonry} />
      </mesh>
      {blocks.map((geometry, i) => (
        <mesh key={i} geometry={geometry} castShadow receiveShadow>
          <meshLambertMaterial color="#e6c99a" emissive="#2a2015" map={masonry} />
        </mesh>
      ))}
      {PILLARS.map(([x, z, radius, height], i) => (
        <mesh key={i} position={[x, height / 2, z]} castShadow>
          <cylinderGeometry args={[radius * 0.9, radius, height, 12]} />
          <meshLambertMaterial color={radius > 0.1 ? '#f3e7cf' : '#8a5a36'} flatShading />
        </mesh>
      ))}
      <mesh ref={slab} position={[0, 1.3, -6.3]} castShadow>
        <boxGeometry args={[2, 2.6, 0.2]} />
        <meshLambertMaterial color="#2f8f8b" />
      </mesh>
    </group>
  );
}
