import { join } from 'node:path';
import { createServer } from 'vite';
import { cache, root, sourceAliases } from './paths.mjs';

/**
 * Bundled ahead of time. With discovery off, Vite never bundles again and reloads a page in the
 * middle of a test. Any other ES module is served as it is; a CommonJS package must be listed.
 */
const DEPENDENCIES = [
  '@react-three/drei',
  '@react-three/fiber',
  '@react-three/rapier',
  'koota',
  'koota/react',
  'react',
  'react/jsx-dev-runtime',
  'react/jsx-runtime',
  'react-dom',
  'react-dom/client',
  'three',
  'three-mesh-bvh',
  'zustand',
  'zustand/vanilla',
];

/** Serves the page that mounts one fixture or story from the source, on a free local port. */
export async function startPageServer() {
  const server = await createServer({
    root,
    configFile: false,
    cacheDir: join(cache, 'page-server'),
    logLevel: 'warn',
    resolve: { alias: sourceAliases },
    oxc: { jsx: { runtime: 'automatic' } },
    optimizeDeps: { noDiscovery: true, include: DEPENDENCIES },
    server: { host: '127.0.0.1', port: 0, watch: null, forwardConsole: false },
  });
  await server.listen();
  return {
    url: `${server.resolvedUrls.local[0]}test/browser/harness/page.html`,
    close: () => server.close(),
  };
}
