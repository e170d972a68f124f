import { useFrame } from '@react-three/fiber';
import { useRef, type ReactNode, type Ref } from 'react';
import { Vector3, type Group, type Mesh } from 'three';
import { createRandom } from '../../shared';
import { ball, box, column, leafyTree, Model, pine, place, roof, type Triple } from '../model';

export const FARM_RADIUS = 11;
/** The height of the tallest building. */
export const ROOFTOPS = 5.15;

const cottage = () => [
  box([2.6, 1.7, 3], [0, 0, 0], '#fbf0d9'),
  roof([3.3, 1.4, 3.5], [0, 1.7, 0], '#d9573f'),
  box([0.45, 1.2, 0.45], [0.8, 2, -0.7], '#a9988a'),
  box([0.7, 1.2, 0.1], [-0.5, 0, 1.5], '#7a4b2c'),
  box([0.6, 0.6, 0.1], [0.6, 0.7, 1.5], '#7fc6e8'),
  box([0.1, 0.6, 1.2], [1.3, 0.7, 0], '#7fc6e8'),
];

const orchard = () =>
  [-1.2, 1.2].flatMap((x) =>
    [-1.1, 1.1].flatMap((z) => {
      const apples = [0, 1, 2, 3, 4].map((i) =>
        ball(
          0.14,
          [0.85 * Math.sin(i * 1.3), 1.7 + (i % 2) * 0.5, 0.85 * Math.cos(i * 1.3)],
          '#e33'
        )
      );
      return place([...leafyTree(), ...apples], [x, 0, z], 0.9, x + z);
    })
  );

const mill = () => [
  column([1, 1.5, 4], [0, 0, 0], '#f6ead2'),
  column([0, 1.35, 1.5], [0, 4, 0], '#4a6fa5'),
  box([0.7, 1.2, 0.3], [0, 0, 1.3], '#7a4b2c'),
];

const sails = () =>
  [0, 1, 2, 3].flatMap((i) =>
    [box([0.12, 2.7, 0.1], [0, 0, 0], '#7a4b2c'), box([0.7, 2, 0.05], [0.4, 0.7, 0], '#fff')].map(
      (piece) => piece.rotateZ((i * Math.PI) / 2 + 0.5)
    )
  );

const lighthouse = () => [
  ...[0, 1, 2, 3].map((i) =>
    column([1.05 - i * 0.1, 1.15 - i * 0.1, 1.3], [0, i * 1.3, 0], i % 2 ? '#fff' : '#e2483d', 10)
  ),
  column([1.1, 1.1, 0.15], [0, 5.2, 0], '#39435a', 10),
  column([0.5, 0.5, 0.8], [0, 5.35, 0], '#ffe27a'),
  column([0, 0.8, 0.7], [0, 6.15, 0], '#39435a'),
];

export const PLOTS = [
  { name: 'Orchard', cost: 10, income: 2, at: [5.5, 0, -4] as Triple, build: orchard, scale: 1 },
  { name: 'Windmill', cost: 40, income: 6, at: [-6, 0, 1.5] as Triple, build: mill, scale: 0.8 },
  {
    name: 'Lighthouse',
    cost: 150,
    income: 20,
    at: [1.5, 0, -8.3] as Triple,
    build: lighthouse,
    scale: 0.75,
  },
];

export type Plot = (typeof PLOTS)[number];

const COTTAGE: Triple = [-3, 0, -4.5];

const scatter = createRandom(4);
const ring = (count: number, radius: number) =>
  Array.from({ length: count }, (_, i): Triple => {
    const angle = ((i + scatter() * 0.6) / count) * 2 * Math.PI;
    return [radius * Math.sin(angle), 0, radius * Math.cos(angle)];
  });
const isClear = ([x, , z]: Triple) =>
  x + z < 7 && PLOTS.every(({ at }) => Math.hypot(at[0] - x, at[2] - z) > 3.4);

/** Each is a mesh of its own, so that it fades alone. */
const TREES = ring(22, FARM_RADIUS - 0.8)
  .filter(isClear)
  .map((at, i) => ({
    at,
    size: 0.8 + scatter() * 0.5,
    build: () => (i % 3 ? pine() : leafyTree('#f5a9bf')),
  }));
const FLOWERS = [3, 8.6, 10.5].flatMap((radius) => ring(13, radius));

const middle = new Vector3();

