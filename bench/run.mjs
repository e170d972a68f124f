// npm run bench -- [FILTER...] [--chromium] [--quick]
// Runs each file of bench/suites whose name contains a filter, against a fresh build of the package.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { buildPackage, buildRelease, makeScratch } from '../scripts/lib/build.mjs';
import { serveDirectory } from '../scripts/lib/http.mjs';
import { entryAliases, root } from '../scripts/lib/paths.mjs';
import { run } from '../scripts/lib/run.mjs';

/** The harness counts bytes between collections, so the young generation must be large. */
const V8_FLAGS = ['--expose-gc', '--min-semi-space-size=64', '--max-semi-space-size=64'];

/** An isolated page gets a finer `performance.now()`. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const { values: flags, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: { chromium: { type: 'boolean' }, quick: { type: 'boolean' } },
});

let release;

/** A suite that imports `koota-camera-release` gets the core of version 0.1.0. */
async function releaseAliases(file, directory) {
  const find = 'koota-camera-release';
  if (!readFileSync(join(root, 'bench/suites', file), 'utf8').includes(find)) return [];
  release ??= await buildRelease(directory);
  return [{ find, replacement: join(release, 'core/index.js') }];
}

/** One module with the suite, the harness and the built package, which runs as it loads. */
async function bundle(file, dist, directory) {
  const input = join(directory, 'entry.js');
  const heapUsed = flags.chromium
    ? 'performance.memory.usedJSHeapSize'
    : 'process.memoryUsage().heapUsed';
  writeFileSync(
    input,
    `import suites from ${JSON.stringify(join(root, 'bench/suites', file))};
     import { runSuites } from ${JSON.stringify(join(root, 'bench/harness.ts'))};
     await runSuites(suites, { heapUsed: () => ${heapUsed}, quick: ${Boolean(flags.quick)} });`
  );
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: [...entryAliases(dist, '.js'), ...(await releaseAliases(file, directory))] },
    build: {
      outDir: directory,
      emptyOutDir: false,
      minify: false,
      target: 'esnext',
      modulePreload: false,
      rolldownOptions: { input, output: { entryFileNames: 'suite.js' } },
    },
  });
}

const runInNode = (directory) => run(process.execPath, [...V8_FLAGS, join(directory, 'suite.js')]);

async function runInChromium(directory) {
  const { launchChromium } = await import('../scripts/lib/browsers.mjs');
  writeFileSync(join(directory, 'index.html'), '<!doctype html><title>Benchmark</title>');
  const server = await serveDirectory(directory, ISOLATION);
  const browser = await launchChromium([
    '--enable-precise-memory-info',
    `--js-flags=${V8_FLAGS.join(' ')}`,
  ]);
  try {
    console.log(`\nChromium ${browser.version()}`);
    const page = await browser.newPage();
    page.on('console', (message) => console.log(message.text()));
    await page.goto(server.origin);
    await page.evaluate("import('/suite.js')");
    return true;
  } catch (error) {
    console.error(error);
    return false;
  } finally {
    await browser.close();
    await server.close();
  }
}

const files = readdirSync(join(root, 'bench/suites')).filter(
  (file) => file.endsWith('.ts') && (filters.length === 0 || filters.some((f) => file.includes(f)))
);
if (files.length === 0) throw new Error(`No file in bench/suites matches ${filters.join(' or ')}.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
const scratch = makeScratch('bench');
try {
  const dist = await buildPackage(scratch.path);
  for (const file of files) {
    await bundle(file, dist, scratch.path);
    if (!(await (flags.chromium ? runInChromium : runInNode)(scratch.path))) process.exitCode = 1;
  }
} finally {
  scratch.remove();
}
