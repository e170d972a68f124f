import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './paths.mjs';
import { run } from './run.mjs';

const RELATIVE_IMPORT = /((?:from|import) ?\(?['"])(\.\.?(?:\/[^'"]*)?)(?=['"])/g;
const TSC = join(root, 'node_modules/typescript/bin/tsc');

/**
 * Writes the declarations into `dist`. The source imports without extensions, which Node's module
 * resolution refuses, so each relative import gets the name of its built file.
 */
export function buildTypes(dist) {
  if (!run(process.execPath, [TSC, '-p', 'tsconfig.build.json', '--outDir', dist])) {
    throw new Error('The source has type errors.');
  }
  for (const name of readdirSync(dist, { recursive: true })) {
    if (!name.endsWith('.d.ts')) continue;
    const file = join(dist, name);
    const withExtension = (_, opening, path) => {
      const isFile = existsSync(join(dirname(file), `${path}.d.ts`));
      return opening + path + (isFile ? '.js' : '/index.js');
    };
    writeFileSync(file, readFileSync(file, 'utf8').replace(RELATIVE_IMPORT, withExtension));
  }
}
