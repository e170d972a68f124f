import { isAbsolute } from 'node:path';
import { defineConfig } from 'vite';
import { entries, sourceAliases } from './scripts/lib/paths.mjs';

/** Modules that need React. The rest stay callable from a server component. */
const CLIENT_MODULE = /^(index\.js$|react\/|debug\/|drei\/)/;

export default defineConfig({
  resolve: { alias: sourceAliases },
  // The package must never call React's development JSX runtime, whatever NODE_ENV is.
  oxc: { jsx: { runtime: 'automatic', development: false } },
  build: {
    target: 'es2022',
    minify: false,
    lib: {
      entry: Object.fromEntries(Object.values(entries).map((name) => [name, `src/${name}.ts`])),
      formats: ['es'],
    },
    rolldownOptions: {
      external: (id) => !id.startsWith('.') && !isAbsolute(id),
      output: {
        // One file a module, so that an app's bundler drops the modules that it does not import.
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: '[name].js',
        banner: (chunk) => (CLIENT_MODULE.test(chunk.fileName) ? "'use client';" : ''),
      },
    },
  },
});
