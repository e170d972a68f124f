import { ensureDependencies, run } from './lib/run.mjs';

ensureDependencies();
// Imported late, because it needs the dependencies.
const { ensureBrowsers } = await import('./lib/install-browsers.mjs');
ensureBrowsers();
process.exitCode = run('npx', ['vitest', 'run', ...process.argv.slice(2)]) ? 0 : 1;
