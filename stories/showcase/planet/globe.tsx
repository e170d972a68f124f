import type { ReactNode, Ref } from 'react';
import { Color, IcosahedronGeometry, MathUtils, Vector3, type Group } from 'three';
import { createRandom } from '../../shared';
import {
  ball,
  box,
  column,
  leafyTree,
  Model,
  paint,
  pine,
  place,
  roof,
  type Piece,
} from '../model';
import { placeAt, pointOf, PORTALS, RADIUS, START } from './map';

type Land = 'snow' | 'meadow' | 'desert';

function landAt({ x, y, z }: Vector3): Land {
  if (Math.abs(y) > 7.6 + 0.5 * Math.sin(x) * Math.cos(1.3 * z)) return 'snow';
  return z > -2.5 + Math.sin(0.8 * y) ? 'meadow' : 'desert';
}

const COLORS = { snow: '#f8fcff', meadow: '#79c257', desert: '#eab86c' };

function ground() {
  const random = createRandom(3);
  const sphere = paint(new IcosahedronGeometry(RADIUS, 13), [0, 0, 0], 'white');
  const { position, color } = sphere.attributes;
  for (let i = 0; i < position.count; i += 3) {
    const land = landAt(new Vector3().fromBufferAttribute(position, i));
    const { r, g, b } = new Color(COLORS[land]).multiplyScalar(0.93 + 0.1 * random());
    for (const corner of [i, i + 1, i + 2]) color.setXYZ(corner, r, g, b);
  }
  const pieces = [sphere];
  for (let i = 0; i < 56; i++) {
    const size = 0.42 + 0.1 * random();
    const stone = column([size, size, 0.1], [0.2 * (-1) ** i, RADIUS - 0.06, 0], '#c9bba6', 6);
    pieces.push(stone.applyQuaternion(placeAt((i * 360) / 56, 0)));
  }
  for (let i = 0; i < 260; i++) {
    const at = placeAt(MathUtils.radToDeg(Math.asin(2 * random() - 1)), 360 * random());
    if (landAt(pointOf(at)) !== 'meadow' || Math.abs(pointOf(at).x) < 1) continue;
    const petals = ['#fff', '#ffd766', '#ff8fa8'][i % 3];
    pieces.push(ball(0.09, [0, RADIUS + 0.05, 0], petals).applyQuaternion(at));
  }
  return pieces;
}

const cactus = () => [
  column([0.22, 0.26, 1.8], [0, 0, 0], '#4c9c5e', 6),
  box([1, 0.22, 0.22], [0, 0.8, 0], '#4c9c5e'),
  ...[-0.5, 0.5].map((x) => column([0.14, 0.14, 0.6 + 0.3 * x], [x, 0.8, 0], '#5aad6b', 6)),
];

const rock = () => [ball(0.65, [0, 0.25, 0], '#c4714b'), ball(0.36, [0.55, 0.1, 0.3], '#d98a5c')];

const cottage = () => [
  box([1.8, 1.6, 2], [0, 0, 0], '#fff3dc'),
  roof([2.4, 1, 2.4], [0, 1.6, 0], '#d9573f'),
  box([0.55, 1.1, 0.06], [0, 0, 1], '#85593a'),
  box([0.06, 0.5, 0.6], [0.9, 0.7, 0], '#6fb6e8'),
];

const flag = (color: string) => () => [
  column([0.06, 0.06, 2.8], [0, 0, 0], '#56607a', 6),
  box([1.1, 0.7, 0.05], [0.55, 2, 0], color),
  ball(0.13, [0, 2.85, 0], '#ffd766'),
];

const GROWTH: Record<Land, (() => Piece[])[]> = {
  snow: [() => pine('#5d9c94'), () => pine('#cfe6ec')],
  meadow: [leafyTree, pine, () => leafyTree('#f2a0b5'), () => leafyTree('#f0a848')],
  desert: [cactus, rock],
};

function scatter() {
  const random = createRandom(12);
  const things = [
    { at: placeAt(14, -24, 50), build: cottage, room: 1.6 },
    { at: placeAt(82, 90), build: flag('#e8483b'), room: 0.45 },
    { at: placeAt(-82, 90), build: flag('#2f8df0'), room: 0.45 },
  ];
  const clearings = [START, ...PORTALS.map((portal) => portal.place)].map((at) => pointOf(at));
  for (let tries = 0; tries < 220; tries++) {
    const at = placeAt(
      MathUtils.radToDeg(Math.asin(2 * random() - 1)),
      360 * random(),
      360 * random()
    );
    const point = pointOf(at);
    if (Math.abs(point.x) < 2.2 || clearings.some((spot) => spot.distanceTo(point) < 4)) continue;
    if (things.some((other) => pointOf(other.at).distanceTo(point) < 2.3 + other.room)) continue;
    const kinds = GROWTH[landAt(point)];
    const size = 0.7 + 0.35 * random();
    const grow = kinds[tries % kinds.length];
    things.push({ at, build: () => place(grow(), [0, 0, 0], size), room: 0.7 });
  }
  return things.map((thing) => ({ ...thing, point: pointOf(thing.at) }));
}

/** What stands on the ground. A walker keeps `room` from its `point`. */
export const LANDMARKS = scatter();

interface GlobeProps {
  /** Receives the group of all that stands on the ground, `children` included. */
  landmarks: Ref<Group>;
  children: ReactNode;
}

export function Globe({ landmarks, children }: GlobeProps) {
  return (
    <>
      <Model build={ground} castShadow={false} />
      <group ref={landmarks}>
        {LANDMARKS.map(({ at, build }, i) => (
          <group key={i} quaternion={at}>
            <Model build={build} position-y={RADIUS - 0.12} />
          </group>
        ))}
        {children}
      </group>
    </>
  );
}
