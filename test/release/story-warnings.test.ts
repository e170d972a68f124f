import { expect, it } from 'vitest';
import { isKitWarning, openStory } from '../browser/harness';
import { stories } from './stories';

// A built Storybook is a production bundle, which has no development warnings to give.
it.each(stories)('$file $story draws no warning in development', async ({ file, story }) => {
  const app = await openStory(file, story, { width: 480, height: 360 });
  await app.step(10, 0.1);
  expect(app.warnings.filter(isKitWarning)).toEqual([]);
});
