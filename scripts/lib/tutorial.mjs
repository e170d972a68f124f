import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root } from './paths.mjs';

/**
 * Pastes the tutorial's files as a reader does, into a folder for each step.
 * Returns each step's `App.tsx`, as a path from the top of the checkout.
 */
export function pasteTutorial(folder) {
  const steps = readFileSync(join(root, 'docs/tutorial.md'), 'utf8').split(/^## \d+\./m);
  const files = new Map();
  return steps.slice(1).map((step, index) => {
    for (const [, name, code] of step.matchAll(/^```tsx\n\/\/ src\/(.*)\n([^]*?)^```/gm)) {
      files.set(name, code);
    }
    const app = join(folder, `step-${index + 1}`);
    mkdirSync(app);
    for (const [name, code] of files) writeFileSync(join(app, name), code);
    return relative(root, join(app, 'App.tsx')).replaceAll('\\', '/');
  });
}
