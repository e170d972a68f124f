import { join } from 'node:path';
import { buildTypes } from './lib/build-types.mjs';
import { root } from './lib/paths.mjs';

buildTypes(join(root, 'dist'));
