import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { sourceAliases } from './scripts/lib/paths.mjs';

// test/release has settings of its own.
const SLOW_FOLDERS = ['test/browser/**', 'test/package/**', 'test/release/**'];
const MINUTE = 60_000;

export default defineConfig({
  resolve: { alias: sourceAliases },
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    testTimeout: MINUTE,
    // Vitest leaves one core free, which on two cores is half of them.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // R3F makes a THREE.Clock for each canvas, and three.js warns of it each time.
    onConsoleLog: (log) => !log.startsWith('THREE.Clock'),
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: SLOW_FOLDERS },
      },
      {
        extends: true,
        // These packages' `main` is CommonJS, which would load a second copy of three.js.
        resolve: { mainFields: ['module', 'main'] },
        test: {
          name: 'unit-react',
          include: ['test/**/*.test.tsx'],
          exclude: SLOW_FOLDERS,
          environment: 'jsdom',
          setupFiles: ['test/support/setup-react.ts'],
          server: { deps: { inline: [/@react-three\//, /three-stdlib/, /three-mesh-bvh/] } },
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          globalSetup: ['test/browser/harness/global-setup.ts'],
          // Each test has a page of its own, so the files can share one Playwright and its connection.
          isolate: false,
          // One page waits for the browser's frames while the other works.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          testTimeout: 3 * MINUTE,
          hookTimeout: 10 * MINUTE,
          expect: { poll: { timeout: MINUTE / 3 } },
        },
      },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['test/package/**/*.test.ts'],
          testTimeout: 10 * MINUTE,
          hookTimeout: 10 * MINUTE,
        },
      },
    ],
  },
});
