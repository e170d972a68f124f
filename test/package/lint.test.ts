import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { ESLint } from 'eslint';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { root } from '../../scripts/lib/paths.mjs';

/** Modules that import nothing, for the cases to import. */
const LEAVES = [
  ...['math/a', 'contract/a', 'contract/check', 'orbit/a', 'parts/a', 'dom/a', 'react/a'],
  ...['core/state/a', 'core/input/a', 'core/frame/step-view', 'core/bind/a', 'core/handle/a'],
  ...['core/systems/a', 'debug/a', 'debug/index', 'drei/a', 'testing/a'],
];

const from = (...paths: string[]) => paths.map((path) => `export * from '${path}';`).join('\n');

/** A file under `src`, and its text. */
type Case = [file: string, text: string];

const ALLOWED: Case[] = [
  ['contract/ok.ts', from('../math/a', './a', 'koota')],
  ['orbit/ok.ts', from('../math/a', '../contract/check', 'three')],
  ['orbit/types.ts', "import type { A } from '../contract/a'; export type B = A;"],
  ['core/state/ok.ts', from('../../contract/a', '../../orbit/a', 'zustand/vanilla')],
  ['core/systems/ok.ts', from('../state/a', '../input/a', '../bind/a', '../handle/a')],
  ['core/api.ts', from('./state/a', './systems/a', '../contract/a')],
  ['parts/ok.ts', from('../math/a', '../contract/a', '../orbit/a', '../core/api')],
  ['dom/ok.ts', `${from('../core/state/a', '../parts/a')} export const page = document;`],
  ['core/index.ts', from('./api', '../parts/a', '../dom/a')],
  ['react/ok.tsx', from('../core', '../core/frame/step-view', '../dom/a', 'react')],
  ['index.ts', from('./core', './react/a')],
  ['debug/ok.ts', from('../react/a', '../core/state/a', '@react-three/drei')],
  ['drei/ok.ts', from('..', '../core', '../debug', './a', '@react-three/drei')],
  ['testing/ok.ts', from('../index', '../core/index', './a')],
];

const WRONG_LAYER: Case[] = [
  ['math/up.ts', from('../contract/a')],
  ['math/type.ts', "import type { A } from '../contract/a'; export type B = A;"],
  ['math/inline-type.ts', "export type B = import('../contract/a').A;"],
  ['math/dynamic.ts', "export const b = import('../contract/a');"],
  ['math/effect.ts', "import '../contract/a.js';"],
  ['contract/up.ts', from('../orbit/a')],
  ['orbit/up.ts', from('../core/state/a')],
  ['orbit/value.ts', "export { a } from '../contract/a';"],
  ['orbit/loads.ts', "import { type A } from '../contract/a'; export type B = A;"],
  ['core/state/up.ts', from('../input/a')],
  ['core/input/up.ts', from('../frame/step-view')],
  ['core/frame/up.ts', from('../bind/a')],
  ['core/bind/up.ts', from('../handle/a')],
  ['core/handle/up.ts', from('../systems/a')],
  ['core/systems/up.ts', from('../api')],
  ['core/systems/part.ts', from('../../parts/a')],
  ['core/stray/a.ts', 'export {};'],
  ['parts/state.ts', "export type { A } from '../core/state/a';"],
  ['parts/deep/handle.ts', from('../../core/handle/a')],
  ['parts/entry.ts', from('../core')],
  ['parts/up.ts', from('../dom/a')],
  ['dom/up.ts', from('../react/a')],
  ['react/entry.ts', from('..')],
  ['react/up.tsx', from('../debug/a')],
  ['debug/up.ts', from('../drei/a')],
  ['drei/inside.ts', from('../react/a')],
  ['testing/inside.ts', from('../core/api')],
];

const WRONG_PACKAGE: Case[] = [
  ['math/koota.ts', from('koota')],
  ['orbit/koota.ts', "export type { World } from 'koota';"],
  ['contract/react.ts', from('koota/react')],
  ['core/bind/react.ts', from('zustand')],
  ['parts/react.ts', from('@react-three/fiber')],
  ['dom/react.ts', from('react')],
  ['react/drei.ts', from('@react-three/drei')],
  ['drei/self.ts', from('koota-camera')],
];

const WRONG_GLOBAL = ['math', 'contract', 'orbit', 'core/input', 'parts'].map((folder): Case => [
  `${folder}/global.ts`,
  'export const page = document;',
]);

const CIRCLES: Case[] = [
  ['math/hen.ts', "import type { Egg } from './egg'; export type Hen = Egg[];"],
  ['math/egg.ts', "import type { Hen } from './hen'; export type Egg = { from: Hen };"],
  ['react/ring/index.ts', "export * as one from './one';"],
  ['react/ring/one.tsx', "export type * from './two';"],
  ['react/ring/two.ts', "export { one } from '.';"],
  ['dom/itself.ts', from('./itself')],
];

const BESIDE_A_CIRCLE: Case = ['math/farm.ts', from('./hen')];

const project = realpathSync(mkdtempSync(join(tmpdir(), 'koota-camera-lint-')));
afterAll(() => rmSync(project, { recursive: true, force: true }));

let results: ESLint.LintResult[];

// One run of the real linter and its real settings, over a made-up `src`.
beforeAll(() => {
  const leaves = LEAVES.map((name): Case => [`${name}.ts`, 'export {};']);
  const wrong = [...WRONG_LAYER, ...WRONG_PACKAGE, ...WRONG_GLOBAL, ...CIRCLES];
  for (const [file, text] of [...leaves, ...ALLOWED, ...wrong, BESIDE_A_CIRCLE]) {
    const path = join(project, 'src', file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const eslint = join(root, 'node_modules/eslint/bin/eslint.js');
  const args = [eslint, 'src', '--config', join(root, 'eslint.config.js'), '--format', 'json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
  if (!stdout) throw new Error(stderr);
  results = JSON.parse(stdout);
});

const faultsIn = (file: string) =>
  results.find(({ filePath }) => filePath === join(project, 'src', file))!.messages;
const rulesBrokenBy = (file: string) => faultsIn(file).map(({ ruleId }) => ruleId);

it.each([...ALLOWED, BESIDE_A_CIRCLE])('allows the imports of %s', (file) => {
  expect(faultsIn(file)).toEqual([]);
});

it.each(WRONG_LAYER)('the layers refuse %s: %s', (file) => {
  expect(rulesBrokenBy(file)).toEqual(['local/layers']);
});

it.each(WRONG_PACKAGE)('refuses the package in %s: %s', (file) => {
  expect(rulesBrokenBy(file)).toEqual(['no-restricted-imports']);
});

it.each(WRONG_GLOBAL)('refuses the DOM in %s', (file) => {
  expect(rulesBrokenBy(file)).toEqual(['no-restricted-globals']);
});

it.each(CIRCLES)('finds the circle through %s: %s', (file) => {
  expect(rulesBrokenBy(file)).toEqual(['local/no-circle']);
});

it('names each file of a circle, in order', () => {
  expect(faultsIn('react/ring/one.tsx')[0].message).toContain(
    'react/ring/one → react/ring/two → react/ring/index → react/ring/one'
  );
});
