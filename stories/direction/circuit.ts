// The race's track, scenery and cars.
import { CatmullRomCurve3, Vector3, type Object3D } from 'three';
import { createRandom } from '../shared';
import { ball, box, column, leafyTree, pine, place, type Triple } from '../showcase/model';

export const RACE_SECONDS = 36;
const LAPS = 3;
const HALF_WIDTH = 2.6;

const BENDS = [
  [0, 20],
  [18, 20],
  [27, 10],
  [25, -14],
  [14, -22],
  [3, -10],
  [-10, -20],
  [-25, -16],
  [-27, 8],
  [-18, 20],
];
const LINE = new CatmullRomCurve3(
  BENDS.map(([x, z]) => new Vector3(x, 0, z)),
  true
);
LINE.arcLengthDivisions = 2000;
const MARKS = LINE.getSpacedPoints(180);

export const STANDS: { name: string; position: Triple; fov: number }[] = [
  { name: 'Start line', position: [12, 2.2, 25], fov: 32 },
  { name: 'East bend', position: [32, 4, -4], fov: 28 },
  { name: 'Chicane', position: [3, 2, -21], fov: 38 },
  { name: 'West tower', position: [-33, 8, -12], fov: 24 },
  { name: 'Last corner', position: [-27, 1.6, 21], fov: 34 },
];

export function ground() {
  const pieces = [column([400, 400, 1], [0, -1.02, 0], '#8fbf5f', 24)];
  MARKS.slice(1).forEach((to, i) => {
    const from = MARKS[i];
    const stretch = [
      box([2 * HALF_WIDTH, 0.02, 1.7], [0, 0, 0], '#565c68'),
      ...[-1, 1].map((side) =>
        box(
          [0.5, i % 2 ? 0.05 : 0.06, 1.15],
          [side * HALF_WIDTH, 0, 0],
          i % 2 ? '#f4f1ea' : '#d9483d'
        )
      ),
    ];
    pieces.push(...place(stretch, from.toArray(), 1, Math.atan2(to.x - from.x, to.z - from.z)));
  });
  for (let i = 0; i < 16; i++) {
    const at: Triple = [(i >> 3) * 0.6, 0, 17.9 + (i % 8) * 0.6];
    pieces.push(box([0.6, 0.04, 0.6], at, (i + (i >> 3)) % 2 ? '#ffffff' : '#22242b'));
  }
  return pieces;
}

/** Whatever can come between a camera and a car. */
export function scenery() {
  const random = createRandom(4);
  const pieces = [
    ball(8, [13, -1.5, 0], '#79ad52', 1),
    ball(9, [-12, -2, -1], '#6fa44c', 1),
    box([0.4, 5, 0.4], [0, 0, 16.5], '#f4f1ea'),
    box([0.4, 5, 0.4], [0, 0, 23.5], '#f4f1ea'),
    box([0.5, 1.1, 7.6], [0, 4.4, 20], '#d9483d'),
    box([19, 0.3, 5], [-2, 5.4, 12], '#3d74b8'),
    box([18, 5.4, 0.4], [-2, 0, 10], '#ece0c6'),
  ];
  for (let row = 0; row < 4; row++) {
    const [y, z] = [0.7 * (row + 1), 14 - row];
    pieces.push(box([18, y, 1], [-2, 0, z], '#ece0c6'));
    for (let x = -10.4; x < 7; x += 0.8) {
      const shirt = ['#e8543f', '#3f7fe8', '#ffd766', '#f4f8fb'][Math.floor(random() * 6)];
      if (!shirt) continue;
      pieces.push(box([0.45, 0.55, 0.3], [x, y, z], shirt), ball(0.2, [x, y + 0.72, z], '#f6c9a0'));
    }
  }
  for (let i = 0; i < 260; i++) {
    const at = new Vector3(random() * 130 - 65, 0, random() * 120 - 60);
    const isClear =
      MARKS.every((mark) => mark.distanceTo(at) > 9) &&
      STANDS.every(({ position }) => at.distanceTo(new Vector3(...position)) > 11);
    const tree = random() < 0.6 ? pine : leafyTree;
    if (isClear) pieces.push(...place(tree(), at.toArray(), 1.6 + random()));
  }
  return pieces;
}

const car = (color: string) => () => [
  box([0.8, 0.35, 1.7], [0, 0.15, -0.2], color),
  box([0.4, 0.22, 0.8], [0, 0.15, 1], color),
  box([1.3, 0.06, 0.3], [0, 0.12, 1.35], '#f4f8fb'),
  box([1.3, 0.06, 0.4], [0, 0.8, -1.05], '#f4f8fb'),
  box([0.1, 0.35, 0.3], [0, 0.48, -1], color),
  ball(0.2, [0, 0.62, -0.1], '#f4f8fb', 1),
  ...[-0.45, 0.75].flatMap((x) =>
    [-0.7, 0.75].map((z) =>
      column([0.28, 0.28, 0.3], [0, 0, 0], '#22242b', 12)
        .rotateZ(Math.PI / 2)
        .translate(x, 0.3, z)
    )
  ),
];

export const CARS = ['#e8543f', '#3f7fe8', '#ffd766'].map(car);

const ahead = new Vector3();

/** A replay is a function of its time, so that it can be scrubbed. */
export function placeCar(object: Object3D, index: number, time: number) {
  const share = time / RACE_SECONDS;
  const along = (LAPS * share + 0.018 * Math.sin(4 * Math.PI * share + 2.1 * index) + 1) % 1;
  LINE.getPointAt(along, object.position);
  LINE.getTangentAt(along, ahead);
  object.rotation.y = Math.atan2(ahead.x, ahead.z);
  object.translateX(1.55 * (((index + 1) % 3) - 1));
}
