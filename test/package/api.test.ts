import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { findLostLines } from '../../scripts/lib/api-losses.mjs';
import { describeApi, RELEASED_REPORT_FILE, REPORT_FILE } from '../../scripts/lib/api-report.mjs';
import { buildTypes } from '../../scripts/lib/build-types.mjs';
import { makeScratch } from '../../scripts/lib/build.mjs';

const ADVICE =
  'The public API has changed. If that is meant, run `npm run api` and commit ' +
  'docs/api-report.txt; a line that is gone or narrower breaks users. Otherwise undo the change';

const scratch = makeScratch('api');
afterAll(scratch.remove);

/** Released text, and the text that stands for it now and accepts all that it did. */
const WIDENED = [
  'State[Key] extends Vector3 ? VectorLike : State[Key];',
  "State[Key] extends Vector3 ? VectorLike : Key extends 'followHalfLife' ? State[Key] | ByAxis : State[Key];",
] as const;

const released = readFileSync(RELEASED_REPORT_FILE, 'utf8').replace(...WIDENED);

let report: string;
beforeAll(() => {
  buildTypes(scratch.path);
  report = describeApi(scratch.path);
});

it('the committed report of the public API matches the build', () => {
  expect(report, ADVICE).toBe(readFileSync(REPORT_FILE, 'utf8').replaceAll('\r\n', '\n'));
});

it('no line of the released report is gone', () => {
  expect(findLostLines(released, report), 'These lines were promised to users').toEqual([]);
});

it('no released options type has gained a member that must be given', () => {
  const requiredIn = (text: string) =>
    [...text.matchAll(/^interface (\w+Options)\b.*\n([^]*?)^}/gm)].flatMap(([, name, body]) =>
      [...body.matchAll(/^ {4}(\w+):/gm)].map(([, member]) => `${name}.${member}`)
    );
  const isReleased = (path: string) => released.includes(`interface ${path.split('.')[0]} `);
  expect(requiredIn(released)).toContain('OrbitOptions.halfLife');
  expect(requiredIn(report).filter(isReleased).sort()).toEqual(requiredIn(released).sort());
});

/** The report after one edit to the built file that `declaration` finds, from that place on. */
function reportAfter(declaration: RegExp, from: string | RegExp, to: string) {
  const paths = readdirSync(scratch.path, { recursive: true, encoding: 'utf8' })
    .map((name) => join(scratch.path, name))
    .filter((path) => path.endsWith('.d.ts') && declaration.test(readFileSync(path, 'utf8')));
  expect(paths, `files that match ${declaration}`).toHaveLength(1);
  const text = readFileSync(paths[0], 'utf8');
  const start = text.search(declaration);
  expect(text.slice(start)).toMatch(from);
  onTestFinished(() => writeFileSync(paths[0], text));
  writeFileSync(paths[0], text.slice(0, start) + text.slice(start).replace(from, to));
  return describeApi(scratch.path);
}

const PROPS = /interface CameraRendererProps\b/;

it.each([
  [
    'a lost export',
    /export \{[^}]*\buseCameraHandle\b/,
    /useCameraHandle,?/,
    '',
    'useCameraHandle,',
  ],
  ['a narrower prop', PROPS, 'autoUpdate?:', 'autoUpdate:', 'autoUpdate?:'],
  ['another default', PROPS, '@default true', '@default false', '// default true'],
  ["a base class's lost method", /class ShotHandle\b/, 'snap(): void;', '', 'snap(): void;'],
])('a report that is made anew shows %s as a loss', (_, declaration, from, to, line) => {
  const edited = reportAfter(declaration, from, to);
  expect(edited).not.toBe(report);
  expect(findLostLines(released, edited)).toContainEqual(expect.stringContaining(line));
});

it('the report ignores the wording of comments', () => {
  expect(reportAfter(PROPS, '/** ', '/** Reworded. ')).toBe(report);
});
