// A belt pulley on two bearing blocks, in millimetres, with Z up and the shaft along Y.
import { Edges } from '@react-three/drei';
import { useEffect, useMemo, type Ref } from 'react';
import { ExtrudeGeometry, Path, Shape, type BufferGeometry, type Group } from 'three';
import { mergeGeometries, toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';

const SHAFT_HEIGHT = 62;
const BLOCKS = [-48, 48];
const BOLTS = BLOCKS.flatMap((y) => [-46, 46].map((x) => [x, y]));

const hole = (x: number, y: number, radius: number) =>
  new Path().absarc(x, y, radius, 0, 2 * Math.PI);

function disc(radius: number, ...holes: Path[]) {
  return Object.assign(new Shape().absarc(0, 0, radius, 0, 2 * Math.PI), { holes });
}

const extrude = (shape: Shape, depth: number, curveSegments = 20) =>
  new ExtrudeGeometry(shape, { depth, curveSegments, bevelEnabled: false });

/** A profile in X and Z, drawn about the shaft, and `depth` thick about `y`. */
const onShaft = (shape: Shape, depth: number, y: number) =>
  extrude(shape, depth)
    .rotateX(Math.PI / 2)
    .translate(0, y + depth / 2, SHAFT_HEIGHT);

function base() {
  const plate = new Shape();
  [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].forEach(([x, y], i) => {
    plate.absarc(76 * x, 58 * y, 14, (i * Math.PI) / 2, ((i + 1) * Math.PI) / 2);
    plate.holes.push(hole(76 * x, 58 * y, 5.5));
  });
  return [extrude(plate, 10)];
}

function blocks() {
  const [floor, foot] = [10 - SHAFT_HEIGHT, 22 - SHAFT_HEIGHT];
  const profile = new Shape().moveTo(-58, foot).lineTo(-58, floor).lineTo(58, floor);
  profile
    .lineTo(58, foot)
    .lineTo(34, foot)
    .absarc(0, 0, 27, 0.17, Math.PI - 0.17)
    .lineTo(-34, foot);
  profile.holes.push(hole(0, 0, 18));
  return BLOCKS.map((y) => onShaft(profile, 22, y));
}

const bushes = () => BLOCKS.map((y) => onShaft(disc(18, hole(0, 0, 10)), 28, y));

const shaft = () => [onShaft(disc(10), 156, -6)];

function pulley() {
  const windows = [0, 1, 2, 3, 4, 5].map((i) =>
    hole(27 * Math.cos((i * Math.PI) / 3), 27 * Math.sin((i * Math.PI) / 3), 7)
  );
  return [
    onShaft(disc(16, hole(0, 0, 10)), 36, 0),
    onShaft(disc(38, hole(0, 0, 16), ...windows), 8, 0),
    onShaft(disc(43, hole(0, 0, 38)), 20, 0),
    ...[-12, 12].map((y) => onShaft(disc(47, hole(0, 0, 38)), 4, y)),
  ];
}

const bolts = () =>
  BOLTS.flatMap(([x, y]) => [
    extrude(disc(9), 2).translate(x, y, 22),
    extrude(disc(7.5), 6, 3).translate(x, y, 24),
  ]);

export const PARTS = [
  { name: 'Base plate', color: '#aab4c0', build: base },
  { name: 'Bearing blocks', color: '#4f8fd6', build: blocks },
  { name: 'Bushes', color: '#e0b252', build: bushes },
  { name: 'Shaft', color: '#dde2e8', build: shaft },
  { name: 'Pulley', color: '#ec7a4a', build: pulley },
  { name: 'Bolts', color: '#6d7580', build: bolts },
];

function Part(props: { name: string; color: string; build: () => BufferGeometry[] }) {
  const { name, color, build } = props;
  const geometry = useMemo(() => toCreasedNormals(mergeGeometries(build()), 0.5), [build]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return (
    <mesh name={name} geometry={geometry}>
      <meshPhongMaterial
        color={color}
        polygonOffset
        polygonOffsetFactor={1}
        polygonOffsetUnits={4}
      />
      <Edges threshold={25} lineWidth={1.3} color="#1d2733" />
    </mesh>
  );
}

export function Assembly({ ref }: { ref: Ref<Group> }) {
  return (
    <group ref={ref} name="assembly">
      {PARTS.map((part) => (
        <Part key={part.name} {...part} />
      ))}
    </group>
  );
}
