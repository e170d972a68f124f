import type { Ref } from 'react';
import { Box3, TorusKnotGeometry, Vector3, type Group, type Mesh } from 'three';
import { createRandom } from '../../shared';
import { ball, box, column, leafyTree, Model, paint, place, type Triple } from '../model';

const HEIGHT = 4.2;
const PLASTER = '#f4efe6';

/** What a visitor bumps into: each a size, the point that it stands on, and a colour. */
const SOLIDS: [Triple, Triple, string][] = [
  [[0.4, HEIGHT, 26], [-6.2, 0, -5], PLASTER],
  [[0.4, HEIGHT, 26], [6.2, 0, -5], PLASTER],
  [[12, HEIGHT, 0.4], [0, 0, 8.2], PLASTER],
  [[12, HEIGHT, 0.4], [0, 0, -18.2], '#b5483a'],
  [[4.4, HEIGHT, 0.4], [-3.8, 0, -5], '#2f5d62'],
  [[4.4, HEIGHT, 0.4], [3.8, 0, -5], '#2f5d62'],
  [[0.9, 1, 0.9], [2.6, 0, -0.5], '#ffffff'],
  [[0.9, 1, 0.9], [-2.8, 0, -11.5], '#ffffff'],
  [[0.7, 0.45, 2.6], [-2.6, 0, 0.5], '#6d4a32'],
  [[2.6, 0.45, 0.7], [2.4, 0, -12.5], '#6d4a32'],
  [[0.7, 0.6, 0.7], [-5.3, 0, -4.1], '#c9774f'],
  [[0.7, 0.6, 0.7], [5.3, 0, -17.2], '#c9774f'],
];

export const SOLID_BOXES = SOLIDS.map(([[w, h, d], [x, y, z]]) =>
  new Box3().setFromCenterAndSize(new Vector3(x, y + h / 2, z), new Vector3(w, h, d))
);

const PALETTES = [
  ['#f3d9a4', '#e2553f', '#f2a541', '#274c77', '#1d2733'],
  ['#16324f', '#5bc0be', '#f4efe6', '#ffcf5c', '#3a7ca5'],
  ['#fbe9e0', '#d95d8a', '#7a4e9e', '#f2a541', '#2f8f8b'],
];

/** An abstract in a frame, 2.4 by 1.7, that faces +Z. */
function canvas(seed: number) {
  const random = createRandom(seed * 7919);
  const [ground, ...colors] = PALETTES[seed % PALETTES.length];
  const marks = Array.from({ length: 12 }, (_, i) => {
    const size = 0.36 - i * 0.02;
    const at: Triple = [(random() - 0.5) * 1.6, (random() - 0.5) * 0.9, 0.05 + i * 0.002];
    return column([size, size, 0.001], [0, 0, 0], colors[i % 4], [28, 4, 28, 3][(i + (i >> 2)) % 4])
      .rotateX(Math.PI / 2)
      .translate(...at);
  });
  return [
    box([2.56, 1.86, 0.07], [0, -0.93, 0], '#2a2420'),
    box([2.4, 1.7, 0.09], [0, -0.85, 0], ground),
    ...marks,
  ];
}

const hang = (title: string, x: number, z: number, turn: number) => ({
  title,
  at: [x, 1.9, z] as Triple,
  turn,
});

export const PAINTINGS = [
  hang('Harbour at noon', -3.6, -4.8, 0),
  hang('Night swimmers', 3.6, -4.8, 0),
  hang('Fruit, falling', -6, -0.5, Math.PI / 2),
  hang('Three suns', 6, 0.5, -Math.PI / 2),
  hang('Deep water', 0, -18, 0),
  hang('Carnival', -6, -11.5, Math.PI / 2),
  hang('Dunes', 6, -11.5, -Math.PI / 2),
  hang('The way out', 0, 8, Math.PI),
].map((painting, i) => ({ ...painting, build: () => canvas(i + 3) }));

export type Painting = (typeof PAINTINGS)[number];

function building() {
  const random = createRandom(1);
  const pieces = SOLIDS.map((solid) => box(...solid));
  for (let x = -5.75; x < 6; x += 0.5) {
    for (let z = -18 - random() * 3; z < 9; z += 3) {
      const wood = ['#cfa36f', '#c69862', '#d6ad7c'][Math.floor(random() * 3)];
      pieces.push(box([0.5, 0.1, 3], [x, -0.1, z + 1.5], wood));
    }
  }
  for (let z = -17; z < 8; z += 2)
    pieces.push(box([12, 0.3, 0.25], [0, HEIGHT - 0.3, z], '#e6d9c3'));
  return [
    ...pieces,
    box([3.2, 1, 0.4], [0, HEIGHT - 1, -5], '#2f5d62'),
    ...[-4.7, 4.7].map((x) => box([3.4, 0.2, 26], [x, HEIGHT, -5], PLASTER)),
    paint(new TorusKnotGeometry(0.3, 0.1, 64, 8), [2.6, 1.5, -0.5], '#f0b13c'),
    ball(0.38, [-2.8, 1.33, -11.5], '#3a7ca5'),
    ball(0.24, [-2.8, 1.85, -11.5], '#e2553f'),
    ...place(leafyTree('#4f9a52'), [-5.3, 0.6, -4.1], 0.55),
    ...place(leafyTree('#4f9a52'), [5.3, 0.6, -17.2], 0.55),
  ];
}

/** Two rooms under a skylight. */
export function Gallery({ ref, walls }: { ref: Ref<Group>; walls: Ref<Mesh> }) {
  return (
    <>
      <color attach="background" args={['#a9d6f5']} />
      <hemisphereLight args={['#ffffff', '#e6d8c4', 2.3]} />
      <directionalLight
        color="#fff0d4"
        intensity={1.2}
        position={[7, 20, 9]}
        castShadow
        shadow-mapSize={[2048, 2048]}
        shadow-normalBias={0.04}
      >
        <orthographicCamera attach="shadow-camera" args={[-18, 18, 20, -14, 5, 45]} />
      </directionalLight>
      <group ref={ref} name="gallery">
        <Model ref={walls} build={building} />
        {PAINTINGS.map((painting) => (
          <Model
            key={painting.title}
            name={painting.title}
            build={painting.build}
            position={painting.at}
            rotation-y={painting.turn}
            receiveShadow={false}
          />
        ))}
      </group>
    </>
  );
}
