import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, it } from 'vitest';
import { makeScratch } from '../../scripts/lib/build.mjs';
import { root } from '../../scripts/lib/paths.mjs';

const SAMPLE = /^ *```(tsx?|typescript)\b.*\n([^]*?)^ *```/gm;

const scratch = makeScratch('samples');
afterAll(scratch.remove);

/** Writes a page's samples as modules, padded so that their line numbers are the page's. */
function extract(page: string, markdown: string) {
  return [...markdown.matchAll(SAMPLE)].map(({ 1: language, 2: code, index }) => {
    const line = markdown.slice(0, index).split('\n').length;
    const extension = language === 'tsx' ? 'tsx' : 'ts';
    const file = join(scratch.path, `${page.replaceAll('/', '-')}-${line}.${extension}`);
    writeFileSync(file, '\n'.repeat(line) + code);
    return file;
  });
}

const pages = [
  ...readdirSync(root).filter((name) => name === 'README.md'),
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

const samples = new Map(
  pages.map((page) => [page, extract(page, readFileSync(join(root, page), 'utf8'))])
);
const wrongSample = extract(
  'wrong',
  "Text\n\n```ts\nimport { updateTime } from 'koota-camera/core';\nupdateTime('world');\n```\n"
);

const { options } = ts.getParsedCommandLineOfConfigFile(
  join(root, 'stories/tsconfig.json'),
  {
    noUnusedLocals: false,
    noUnusedParameters: false,
    moduleDetection: ts.ModuleDetectionKind.Force,
  },
  { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => expect.unreachable() }
)!;
const program = ts.createProgram([...[...samples.values()].flat(), ...wrongSample], options);

function errorsIn(files: string[]) {
  return files.flatMap((file) => {
    const source = program.getSourceFile(file)!;
    return [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ].map(
      ({ start = 0, messageText }) =>
        `line ${source.getLineAndCharacterOfPosition(start).line + 1}: ` +
        ts.flattenDiagnosticMessageText(messageText, '\n')
    );
  });
}

it.each(pages)('the samples in %s compile', (page) => {
  expect(errorsIn(samples.get(page)!)).toEqual([]);
});

it('the README has samples', () => {
  expect(samples.get('README.md')?.length).toBeGreaterThan(0);
});

it('a sample that misuses the package is reported, with its line', () => {
  expect(errorsIn(wrongSample)).toEqual([expect.stringMatching(/^line 5: Argument of type/)]);
});
