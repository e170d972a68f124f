// node scripts/screenshots.mjs                      remakes the pictures in docs/images
// node scripts/screenshots.mjs --only chase,duel    some of them, by their names in scenes.json
// node scripts/screenshots.mjs OUT FILE[:STORY]...  pictures of any stories, into the folder OUT
//   FILE is as in orbit/camera; without STORY, every story of the file.
//   --seconds 2  --size 960x540  --args '{"radius":12}'  --drag 120,0  --wheel=-300  --key KeyW
import { mkdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium } from './lib/browsers.mjs';
import { makeScratch } from './lib/build.mjs';
import { openPage } from './lib/page-driver.mjs';
import { startPageServer } from './lib/page-server.mjs';
import { root } from './lib/paths.mjs';
import { pasteTutorial } from './lib/tutorial.mjs';

/** The pictures of the README and the Docs pages. Each takes the options above. */
const SCENES = JSON.parse(readFileSync(join(root, 'stories/docs/scenes.json'), 'utf8'));
/** A small picture has no room for a story's hint and buttons. A showcase keeps its own HUD. */
const ONLY_THE_SCENE = '[role=note], .stage > :not(:has(canvas)) { display: none !important }';

const text = { type: 'string' };
const {
  values: { only, ...flags },
  positionals,
} = parseArgs({
  allowPositionals: true,
  options: {
    only: text,
    seconds: text,
    size: text,
    args: text,
    drag: text,
    wheel: text,
    key: text,
  },
});
const [out = join(root, 'docs/images'), ...requested] = positionals;
const scratch = makeScratch('tutorial');
const storyPath = (file) => `stories/${file}.stories.tsx`;

function picturesOf(request) {
  const [file, chosen] = request.split(':');
  const source = readFileSync(join(root, storyPath(file)), 'utf8');
  const all = [...source.matchAll(/^export const (\w+)/gm)].map((match) => match[1]);
  return (chosen ? [chosen] : all).map((story) => ({
    name: `${basename(file)}-${story}.png`,
    file,
    story,
  }));
}

function scenePicture(name) {
  if (name === 'tutorial') {
    const file = pasteTutorial(scratch.path).at(-1);
    return { name: 'tutorial.png', file, size: '860x380', drag: '-70,0' };
  }
  if (!SCENES[name]) throw new Error(`stories/docs/scenes.json has no scene "${name}".`);
  const { args = {}, ...scene } = SCENES[name];
  const style = scene.file.startsWith('showcase/')
    ? '[role=note] { display: none }'
    : ONLY_THE_SCENE;
  return { size: '800x450', ...scene, name: `${name}.jpg`, args: JSON.stringify(args), style };
}

async function take({ name, file, story, seconds = 2, size = '960x540', args = '{}', ...input }) {
  const [width, height] = size.split('x').map(Number);
  const options = {
    file: story ? storyPath(file) : file,
    story,
    props: JSON.parse(args),
    width,
    height,
  };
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
  const path = resolve(out, name);
  if (input.style) await app.page.addStyleTag({ content: input.style });
  await app.screenshot(path);
  await app.close();
  console.log(path);
  if (app.errors.length > 0) throw new Error(app.errors.join('\n'));
}

const pictures =
  requested.length > 0
    ? requested.flatMap(picturesOf)
    : (only?.split(',') ?? [...Object.keys(SCENES), 'tutorial']).map(scenePicture);
mkdirSync(out, { recursive: true });
const [server, browser] = await Promise.all([startPageServer(), launchChromium()]);
for (const picture of pictures) {
  await take({ ...picture, ...flags }).catch((error) => {
    console.error(picture.name, error);
    process.exitCode = 1;
  });
}
await Promise.all([browser.close(), server.close()]);
scratch.remove();
