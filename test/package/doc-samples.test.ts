import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, it } from 'vitest';
import { makeScratch } from '../../scripts/lib/build.mjs';
import { readComponents } from '../../scripts/lib/component-docs.mjs';
import { entries, root } from '../../scripts/lib/paths.mjs';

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
    // A sample that begins with its file's name can be imported by the others.
    const name = code.match(/^\/\/ src\/(\w+\.tsx)\n/)?.[1];
    if (name) writeFileSync(join(scratch.path, name), code);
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
const components = readComponents();
for (const { name, sample } of components) samples.set(name, extract(name, sample));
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

it.each(components)('<$name> has all that its Docs page shows', (component) => {
  const { name, entry, purpose, nesting, sample, props } = component;
  expect(purpose, 'the summary of its TSDoc').toMatch(/\w+ \w+/);
  expect(nesting, 'its @remarks').toMatch(/^Goes .*`<\w+>`/s);
  expect(sample, 'its @example').toMatch(new RegExp(`<${name}\\s`));
  expect(sample).toContain(`from '${entry}'`);
  expect(samples.get(name)).toHaveLength(1);
  expect(errorsIn(samples.get(name)!)).toEqual([]);
  expect(props.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});

// One at a time: R3F requires three.js, which Node refuses while an import of it is under way.
const modules: object[] = [];
await import('three');
for (const entry of Object.keys(entries)) modules.push(await import(entry));

it('every component that an entry exports is among those', () => {
  // Traits are functions too, and have a schema.
  const exported = modules
    .flatMap((module) => Object.entries<object>(module))
    .filter(([name, value]) => /^[A-Z]/.test(name) && typeof value === 'function')
    .filter(([, value]) => !('schema' in value) && !/^class\b/.test(String(value)))
    .map(([name]) => name);
  expect(exported).toContain('MapControls');
  expect(components.map(({ name }) => name).sort()).toEqual([...new Set(exported)].sort());
});

it('the README has samples', () => {
  expect(samples.get('README.md')?.length).toBeGreaterThan(0);
});

it('a sample that misuses the package is reported, with its line', () => {
  expect(errorsIn(wrongSample)).toEqual([expect.stringMatching(/^line 5: Argument of type/)]);
});
