import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { cache, root } from './paths.mjs';

/** A folder of this run's own, so that two runs can overlap. */
export function makeScratch(name) {
  mkdirSync(cache, { recursive: true });
  // Bundlers name files by their real paths, and node_modules may be a link.
  const path = realpathSync(mkdtempSync(join(cache, `${name}-`)));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** Builds the package's JavaScript into `directory`/dist, as `npm run build` does, and returns it. */
export async function buildPackage(directory) {
  const outDir = join(directory, 'dist');
  await build({ root, logLevel: 'error', build: { outDir } });
  copyFileSync(join(root, 'package.json'), join(directory, 'package.json'));
  return outDir;
}
