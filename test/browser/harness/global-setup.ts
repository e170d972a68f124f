import type { TestProject } from 'vitest/node';
import { launchChromiumServer } from '../../../scripts/lib/browsers.mjs';
import { startPageServer } from '../../../scripts/lib/page-server.mjs';

declare module 'vitest' {
  interface ProvidedContext {
    pageServer: string;
    chromium: string;
  }
}

/** One build and one Chromium for the whole run, each on a free port. */
export default async function setup(project: TestProject) {
  const browser = await launchChromiumServer();
  const server = await startPageServer();
  project.provide('pageServer', server.url);
  project.provide('chromium', browser.wsEndpoint());
  return async () => void (await Promise.all([server.close(), browser.close()]));
}
