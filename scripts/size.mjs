// npm run size                                        the usual sizes, and any limit
// npm run size -- CameraRenderer,ChaseRig [--modules]  any imports, and what they bring in
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { minifySync } from 'vite';
import { buildPackage, makeScratch } from './lib/build.mjs';
import { BUDGETS, measureBundle } from './lib/bundle-size.mjs';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { modules: { type: 'boolean' }, entry: { type: 'string' } },
});
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(2)} KB`;

/** A module alone keeps its top-level names and shares no dictionary, so these sum to more. */
function printModules(modules) {
  const rows = modules.map(({ name, code }) => {
    const minified = minifySync('module.js', code, { module: false }).code;
    return { name, minified: minified.length, gzipped: gzipSync(minified).length };
  });
  console.log('  minified  gzipped  (bytes, each module by itself)');
  for (const { name, minified, gzipped } of rows.sort((a, b) => b.minified - a.minified)) {
    console.log(`${String(minified).padStart(10)}${String(gzipped).padStart(9)}  ${name}`);
  }
}

const asked = positionals.map((label) => ({ label, names: label.split(','), entry: flags.entry }));
const scratch = makeScratch('size');
try {
  const dist = await buildPackage(scratch.path);
  for (const { label, limit, ...imports } of asked.length > 0 ? asked : BUDGETS) {
    const { minified, gzipped, modules } = await measureBundle(dist, imports);
    const budget = limit ? `, limit ${kilobytes(limit)}` : '';
    console.log(`${label}: ${kilobytes(gzipped)} gzipped${budget} (${kilobytes(minified)} raw)`);
    if (flags.modules) printModules(modules);
    if (gzipped > limit) process.exitCode = 1;
  }
} finally {
  scratch.remove();
}
