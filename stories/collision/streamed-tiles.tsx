import { useFrame } from '@react-three/fiber';
import { useEffect, useRef, useState, type RefObject } from 'react';
import {
  BufferAttribute,
  Color,
  MathUtils,
  PlaneGeometry,
  type BufferGeometry,
  type Group,
} from 'three';

export const TILE_SIZE = 40;
/** Tiles are kept this far ahead of the player's own, and behind it. */
const AHEAD = 5;
const BEHIND = 2;
/** Making a tile is the story's own work, so it too is spread out: this many vertices a frame. */
const VERTICES_A_FRAME = 4000;

const SAND = new Color('#e3c58f');
const ROCK = new Color('#b4583a');
const color = new Color();

/** Where the canyon's floor is, across its length. */
export const canyonX = (z: number) => 7 * Math.sin(z / 13) + 3 * Math.sin(z / 5.3);

function heightAt(x: number, z: number) {
  const rise = MathUtils.smoothstep(Math.abs(x - canyonX(z)), 2, 7);
  return (
    rise * (7 + 2 * Math.sin(x / 2) * Math.cos(z / 3) + 0.3 * Math.sin(x * 3) * Math.sin(z * 2.3))
  );
}

/** Shapes a copy of `flat` into a tile, and pauses now and then. */
function* makeTile(flat: BufferGeometry, tile: number): Generator<undefined, BufferGeometry> {
  const geometry = new PlaneGeometry().copy(flat as PlaneGeometry);
  const { position } = geometry.attributes;
  const colors = new BufferAttribute(new Float32Array(position.count * 3), 3);
  for (let i = 0; i < position.count; i++) {
    const y = heightAt(position.getX(i), position.getZ(i) - tile * TILE_SIZE);
    position.setY(i, y);
    color
      .lerpColors(SAND, ROCK, Math.min(1, y / 6) * (0.8 + 0.2 * Math.sin(y * 4)))
      .toArray(colors.array, i * 3);
    if (i % VERTICES_A_FRAME === 0) yield;
  }
  return geometry.setAttribute('color', colors);
}

interface Tile {
  number: number;
  geometry: BufferGeometry;
}

function TileMesh({ number, geometry }: Tile) {
  useEffect(() => () => geometry.dispose(), [geometry]);
  return (
    <mesh geometry={geometry} position-z={-number * TILE_SIZE}>
      <meshStandardMaterial vertexColors flatShading />
    </mesh>
  );
}

interface StreamedTilesProps {
  ref: RefObject<Group | null>;
  player: RefObject<Group | null>;
  /** Squares along each side of a tile. */
  cuts: number;
}

/** A canyon with no end, whose tiles come ahead of the player and go behind. */
export function StreamedTiles({ ref, player, cuts }: StreamedTilesProps) {
  const [flat] = useState(() =>
    new PlaneGeometry(TILE_SIZE, TILE_SIZE, cuts, cuts)
      .rotateX(-Math.PI / 2)
      .deleteAttribute('uv')
      .deleteAttribute('normal')
  );
  const [tiles, setTiles] = useState<Tile[]>([]);
  const loader = useRef({ next: 0, job: null as ReturnType<typeof makeTile> | null });

  useFrame(() => {
    const { current } = loader;
    const here = Math.round(-(player.current?.position.z ?? 0) / TILE_SIZE);
    if (current.next > here + AHEAD) return;
    const step = (current.job ??= makeTile(flat, current.next)).next();
    if (!step.done) return;
    const tile = { number: current.next++, geometry: step.value };
    current.job = null;
    setTiles((old) => [...old.filter(({ number }) => number >= here - BEHIND), tile]);
  });

  return (
    <group ref={ref} name="canyon">
      {tiles.map((tile) => (
        <TileMesh key={tile.number} {...tile} />
      ))}
    </group>
  );
}
