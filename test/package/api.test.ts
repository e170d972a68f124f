import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { describeApi, REPORT_FILE } from '../../scripts/lib/api-report.mjs';
import { buildTypes } from '../../scripts/lib/build-types.mjs';
import { makeScratch } from '../../scripts/lib/build.mjs';

const ADVICE =
  'The public API has changed. If that is meant, run `npm run api` and commit ' +
  'docs/api-report.txt; a line that is gone or narrower breaks users. Otherwise undo the change';

const scratch = makeScratch('api');
afterAll(scratch.remove);

let report: string;
beforeAll(() => {
  buildTypes(scratch.path);
  report = describeApi(scratch.path);
});

it('the committed report of the public API matches the build', () => {
  expect(report, ADVICE).toBe(readFileSync(REPORT_FILE, 'utf8').replaceAll('\r\n', '\n'));
});

/** The report after one edit to a built declaration. */
function reportAfter(file: string, from: string, to: string) {
  const path = join(scratch.path, file);
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(from);
  onTestFinished(() => writeFileSync(path, text));
  writeFileSync(path, text.replace(from, to));
  return describeApi(scratch.path);
}

it.each([
  ['a lost export', 'index.d.ts', 'useCameraHandle, ', ''],
  ['a narrower prop', 'react/camera-renderer.d.ts', 'autoUpdate?:', 'autoUpdate:'],
  ['another default', 'react/camera-renderer.d.ts', '@default true', '@default false'],
  ["a base class's lost method", 'core/handle/shot-handle.d.ts', 'snap(): void;', ''],
])('the report shows %s', (_, file, from, to) => {
  expect(reportAfter(file, from, to)).not.toBe(report);
});

it('the report ignores the wording of comments', () => {
  expect(reportAfter('react/camera-renderer.d.ts', '/** ', '/** Reworded. ')).toBe(report);
});
