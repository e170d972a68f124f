// node scripts/screenshots.mjs                      remakes the pictures in docs/images
// node scripts/screenshots.mjs OUT FILE[:STORY]...  pictures of any stories, into the folder OUT
//   FILE is as in orbit/camera; without STORY, every story of the file.
//   --seconds 2  --size 960x540  --args '{"radius":12}'  --drag 120,0  --wheel=-300  --key KeyW
import { mkdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium } from './lib/browsers.mjs';
import { openPage } from './lib/page-driver.mjs';
import { startPageServer } from './lib/page-server.mjs';
import { root } from './lib/paths.mjs';

/** The manual's pictures. Each takes the options above. */
const MANUAL = [
  { name: 'island', file: 'orbit/camera', story: 'Island', size: '1200x640' },
  ...Object.entries({
    'idle-game': { args: '{"startBuildings":2,"startCoins":160}' },
    'product-viewer': { args: '{"turntable":false}' },
    'strategy-map': {},
    'cad-viewer': {},
    'scroll-story': {},
    'third-person': { key: 'KeyW', seconds: 0.5 },
    walkthrough: { key: 'KeyW', seconds: 0.3 },
    'split-screen': { key: 'KeyW', seconds: 0.5 },
  }).map(([app, options]) => ({
    name: `showcase-${app}`,
    file: `showcase/${app}`,
    story: 'Play',
    size: '800x450',
    ...options,
  })),
];

const text = { type: 'string' };
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: text, size: text, args: text, drag: text, wheel: text, key: text },
});
const [out = join(root, 'docs/images'), ...requested] = positionals;
const storyPath = (file) => `stories/${file}.stories.tsx`;

function picturesOf(request) {
  const [file, only] = request.split(':');
  const source = readFileSync(join(root, storyPath(file)), 'utf8');
  const all = [...source.matchAll(/^export const (\w+)/gm)].map((match) => match[1]);
  return (only ? [only] : all).map((story) => ({
    name: `${basename(file)}-${story}`,
    file,
    story,
  }));
}

async function take({ name, file, story, seconds = 2, size = '960x540', args = '{}', ...input }) {
  const [width, height] = size.split('x').map(Number);
  const options = { file: storyPath(file), story, props: JSON.parse(args), width, height };
  const app = await openPage(browser, server.url, options);
  const middle = [width / 2, height / 2];
  // A scene that waits for Rapier is empty at first.
  await app.page.waitForFunction(() => window.harness.state().scene.children.length > 0);
  await app.idle();
  await app.step();
  if (input.drag) {
    const [dx, dy] = input.drag.split(',').map(Number);
    await app.drag(middle, [middle[0] + dx, middle[1] + dy]);
  }
  if (input.wheel) await app.wheel(middle, Number(input.wheel));
  if (input.key) await app.page.keyboard.down(input.key);
  await app.step(Math.round(seconds * 60));
  const path = resolve(out, `${name}.png`);
  await app.screenshot(path);
  await app.close();
  console.log(path);
  if (app.errors.length > 0) throw new Error(app.errors.join('\n'));
}

const pictures = requested.length > 0 ? requested.flatMap(picturesOf) : MANUAL;
mkdirSync(out, { recursive: true });
const [server, browser] = await Promise.all([startPageServer(), launchChromium()]);
for (const picture of pictures) {
  await take({ ...picture, ...flags }).catch((error) => {
    console.error(picture.name, error);
    process.exitCode = 1;
  });
}
await Promise.all([browser.close(), server.close()]);
