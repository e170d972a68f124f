import type { TestProject } from 'vitest/node';
import { startPageServer } from '../../../scripts/lib/page-server.mjs';

declare module 'vitest' {
  interface ProvidedContext {
    pageServer: string;
  }
}

export default async function setup(project: TestProject) {
  const server = await startPageServer();
  project.provide('pageServer', server.url);
  return server.close;
}
