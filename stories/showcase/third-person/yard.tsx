import { CuboidCollider, RigidBody } from '@react-three/rapier';
import type { Ref } from 'react';
import type { Group } from 'three';
import { createRandom, Daylight } from '../../shared';
import { box, column, leafyTree, Model, pine, place, type Triple } from '../model';

/** The inner face of each outer wall is this far from the middle. */
export const YARD = 16;

const STONE = '#d9c7a3';

/** Each is a size, and the point that it stands on. */
const SOLIDS: [size: Triple, at: Triple, color: string][] = [
  [[120, 1, 120], [0, -1, 0], '#8fbf5f'],
  [[34, 5, 1], [0, 0, YARD + 0.5], STONE],
  [[34, 5, 1], [0, 0, -YARD - 0.5], STONE],
  [[1, 5, 34], [YARD + 0.5, 0, 0], STONE],
  [[1, 5, 34], [-YARD - 0.5, 0, 0], STONE],
  // An arch, and steps up to a terrace.
  [[1.2, 3.2, 4], [-11, 0, -3], STONE],
  [[1.2, 3.2, 4], [-6.5, 0, -3], STONE],
  [[6.3, 0.9, 4.6], [-8.75, 3.2, -3], '#c0664a'],
  [[8, 0.3, 10], [12, 0, -11], '#c9b48c'],
  [[7, 0.6, 9], [12.5, 0, -11.5], STONE],
  [[6, 0.9, 8], [13, 0, -12], '#c9b48c'],
  ...[0, 4, 8].map((z): [Triple, Triple, string] => [[1, 4, 1], [9, 0, z], '#ece0c6']),
  ...[-1, 1].flatMap((x) =>
    [-1, 1].map((z): [Triple, Triple, string] => [[3, 8, 3], [17 * x, 0, 17 * z], '#cdb891'])
  ),
];

function scenery() {
  const random = createRandom(6);
  const pieces = SOLIDS.map((solid) => box(...solid));
  for (let turn = 0; turn < 4; turn++) {
    const side = [
      column([0, 2.7, 3], [0, 0, 0], '#c0664a', 4)
        .rotateY(Math.PI / 4)
        .translate(17, 8, 17),
    ];
    for (let x = -14; x <= 14; x += 2) side.push(box([1.1, 0.7, 1], [x, 5, YARD + 0.5], '#cdb891'));
    for (const x of [-9, -3, 3, 9]) {
      side.push(box([1.2, 2.6, 0.06], [x, 1.8, YARD], x * x > 9 ? '#3d74b8' : '#d9483d'));
      side.push(...place(random() < 0.5 ? pine() : leafyTree(), [x * 1.4, 0, 22], 2.8 + random()));
    }
    pieces.push(...place(side, [0, 0, 0], 1, (turn * Math.PI) / 2));
  }
  for (let x = -3; x <= 3; x += 1.5) {
    for (let z = -15; z <= 15; z += 1.5) {
      pieces.push(box([1.42, 0.02, 1.42], [x, 0, z], random() < 0.5 ? '#d6cbb4' : '#c8bca3'));
    }
  }
  return pieces;
}

const crate = () => [
  box([0.94, 0.94, 0.94], [0, -0.47, 0], '#d99a4e'),
  ...[-0.5, 0.36].map((y) => box([1, 0.14, 1], [0, y, 0], '#a86c34')),
];

const barrel = () => [
  column([0.5, 0.5, 1.5], [0, -0.75, 0], '#dc3a2e', 12),
  column([0.52, 0.52, 0.3], [0, -0.15, 0], '#ffd766', 12),
];

const CRATES = [
  [-2.4, -5],
  [3.4, -2],
  [13, -11, 0.9],
].flatMap(([x, z, y = 0]) =>
  [0, 1].flatMap((row) =>
    Array.from({ length: 2 - row }, (_, i): Triple => [
      x + (i + row / 2 - 0.5) * 1.1,
      y + row + 0.5,
      z,
    ])
  )
);

export const BARRELS: Triple[] = [
  [0.6, 0.75, -4],
  [-8.75, 0.75, -7],
  [11, 1.65, -9.5],
  [11, 0.75, 6],
];

interface YardProps {
  barrels: Triple[];
  /** Receives the group of all that can be shoved about. Each barrel in it is named `barrel`. */
  loose: Ref<Group>;
}

export function Yard({ barrels, loose }: YardProps) {
  return (
    <>
      <Daylight />
      <Model build={scenery} />
      <RigidBody type="fixed" colliders={false}>
        {SOLIDS.map(([[w, h, d], [x, y, z]], i) => (
          <CuboidCollider key={i} args={[w / 2, h / 2, d / 2]} position={[x, y + h / 2, z]} />
        ))}
      </RigidBody>
      <group ref={loose} name="loose">
        {CRATES.map((at, i) => (
          <RigidBody key={i} position={at}>
            <Model build={crate} />
          </RigidBody>
        ))}
        {barrels.map((at) => (
          <RigidBody key={String(at)} position={at} colliders="hull" userData={{ barrel: at }}>
            <Model name="barrel" build={barrel} />
          </RigidBody>
        ))}
      </group>
    </>
  );
}
