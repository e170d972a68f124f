import type { Ref } from 'react';
import { RingGeometry, type Mesh } from 'three';
import { createRandom, Daylight } from '../../shared';
import { ball, box, column, leafyTree, Model, paint, pine, place, type Triple } from '../model';

/** The road is a ring round the origin, between these radii. The start line is on +X. */
export const ROAD = { inner: 28, outer: 40 };

const ring = (
  inner: number,
  outer: number,
  y: number,
  color: string,
  from = 0,
  arc = 2 * Math.PI
) =>
  paint(
    new RingGeometry(inner, outer, Math.ceil(arc * 12), 1, from, arc).rotateX(-Math.PI / 2),
    [0, y, 0],
    color
  );

function track() {
  const random = createRandom(9);
  const { inner, outer } = ROAD;
  const around = (radius: number, angle: number): Triple => [
    radius * Math.cos(angle),
    0,
    -radius * Math.sin(angle),
  ];
  const pieces = [ring(0, 300, -0.1, '#86c255'), ring(inner - 1, outer + 1, 0, '#5b6270')];
  const arc = Math.PI / 36;
  for (let i = 0; i < 72; i++) {
    for (const radius of [inner - 1.2, outer + 1.2]) {
      const barrier = box([0.4, 0.6, radius * arc], [0, 0, 0], i % 2 ? '#fff' : '#e2483d');
      pieces.push(...place([barrier], around(radius, i * arc), 1, i * arc));
    }
    if (i % 2) pieces.push(ring(33.85, 34.15, 0.03, '#f4f1e8', i * arc, arc * 0.7));
    const radius = i % 3 ? outer + 5 + random() * 22 : inner - 4 - random() * 8;
    const tree = random() < 0.6 ? pine() : leafyTree(random() < 0.5 ? '#f0a848' : '#7cc04a');
    pieces.push(...place(tree, around(radius, i * arc), 1.6 + random()));
    if (i % 4) continue;
    const height = 18 + random() * 22;
    pieces.push(column([0, 34, height], around(150 + random() * 30, i * arc), '#7fa3a8', 5));
  }
  for (let i = 0; i < 28; i++) {
    const [x, row] = [inner - 0.5 + (i >> 1), i % 2];
    const color = ((i >> 1) + row) % 2 ? '#fff' : '#22262e';
    pieces.push(
      box([1, 0.04, 1], [x, 0, row], color),
      box([1, 0.7, 0.3], [x, 5 + row * 0.7, 0], color)
    );
  }
  return [
    ...pieces,
    ...[inner - 1.3, outer + 1.3].map((x) => box([0.6, 6.4, 0.6], [x, 0, 0], '#ffcf5c')),
    ball(13, [0, -4, 0], '#6cae4f', 1),
  ];
}

export function Track({ ref }: { ref: Ref<Mesh> }) {
  return (
    <>
      <Daylight />
      <Model ref={ref} build={track} />
    </>
  );
}
