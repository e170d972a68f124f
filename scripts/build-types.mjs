// Writes the declarations into dist. The source imports without extensions, which Node's module
// resolution refuses, so each relative import gets the name of its built file.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './lib/paths.mjs';
import { run } from './lib/run.mjs';

const RELATIVE_IMPORT = /((?:from|import) ?\(?['"])(\.\.?(?:\/[^'"]*)?)(?=['"])/g;
const dist = join(root, 'dist');

if (!run('npx', ['tsc', '-p', 'tsconfig.build.json'])) process.exit(1);

for (const name of readdirSync(dist, { recursive: true })) {
  if (!name.endsWith('.d.ts')) continue;
  const file = join(dist, name);
  const withExtension = (_, opening, path) => {
    const isFile = existsSync(join(dirname(file), `${path}.d.ts`));
    return opening + path + (isFile ? '.js' : '/index.js');
  };
  writeFileSync(file, readFileSync(file, 'utf8').replace(RELATIVE_IMPORT, withExtension));
}
