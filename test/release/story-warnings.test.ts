import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/lib/paths.mjs';
import { isKitWarning, openStory } from '../browser/harness';

const ENDING = '.stories.tsx';

const stories = readdirSync(join(root, 'stories'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith(ENDING))
  .flatMap((name) => {
    const source = readFileSync(join(root, 'stories', name), 'utf8');
    const file = name.slice(0, -ENDING.length).replaceAll('\\', '/');
    return [...source.matchAll(/^export const (\w+)/gm)].map(([, story]) => ({ file, story }));
  });

// A built Storybook is a production bundle, which has no development warnings to give.
it.each(stories)('$file $story draws no warning in development', async ({ file, story }) => {
  const app = await openStory(file, story, { width: 480, height: 360 });
  await app.step(10, 0.1);
  expect(app.warnings.filter(isKitWarning)).toEqual([]);
});