function pushOut(position: Vector3, at: Triple, room: number) {
  position.sub(middle.fromArray(at)).clampLength(room, Infinity).add(middle);
}

/** Moves a point on the ground out of the cottage and these buildings. */
export function stayOutside(position: Vector3, built: Plot[]) {
  pushOut(position, COTTAGE, 2.6);
  for (let i = 0; i < built.length; i++) pushOut(position, built[i].at, 1.9);
}

function land() {
  const wheat = Array.from({ length: 35 }, (_, i) =>
    column([0.2, 0.08, 0.6], [3.5 + (i % 7) * 0.55, 0, 1.9 + Math.floor(i / 7) * 0.6], '#f4c64e', 4)
  );
  return [
    column([FARM_RADIUS + 0.8, FARM_RADIUS + 0.6, 0.7], [0, -0.7, 0], '#8ccf5a', 14),
    column([FARM_RADIUS + 0.3, FARM_RADIUS - 2, 2.2], [0, -2.9, 0], '#b98255', 14),
    column([FARM_RADIUS - 2, 1.5, 6], [0, -8.9, 0], '#93786b', 7),
    column([2.2, 2.2, 0.04], [-1.5, 0, 7], '#58c2ea', 9),
    box([4.2, 0.06, 3.3], [5.15, 0, 3.1], '#9a6a42'),
    ...wheat,
    ...PLOTS.map(({ at }) => column([2.3, 2.3, 0.03], at, '#e2cb94', 8)),
    ...FLOWERS.map((at, i) => ball(0.13, at, ['#fff', '#ffe066', '#ff9db4'][i % 3])),
  ];
}

function clouds() {
  const random = createRandom(8);
  return Array.from({ length: 16 }, (_, i) => {
    const [angle, far] = [i * 0.39, 21 + random() * 16];
    const puffs = [-1.5, 0, 1.6].map((x) => ball(x ? 1.2 : 1.7, [x, 0, 0], '#fff', 1));
    const at: Triple = [far * Math.sin(angle), -6 - random() * 8, far * Math.cos(angle)];
    return place(puffs, at, 0.8 + random() * 0.7, angle);
  }).flat();
}

function Sails() {
  const hub = useRef<Mesh>(null!);
  useFrame((_, dt) => void (hub.current.rotation.z -= dt));
  return <Model ref={hub} build={sails} position={[0, 3.6, 1.4]} />;
}

/** Seconds that a new building takes to rise out of the ground. */
const RISE = 1;

/** Rises, stands for a second, then calls `onDone`. */
export function Building({ plot, onDone }: { plot: Plot; onDone: () => void }) {
  const group = useRef<Group>(null!);
  const age = useRef(0);
  useFrame((_, dt) => {
    if (age.current > RISE + 1) return;
    age.current += Math.min(dt, 0.1);
    group.current.scale.y = 1 - (1 - Math.min(age.current / RISE, 1)) ** 3 + 1e-3;
    if (age.current > RISE + 1) onDone();
  });
  return (
    <group ref={group} name={plot.name} position={plot.at} rotation-y={0.7} scale-y={1e-3}>
      <Model build={plot.build} scale={plot.scale}>
        {plot.build === mill && <Sails />}
      </Model>
    </group>
  );
}

/** `ref` gets all that stands tall enough to hide the farmer, with the children. */
export function Farm({ ref, children }: { ref: Ref<Group>; children: ReactNode }) {
  return (
    <>
      <hemisphereLight args={['#ffffff', '#c9b8d8', 1.7]} />
      <directionalLight
        color="#fff0d4"
        intensity={1.8}
        position={[-6, 20, 14]}
        castShadow
        shadow-mapSize={[1024, 1024]}
        shadow-normalBias={0.06}
      >
        <orthographicCamera attach="shadow-camera" args={[-14, 14, 14, -14, 5, 45]} />
      </directionalLight>
      <Model build={land} />
      <group ref={ref}>
        <Model name="cottage" build={cottage} position={COTTAGE} scale={1.1} rotation-y={0.5} />
        {TREES.map(({ at, size, build }, i) => (
          <Model key={i} build={build} position={at} scale={size} />
        ))}
        {children}
      </group>
      <Model build={clouds} castShadow={false} receiveShadow={false}>
        <meshLambertMaterial emissive="#55606e" />
      </Model>
    </>
  );
}
