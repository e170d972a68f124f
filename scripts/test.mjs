// npm test               the unit tests, the Chromium tests and the quick checks of the package
// npm run test:release   installs, old peers, Firefox and every story
// Other arguments go to Vitest.
import { ensureDependencies, run } from './lib/run.mjs';

const isRelease = process.argv[2] === '--release';
const args = process.argv.slice(isRelease ? 3 : 2);
if (isRelease) args.push('--config', 'test/release/vitest.config.ts');

ensureDependencies();
// Imported late, because it needs the dependencies.
const { ensurePrograms } = await import('./lib/install-browsers.mjs');
ensurePrograms(isRelease ? ['Chromium', 'Firefox', 'Xvfb'] : ['Chromium']);
process.exitCode = run('npx', ['vitest', 'run', ...args]) ? 0 : 1;
