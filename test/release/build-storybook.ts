import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { makeScratch } from '../../scripts/lib/build.mjs';
import { root } from '../../scripts/lib/paths.mjs';

/** Builds the site into a folder that lasts until the test file ends. */
export function buildStorybook() {
  const scratch = makeScratch('storybook');
  afterAll(scratch.remove);
  const cli = join(root, 'node_modules/storybook/dist/bin/dispatcher.js');
  const site = join(scratch.path, 'site');
  execFileSync(process.execPath, [cli, 'build', '--quiet', '--output-dir', site], {
    cwd: root,
    // Storybook's own cache is in node_modules, which checkouts may share.
    env: {
      ...process.env,
      NODE_ENV: 'production',
      VITEST: undefined,
      CACHE_DIR: join(scratch.path, 'cache'),
    },
  });
  return site;
}
