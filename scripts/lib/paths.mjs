import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = join(fileURLToPath(import.meta.url), '../../..');

/** Scratch space inside the checkout, so that what is built there finds the dependencies. */
export const cache = join(root, 'node_modules/.cache/koota-camera');

/** Each public entry, and its module under `src` or `dist`. */
export const entries = {
  'koota-camera': 'index',
  'koota-camera/core': 'core/index',
  'koota-camera/debug': 'debug/index',
  'koota-camera/drei': 'drei/index',
  'koota-camera/testing': 'testing/index',
};

/** Vite aliases that point the public entries at the modules in `directory`. */
export function entryAliases(directory, extension) {
  return Object.entries(entries).map(([name, module]) => ({
    find: new RegExp(`^${name}$`),
    replacement: join(directory, module + extension),
  }));
}

export const sourceAliases = entryAliases(join(root, 'src'), '.ts');
