import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { buildPackage, makeScratch } from '../../scripts/lib/build.mjs';
import { measureBundle } from '../../scripts/lib/bundle-size.mjs';

const scratch = makeScratch('production');
let dist: string;
beforeAll(async () => void (dist = await buildPackage(scratch.path)));
afterAll(scratch.remove);

/** A piece of each kind of development warning, and the function that gives them. */
const DEVELOPMENT = [
  'warnOnce',
  'Did you mean ${nearestName(key',
  'enableRotate',
  'It belongs on',
  'no view has that name',
  'has no view',
  'Two shots are named',
  'Two views drive',
  'has no subject',
  'NEEDED_OPTIONS',
  'in the second argument',
  'An ease',
  'React Three Fiber 9',
];

it('leaves the development warnings to the app’s bundler, which drops them for production', async () => {
  const published = readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(dist, name), 'utf8'))
    .join('\n');
  expect(published).toContain('process.env.NODE_ENV');
  expect(DEVELOPMENT.filter((text) => !published.includes(text))).toEqual([]);

  const { modules } = await measureBundle(dist, { names: null, without: ['three-mesh-bvh'] });
  const holding = (text: string) =>
    modules.filter(({ code }) => code.includes(text)).map(({ name }) => `${name}: ${text}`);
  expect(holding('has two rigs')).toHaveLength(1);
  expect(DEVELOPMENT.flatMap(holding)).toEqual([]);
});

it('runs where there is no `process`, as on a page with only an import map', () => {
  const script = `
    const { log } = console;
    delete globalThis.process;
    const { createCameraTest } = await import('${pathToFileURL(join(dist, 'testing/index.js'))}');
    const { handle, camera, step } = createCameraTest();
    handle.shake({ duration: 0.1 });
    handle.flyTo({ position: [0, 3, 4] }, { duration: 0.5, ease: () => NaN });
    step(1);
    log(typeof process, camera.position.length().toFixed(3));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    encoding: 'utf8',
  });
  expect(printed.trim()).toBe('undefined 5.000');

  const unguarded = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter(
    (name) =>
      /^(?!drei|math.has-env).*\.js$/.test(name) &&
      /(?<!HAS_ENV && )process\.env\.NODE_ENV !==/.test(readFileSync(join(dist, name), 'utf8'))
  );
  expect(unguarded).toEqual([]);
});
