import { execFileSync } from 'node:child_process';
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

/** The commit of version 0.1.0, which benchmarks compare with. */
const RELEASE = 'e177d65';

/** Builds the release from git's history into `directory`/release, and returns its `dist`. */
export async function buildRelease(directory) {
  const checkout = join(directory, 'release');
  const archive = join(directory, 'release.tar');
  mkdirSync(checkout, { recursive: true });
  try {
    execFileSync('git', ['archive', '--output', archive, RELEASE], { cwd: root });
  } catch (cause) {
    throw new Error(`Commit ${RELEASE} is missing. Use a clone with its whole history.`, { cause });
  }
  execFileSync('tar', ['-xf', archive, '-C', checkout]);
  await build({ root: checkout, logLevel: 'error' });
  return join(checkout, 'dist');
}
