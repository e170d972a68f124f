import { TorusGeometry } from 'three';
import { createRandom } from '../../shared';
import { ball, box, column, Model, paint, pine, place, roof } from '../model';

const [WHITE, RED, IRON, WOOD] = ['#fbf6ea', '#d8483a', '#2f3945', '#9a6c45'];

function lighthouse() {
  const width = (band: number) => 1.5 - band * 0.11;
  const ring = (count: number, radius: number, y: number, height: number) =>
    Array.from({ length: count }, (_, i) => {
      const turn = (2 * Math.PI * i) / count;
      return column(
        [0.035, 0.035, height],
        [radius * Math.sin(turn), y, radius * Math.cos(turn)],
        IRON,
        4
      );
    });
  return [
    ...[0, 1, 2, 3, 4].map((i) =>
      column([width(i + 1), width(i), 1.7], [0, i * 1.7, 0], i % 2 ? RED : WHITE, 12)
    ),
    box([0.6, 1.1, 0.3], [0, 0, 1.35], IRON),
    ...[2, 4].map((i) => box([0.3, 0.5, 0.3], [0, i * 1.7 + 0.6, width(i) - 0.17], IRON)),
    column([1.5, 1, 0.35], [0, 8.5, 0], IRON, 12),
    ...ring(18, 1.4, 8.85, 0.5),
    paint(
      new TorusGeometry(1.4, 0.04, 4, 18).rotateX(Math.PI / 2).rotateY(Math.PI / 2),
      [0, 9.35, 0],
      IRON
    ),
    column([0.8, 0.8, 0.4], [0, 8.85, 0], WHITE, 8),
    ...ring(8, 0.78, 9.25, 1.1),
    column([0, 1.1, 0.9], [0, 10.35, 0], RED, 8),
    ball(0.14, [0, 11.3, 0], IRON),
  ];
}

const cottage = () => [
  box([2.6, 1.6, 3.8], [0, 0, 0], WHITE),
  roof([3.2, 1.3, 4.2], [0, 1.6, 0], RED),
  box([0.45, 1.2, 0.45], [0.5, 2, -1], '#b9b2a4'),
  box([0.6, 1.15, 0.1], [0, 0, 1.9], '#2e6f8e'),
  ...[-1.3, 1.3].flatMap((x) =>
    [-0.9, 0.9].map((z) => box([0.1, 0.55, 0.6], [x, 0.65, z], '#ffd36b'))
  ),
];

const landing = () => [
  ...Array.from({ length: 10 }, (_, i) => box([1.5, 0.1, 0.48], [0, 0.6, i * 0.55], WOOD)),
  ...[0.8, 2.9, 5].flatMap((z) =>
    [-0.75, 0.75].map((x) => column([0.1, 0.1, 1.5], [x, -0.5, z], '#6b4a2f', 5))
  ),
  ...place(
    [
      column([0.75, 0.5, 0.6], [0, -0.1, 0], '#2e6f8e', 6),
      column([0.62, 0.62, 0.02], [0, 0.5, 0], '#e8d5ae', 6),
    ].map((piece) => piece.scale(1, 1, 2.4)),
    [2, 0, 3.8]
  ),
  column([0.04, 0.05, 3], [2, 0.5, 4.3], WOOD, 5),
  ...place([column([0, 0.9, 2.3], [0, 0, 0], WHITE, 4).scale(0.04, 1, 1)], [2, 1, 4.3]),
];

function skerry() {
  const random = createRandom(5);
  const rocks = Array.from({ length: 34 }, (_, i) => {
    // They leave a gap for the landing, at +Z.
    const turn = 0.4 + (i / 33) * (2 * Math.PI - 0.7);
    const reach = 8.8 + random() * 1.2;
    return ball(
      0.7 + random(),
      [reach * Math.sin(turn), 0, reach * Math.cos(turn)],
      i % 2 ? '#8d939b' : '#a4a7aa'
    );
  });
  return [
    column([9, 10.5, 1.2], [0, -0.6, 0], '#d9c79c', 14),
    column([7.4, 8.2, 0.6], [0, 0.6, 0], '#86b85c', 11),
    column([2.8, 4, 1], [2.5, 1.2, -2.5], '#79ad53', 9),
    ...rocks,
    ...place(lighthouse(), [2.5, 2.2, -2.5]),
    ...place(cottage(), [-3.6, 1.2, 1.6], 1, 0.4),
    ...place(landing(), [0, 0, 8.6]),
    ...[
      [-4.5, -3.5],
      [-2.6, -5.2],
      [-5.9, -1.8],
      [5.4, 2.6],
    ].flatMap(([x, z]) => place(pine(), [x, 1.2, z], 0.9 + random() * 0.4)),
  ];
}

const SKY = '#f7dcc0';

export function Skerry() {
  return (
    <>
      <color attach="background" args={[SKY]} />
      <fog attach="fog" args={[SKY, 90, 420]} />
      <hemisphereLight args={['#fffaf2', '#b4c0d0', 2.1]} />
      <directionalLight color="#ffe2b8" intensity={1.5} position={[-1, 4, 5]} />
      <Model name="skerry" build={skerry} />
      <mesh name="lamp" position={[2.5, 12, -2.5]}>
        <icosahedronGeometry args={[0.45, 1]} />
        <meshBasicMaterial color="#ffd23f" />
      </mesh>
      <mesh rotation-x={-Math.PI / 2}>
        <circleGeometry args={[600]} />
        <meshLambertMaterial color="#4aa3bd" />
      </mesh>
    </>
  );
}
