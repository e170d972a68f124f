import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { listen } from './http.mjs';
import { root, sourceAliases } from './paths.mjs';

const HARNESS = join(root, 'test/browser/harness');
const ENTRY = '\0page';

/** The harness and one module as a single script, which opens far sooner than hundreds of modules. */
async function bundle(file) {
  const entry = `
    import { harness } from ${JSON.stringify(join(HARNESS, 'page.tsx'))};
    import * as module from ${JSON.stringify(join(root, file))};
    harness.module = module;`;
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    // React's warnings and StrictMode exist only in its development build.
    define: { 'process.env.NODE_ENV': '"development"' },
    oxc: { jsx: { runtime: 'automatic', development: true } },
    plugins: [
      {
        name: 'page',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? entry : null),
      },
    ],
    build: {
      write: false,
      minify: false,
      target: 'esnext',
      modulePreload: false,
      rolldownOptions: { input: ENTRY, output: { codeSplitting: false } },
    },
  });
  return output[0].code;
}

/**
 * Serves, on a free local port, the pages that hold one fixture or story each: `url` and then the
 * module's path from the top of the checkout.
 */
export async function startPageServer() {
  const scripts = new Map();
  const server = await listen(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const file = pathname.slice(1);
    if (!searchParams.has('script')) {
      const page = readFileSync(join(HARNESS, 'page.html'));
      return response.writeHead(200, { 'Content-Type': 'text/html' }).end(page);
    }
    const report = (error) => `throw new Error(${JSON.stringify(error.message)});`;
    if (!scripts.has(file)) scripts.set(file, bundle(file).catch(report));
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(await scripts.get(file));
  });
  return { url: `${server.origin}/`, close: server.close };
}
