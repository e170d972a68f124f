import { defineConfig } from 'vitest/config';
import { root } from '../../scripts/lib/paths.mjs';

const MINUTE = 60_000;

export default defineConfig({
  root,
  test: {
    name: 'release',
    include: ['test/release/**/*.test.ts'],
    globalSetup: ['test/browser/harness/global-setup.ts'],
    fileParallelism: false,
    testTimeout: 10 * MINUTE,
    hookTimeout: 10 * MINUTE,
    expect: { poll: { timeout: MINUTE / 3 } },
  },
});
