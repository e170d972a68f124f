import { build, type Rolldown } from 'vite';
import { expect, it } from 'vitest';
import { root, sourceAliases } from '../../scripts/lib/paths.mjs';
import { openOrbit } from './orbit-support';

async function bundleWorker() {
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    define: { 'process.env.NODE_ENV': '"development"' },
    oxc: { jsx: { runtime: 'automatic', development: true } },
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: { input: `${root}/test/browser/workers/offscreen.tsx` },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

it('in a worker, with a fake page or none, it follows and moves, and says once that it has no input', async () => {
  const [code, app] = await Promise.all([bundleWorker(), openOrbit({ withoutCamera: true })]);
  const reports = await app.page.evaluate((source) => {
    const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    const run = (hasFakePage: boolean) =>
      new Promise((resolve) => {
        const worker = new Worker(url, { type: 'module' });
        const canvas = document.createElement('canvas').transferControlToOffscreen();
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => resolve({ error: message });
        worker.postMessage({ canvas, hasFakePage }, [canvas]);
      });
    return Promise.all([run(true), run(false)]);
  }, code);
  const near = (point: number[]) => point.map((part) => expect.closeTo(part, 4));
  const report = {
    followed: near([3, 0, 10]),
    moved: near([3, 0, 5]),
    warnings: [expect.stringContaining('hears no pointer or key')],
  };
  expect(reports).toEqual([report, report]);
});
