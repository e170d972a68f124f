import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { serveDirectory } from '../../../scripts/lib/http.mjs';
import { watchPage } from '../../../scripts/lib/page-driver.mjs';
import { getBrowser } from '../../browser/harness';
import { buildStorybook } from '../build-storybook';
import { installClock } from './clock';
import { installPlayer } from './player';
import { installStory } from './story';
import { installWatcher } from './watcher';

const built = process.env.STORYBOOK_BUILD ?? buildStorybook();
const server = await serveDirectory(built);
afterAll(server.close);

const entries: { id: string; type: string }[] = Object.values(
  JSON.parse(readFileSync(join(built, 'index.json'), 'utf8')).entries
);
export const storyIds = entries.filter(({ type }) => type === 'story').map(({ id }) => id);

/** Opens a story of the built Storybook with its clock stopped, until the test ends. */
export async function openStopped(id: string) {
  const page = await (
    await getBrowser()
  ).newPage({
    viewport: { width: 640, height: 560 },
    permissions: ['clipboard-read', 'clipboard-write'],
    // Storybook then does not wait for animations after each change.
    userAgent: 'StorybookTestRunner',
  });
  onTestFinished(() => page.close());
  const { errors } = watchPage(page);
  for (const install of [installClock, installWatcher, installPlayer, installStory]) {
    await page.addInitScript(install);
  }
  await page.goto(`${server.origin}/iframe.html?viewMode=story&id=${id}`, { timeout: 120_000 });
  return { page, errors };
}
