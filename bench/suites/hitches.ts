// The worst frames of a big scene, against three-mesh-bvh and against version 0.1.0.
import * as release from 'koota-camera-release';
import * as kit from 'koota-camera/core';
import { printTable } from '../feel/table';
import type { Suite } from '../harness';
import { instances, meshes } from '../hitches/crowds';
import { createWall, measureArrival, measureRail } from '../hitches/one-off';

const ROUNDS = 3;

async function repeat<Result>(measure: () => Promise<Result>) {
  const results: Result[] = [];
  while (results.length < ROUNDS) results.push(await measure());
  return results;
}

/** The first round, in which the code may not have been compiled yet, and the median of them all. */
function row<Result>(name: string, rounds: Result[], read: (result: Result) => number) {
  const values = rounds.map(read);
  const median = values.toSorted((a, b) => a - b)[ROUNDS >> 1];
  return [name, ...[values[0], median].map((value) => String(Number(value.toPrecision(3))))];
}

const COLUMNS = ['first round', 'median'];

for (const kind of ['in rows', 'shuffled', 'with no index'] as const) {
  const wall = createWall(kind);
  const rounds = await repeat(() => measureArrival(kit, wall));
  printTable(`1,000,000 triangles arrive, ${kind}`, COLUMNS, [
    row('The longest frame, ms', rounds, ({ longest }) => longest),
    row('A plain three-mesh-bvh build, ms', rounds, ({ plain }) => plain),
    row('That ÷ the longest frame', rounds, ({ plain, longest }) => plain / longest),
    row('Frames until onReady', rounds, ({ frames }) => frames),
    row('Frames behind the wall, in all rounds', rounds, () =>
      rounds.reduce((sum, { behind }) => sum + behind, 0)
    ),
  ]);
}

const rails = await repeat(async () => [await measureRail(kit), await measureRail(release)]);
printTable('Setting up a rail of 5,000 points', COLUMNS, [
  row('Time, ms', rails, ([now]) => now.took),
  row('The release ÷ that', rails, ([now, then]) => then.took / now.took),
  row('Memory kept, MB', rails, ([now]) => now.bytes / 1e6),
  row('The release ÷ that', rails, ([now, then]) => then.bytes / now.bytes),
]);

const props = { static: true };

export default [
  {
    name: '10,000 colliders',
    contenders: [
      meshes('a child comes or goes in each frame', kit, 10_000, { hasBullet: true }),
      meshes('none does', kit, 10_000),
      meshes('none does, in the release', release, 10_000),
    ],
  },
  {
    name: 'Static colliders',
    contenders: [
      meshes('10,000', kit, 10_000, { props }),
      meshes('10', kit, 10, { props }),
      meshes('10,000, and a child comes or goes', kit, 10_000, { props, hasBullet: true }),
    ],
  },
  {
    name: 'Static objects to fade',
    contenders: [
      meshes('10,000', kit, 10_000, { props, isFade: true }),
      meshes('10', kit, 10, { props, isFade: true }),
    ],
  },
  {
    name: '100,000 instances of which one moves',
    contenders: [
      instances('the release', release),
      instances('koota-camera', kit),
      instances('with addUpdateRange', kit, { hasRange: true }),
    ],
  },
] satisfies Suite[];
