import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { setOptions, TakeRigState, takeToClip } from 'koota-camera/core';
import { expect, it } from 'vitest';
import { expectNear } from '../../support/scene';
import { project } from './support';

const TEXT = readFileSync(new URL('../../fixtures/take-v1.json', import.meta.url), 'utf8');
const TRACKS = ['position', 'rotation', 'fovY', 'zoom', 'near', 'far'];
const fresh = () => JSON.parse(TEXT);
const pathOf = (take) =>
  takeToClip(take).tracks.map(({ times, values }) => [[...times], [...values]]);

it('version 1 plays as its format says', () => {
  const { seek, camera } = project(TEXT);
  // By hand from the fixture: x is 0, 1, 4 and 9 at whole seconds, then a cut to −5 at 3.5 s.
  for (const [time, x] of [
    [0, 0],
    [1, 1],
    [1.5, 2.25],
    [3, 9],
    [3.4, 9],
    [3.5, -5],
    [4, -5],
  ]) {
    expectNear(seek(time).position, [x, 2, 10], 1e-9);
  }
  expectNear(camera.rotation, [0, 2 * Math.atan2(0.6, 0.8), 0], 1e-9);
  expect([camera.zoom, camera.near, camera.far]).toEqual([1, 0.5, 200]);
  expect(camera.fov).toBeCloseTo(90 / Math.PI, 9);
});

it('text as people save it plays the same', () => {
  const wanted = pathOf(TEXT);
  const saving = fc.record({
    mark: fc.constantFrom('', '\uFEFF'),
    indent: fc.constantFrom(0, 2, '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    order: fc.shuffledSubarray(
      ['version', 'duration', ...TRACKS, 'steps', 'unit', 'values', 'cuts', 'note'],
      { minLength: 13 }
    ),
    note: fc.jsonValue({ maxDepth: 1 }),
  });
  const playsTheSame = fc.property(saving, ({ mark, indent, lineEnd, order, note }) => {
    const take = { ...fresh(), note };
    take.position.note = note;
    const text = mark + `${JSON.stringify(take, order, indent)}\n`.replaceAll('\n', lineEnd);
    expect(pathOf(text)).toEqual(wanted);
  });
  fc.assert(playsTheSame, { seed: 18 });
});

it('a text cut short anywhere is refused as truncated', () => {
  const isRefused = fc.property(fc.nat(TEXT.trim().length - 1), (length) => {
    expect(() => takeToClip(TEXT.slice(0, length))).toThrow(/^takeToClip\(\) text .* truncated/);
  });
  fc.assert(isRefused, { seed: 18 });
});

it('a value of the wrong type is refused by its name', () => {
  const wrong = fc.constantFrom('1', null, true, {}, [['x']], undefined);
  const field = fc.constantFrom('steps', 'unit', 'values', 'cuts', 'steps[0]', 'values[0]');
  const isRefused = fc.property(
    fc.constantFrom(...TRACKS),
    field,
    wrong,
    fc.boolean(),
    (track, name, value, asText) => {
      const take = fresh();
      if (name.endsWith('[0]')) take[track][name.slice(0, -3)][0] = value;
      else take[track][name] = value;
      expect(() => takeToClip(asText ? JSON.stringify(take) : take)).toThrow(
        `take.${track}.${name}`
      );
    }
  );
  fc.assert(isRefused, { seed: 18, numRuns: 300 });
});

it.each([
  [
    'unordered',
    (take) => (take.position.steps[2] = -5),
    /take\.position\.steps\[2\] is -5\. .*out of order/,
  ],
  ['twice at one time', (take) => (take.position.steps[2] = 0), /steps\[2\] is 0\. .*out of order/],
  [
    'short of values',
    (take) => take.position.values.pop(),
    /take\.position\.values\.length is 14\. It is truncated/,
  ],
  ['short of a track', (take) => delete take.zoom, /take\.zoom is undefined/],
  ['newer', (take) => (take.version = 2), /version is 2\. It is from a newer release/],
  ['a saved view', (take) => delete take.duration, /take\.duration is undefined/],
  ['damaged', (take) => (take.rotation.values[3] = 7), /take\.rotation is damaged/],
  ['cut where there is no key', (take) => take.position.cuts.push(99), /cuts\[1\] is 99/],
  ['oversized', (take) => (take.note = 'x'.repeat(16 * 2 ** 20)), /take is too large: over 16 MB/],
])('one that is %s is refused by name, and the last plays on', (_name, spoil, message) => {
  const { shot, step, camera } = project(TEXT, { time: 2 });
  const take = fresh();
  spoil(take);
  for (const given of [take, JSON.stringify(take)]) {
    expect(() => setOptions(shot, TakeRigState, { take: given })).toThrow(message);
  }
  step();
  expectNear(camera.position, [4, 2, 10], 1e-9);
});
