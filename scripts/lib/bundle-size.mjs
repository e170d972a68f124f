import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { entryAliases, root } from './paths.mjs';

/**
 * The sizes that are reported. `names` is what an app imports; null is the whole entry. CI fails
 * above a `limit`, which is in bytes, minified and gzipped. It stops a bundle growing, and is not
 * its goal: docs/figures.md has that.
 */
export const BUDGETS = [
  { label: 'Only CameraRenderer', names: ['CameraRenderer'], without: [], limit: 59_000 },
  {
    label: 'The whole main entry',
    names: null,
    without: [],
  },
];

const { peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/**
 * Bundles some imports from a built package as an app's production build would, leaving out the
 * peers and the packages in `without`.
 * @param {string} dist
 * @param {{ names: string[] | null, without?: string[], entry?: string }} imports
 */
export async function measureBundle(dist, { names, without = [], entry = 'koota-camera' }) {
  const excluded = [...Object.keys(peerDependencies), ...without];
  const input = join(dist, '../app.js');
  writeFileSync(input, `export ${names ? `{ ${names.join(', ')} }` : '*'} from '${entry}';`);
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: entryAliases(dist, '.js') },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      target: 'es2022',
      rolldownOptions: {
        input,
        preserveEntrySignatures: 'strict',
        external: (id) => excluded.some((name) => id === name || id.startsWith(`${name}/`)),
      },
    },
  });
  const code = output.map((chunk) => chunk.code).join('');
  const nameOf = (id) =>
    id.startsWith(dist) ? relative(dist, id) : id.split('node_modules/').at(-1);
  const modules = output
    .flatMap((chunk) => Object.entries(chunk.modules))
    .map(([id, module]) => ({ name: nameOf(id), code: module.code ?? '' }))
    .filter((module) => module.code.trim() !== '');
  return {
    minified: Buffer.byteLength(code),
    gzipped: gzipSync(code, { level: 9 }).length,
    modules,
  };
}
