import { Color, Plane, Vector3 } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { createRandom } from '../../shared';
import { box, column, Model, pine, place, roof, type Piece, type Triple } from '../model';

/** The land is about this far from the middle, in X and in Z. */
export const REACH = 30;
/** This far from the middle there is still land in view, however near the camera comes. */
export const INLAND = 23;
export const GROUND = new Plane(new Vector3(0, 1, 0));
/** Only the minimap draws this layer. */
export const MINIMAP_LAYER = 1;

export const TOWNS = [
  { name: 'Redfort', color: '#e2483d', at: [-3, 0, 1] as Triple },
  { name: 'Bluewater', color: '#3d74e2', at: [17, 0, -13] as Triple },
  { name: 'Goldvale', color: '#f2b632', at: [-16, 0, 16] as Triple },
];

const perlin = new ImprovedNoise();
const TILE = 1.3;

function castle(color: string) {
  const tower = (x: number, z: number, height: number) => [
    column([0.42, 0.48, height], [x, 0, z], '#ece4d4', 6),
    column([0, 0.62, 0.9], [x, height, z], color, 6),
  ];
  const house = (i: number) => {
    const pieces = [
      box([0.8, 0.6, 1], [0, 0, 0], '#f6ead2'),
      roof([1, 0.5, 1.2], [0, 0.6, 0], color),
    ];
    return place(pieces, [2.7 * Math.sin(i * 1.1 + 1.6), 0, 2.7 * Math.cos(i * 1.1 + 1.6)], 1, i);
  };
  return [
    box([2, 1, 2], [0, 0, 0], '#d4cab8'),
    ...[-1, 1].flatMap((x) => [-1, 1].flatMap((z) => tower(x, z, 1.5))),
    ...tower(0, 0, 2.6),
    ...[0, 1, 2, 3].flatMap(house),
  ];
}

function tile(x: number, z: number, random: () => number): Piece[] {
  const toTown = Math.min(...TOWNS.map(({ at }) => Math.hypot(at[0] - x, at[2] - z)));
  const coast = (x / REACH) ** 12 + (z / REACH) ** 12;
  const toCorner = Math.hypot(Math.abs(x) - INLAND, Math.abs(z) - INLAND);
  const wild = 0.22 + perlin.noise(x / 9, 2.4, z / 9) - coast * 0.7;
  // A headland stands at each corner that the camera can reach.
  const height = toTown < 4.5 ? 0.2 : Math.max(wild, 0.3 - toCorner * 0.06 - (toCorner / 9) ** 4);
  const hex = (top: number, color: string) => {
    const shade = new Color(color).multiplyScalar(0.9 + random() * 0.2);
    return column([TILE * 0.98, TILE, top + 0.7], [x, -0.7, z], shade, 6);
  };
  if (height < -0.3) return [];
  if (height < -0.06) return [hex(-0.5, '#4db4d8')];
  if (height < 0.04) return [hex(0, '#efd9a0')];
  if (height > 0.56) {
    const peak = 1 + height * 1.6 + random();
    return [
      hex(0, '#8f9a7c'),
      column([0.36, 1.2, peak * 0.7], [x, 0, z], '#94979f', 5),
      column([0, 0.36, peak * 0.3], [x, peak * 0.7, z], '#fff', 5),
    ];
  }
  if (toTown < 5.5) return [hex(0, toTown > 3.4 && random() < 0.5 ? '#ecc756' : '#9bd060')];
  if (perlin.noise(x / 5, 7.7, z / 5) < 0.08) return [hex(0, '#8cc757')];
  const trees = [0, 2.1, 4.2].flatMap((turn) =>
    place(pine(), [x + 0.55 * Math.sin(turn), 0, z + 0.55 * Math.cos(turn)], 0.42 + random() * 0.2)
  );
  return [hex(0, '#5fa84e'), ...trees];
}

function realm() {
  const random = createRandom(2);
  const pieces = TOWNS.flatMap(({ color, at }) => place(castle(color), at));
  for (let row = -16; row <= 16; row++) {
    for (let i = -14; i <= 14; i++) {
      pieces.push(...tile((i + (row & 1) / 2) * TILE * Math.sqrt(3), row * TILE * 1.5, random));
    }
  }
  return pieces;
}

export function Realm() {
  return (
    <>
      <color attach="background" args={['#2b7fb8']} />
      <hemisphereLight args={['#ffffff', '#6f7f8f', 1.6]} />
      <directionalLight color="#fff0d4" intensity={1.9} position={[-2, 4, 3]} />
      <Model build={realm} />
    </>
  );
}
