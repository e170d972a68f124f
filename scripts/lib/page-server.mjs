import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { listen } from './http.mjs';
import { root, sourceAliases } from './paths.mjs';

const HARNESS = join(root, 'test/browser/harness');
const ENTRY = '\0page:';

const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`);

const entryCode = (file) => `
  import { harness } from ${JSON.stringify(join(HARNESS, 'page.tsx'))};
  import * as module from ${JSON.stringify(join(root, file))};
  harness.module = module;`;

/** Bundles each of these modules with the harness, in memory. The scripts share what they can. */
async function bundle(files) {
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
        resolveId: (id) => (id.startsWith(ENTRY) ? id : null),
        load: (id) => (id.startsWith(ENTRY) ? entryCode(id.slice(ENTRY.length, -3)) : null),
      },
    ],
    build: {
      write: false,
      minify: false,
      target: 'esnext',
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: { input: files.map((file) => `${ENTRY}${file}.js`) },
    },
  });
  return output.filter((chunk) => chunk.type === 'chunk');
}

/**
 * Serves, on a free local port, the pages that hold one fixture or story each: `url` and then the
 * module's path from the top of the checkout. `?policy=` sets the page's Content-Security-Policy.
 */
export async function startPageServer() {
  const template = readFileSync(join(HARNESS, 'page.html'), 'utf8');
  const scripts = new Map();
  const entries = new Map();
  async function add(files) {
    for (const { fileName, code, isEntry, facadeModuleId } of await bundle(files)) {
      scripts.set(fileName, Buffer.from(code));
      if (isEntry) entries.set(facadeModuleId.slice(ENTRY.length, -3), fileName);
    }
  }

  let sharedBuild;
  async function pageFor(file) {
    const all = [
      ...filesIn('test/browser/fixtures', '.tsx'),
      ...filesIn('stories', '.stories.tsx'),
    ];
    // If the shared build fails, each page is built alone, so that only the broken ones fail.
    await (sharedBuild ??= add(all).catch(() => {}));
    if (!entries.has(file)) await add([file]);
    return template.replace('ENTRY', `/${entries.get(file)}`);
  }

  const server = await listen(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const path = pathname.slice(1);
    const send = (status, type, body) =>
      response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(body);
    if (scripts.has(path)) return send(200, 'text/javascript', scripts.get(path));
    if (!path.endsWith('.tsx')) return send(404, 'text/plain', `${path} is not a page.`);
    const policy = searchParams.get('policy');
    if (policy) response.setHeader('Content-Security-Policy', policy);
    await pageFor(path).then(
      (page) => send(200, 'text/html', page),
      (error) => send(500, 'text/plain', error.message)
    );
  });
  return { url: `${server.origin}/`, close: server.close };
}
