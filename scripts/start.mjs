import { ensureDependencies, run } from './lib/run.mjs';

ensureDependencies();
const args = ['dev', '--port', '6006', '--no-version-updates', ...process.argv.slice(2)];
process.exitCode = run('npx', ['storybook', ...args]) ? 0 : 1;
