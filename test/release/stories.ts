import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/paths.mjs';

const ENDING = '.stories.tsx';

/** Every story, as `openStory` takes it. */
export const stories = readdirSync(join(root, 'stories'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith(ENDING))
  .flatMap((name) => {
    const source = readFileSync(join(root, 'stories', name), 'utf8');
    const file = name.slice(0, -ENDING.length).replaceAll('\\', '/');
    return [...source.matchAll(/^export const (\w+)/gm)].map(([, story]) => ({ file, story }));
  });
