import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.mjs';

/** Runs a command at the top of the checkout, with its output shown. True if it succeeded. */
export function run(command, args, options = {}) {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === 'win32' && /^np[mx]$/.test(command);
  return spawnSync(command, args, { cwd: root, stdio: 'inherit', shell, ...options }).status === 0;
}

const readJson = (file) => JSON.parse(readFileSync(join(root, file), 'utf8'));

/** Installs from the lockfile, unless every direct dependency is there at its locked version. */
export function ensureDependencies() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json').packages;
  const isCurrent = (name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      existsSync(join(root, manifest)) &&
      readJson(manifest).version === locked[`node_modules/${name}`]?.version
    );
  };
  if (Object.keys({ ...dependencies, ...devDependencies }).every(isCurrent)) return;
  if (lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    // `npm ci` would empty the folder under the other checkouts that use it.
    console.error('node_modules is a link, and differs from the lockfile. Install where it leads.');
    process.exit(1);
  }
  console.log('Installing dependencies…');
  // No scripts: `prepare` would build the package, and the stories and tests use the source.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!run('npm', ['ci', ...flags])) process.exit(1);
}
