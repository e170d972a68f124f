import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, Page } from 'playwright-core';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { readComponents } from '../../scripts/lib/component-docs.mjs';
import { serveDirectory } from '../../scripts/lib/http.mjs';
import { watchPage } from '../../scripts/lib/page-driver.mjs';
import { root } from '../../scripts/lib/paths.mjs';
import scenes from '../../stories/docs/scenes.json';
import { getBrowser } from '../browser/harness';
import { buildStorybook } from './build-storybook';

const built = process.env.STORYBOOK_BUILD ?? buildStorybook();
const server = await serveDirectory(built);
afterAll(server.close);

const entries: Record<string, { id: string; type: string; title: string; importPath: string }> =
  JSON.parse(readFileSync(join(built, 'index.json'), 'utf8')).entries;
const docs = Object.values(entries).filter(({ type }) => type === 'docs');

async function open(path: string, viewport = { width: 1200, height: 700 }) {
  const page = await (await getBrowser()).newPage({ viewport });
  page.setDefaultTimeout(60_000);
  const { errors } = watchPage(page);
  onTestFinished(async () => {
    await page.close();
    expect(errors, 'errors in the page').toEqual([]);
  });
  await page.goto(`${server.origin}/${path}`);
  const holder = path.startsWith('iframe') ? null : await page.waitForSelector('iframe');
  const frame = (await holder?.contentFrame()) ?? page.mainFrame();
  await frame.waitForSelector('.kit-page h1');
  return { page, frame };
}

/** Turns to another page, which is far quicker than loading it. */
async function show(page: Page, storyId: string) {
  await page.evaluate((storyId) => {
    const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
    channel.emit('setCurrentStory', { storyId, viewMode: 'docs' });
    return new Promise((resolve) => channel.once('docsRendered', resolve));
  }, storyId);
  await page.waitForFunction(() => !document.querySelector('.sample:not(:has(pre))'));
}

const scrollOf = (frame: Frame) => frame.evaluate(() => window.scrollY);

it('has a page for every component and every file of the manual', () => {
  const titles = docs.map(({ title }) => title);
  const wanted = readComponents().map(({ name }) => `Components/${name}`);
  expect(titles).toEqual(expect.arrayContaining(wanted));
  const files = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  expect(titles.filter((title) => title.startsWith('Manual/'))).toHaveLength(files.length);
});

it('each picture leads to the story that it was taken of', () => {
  for (const { id, file } of Object.values(scenes)) {
    expect(entries[id]?.importPath, id).toBe(`./stories/${file}.stories.tsx`);
  }
});

it('every page fits a phone, with its pictures, its tables and links that lead somewhere', async () => {
  const anchors = new Set<string>();
  const links = new Set<string>();
  const { page } = await open(`iframe.html?id=${docs.at(-1)!.id}`, { width: 375, height: 700 });
  for (const { id } of docs) {
    await show(page, id);
    const seen = await page.$eval('.kit-page', async (main) => {
      const all = <T extends Element>(selector: string) => [...main.querySelectorAll<T>(selector)];
      await Promise.all(all<HTMLImageElement>('img').map((image) => image.decode()));
      return {
        width: document.documentElement.scrollWidth,
        ids: all('[id]').map((element) => element.id),
        hrefs: all('a').map((link) => link.getAttribute('href')!),
        unread: all('p, li, td')
          .map((element) => element.textContent!)
          .filter((text) => /`|\]\(|\| -/.test(text)),
      };
    });
    expect(seen.width, id).toBeLessThanOrEqual(375);
    expect(seen.unread, `Markdown left as text in ${id}`).toEqual([]);
    for (const anchor of seen.ids) anchors.add(`${id}#${anchor}`);
    for (const href of seen.hrefs.filter((href) => !href.startsWith('https:'))) {
      links.add(href.startsWith('#') ? id + href : href.split('/').at(-1)!);
    }
  }
  expect(links.size).toBeGreaterThan(docs.length);
  expect([...links].filter((link) => !entries[link] && !anchors.has(link))).toEqual([]);
});

it('opens on the front page, which scrolls by the wheel and the arrows over a picture', async () => {
  const { page, frame } = await open('index.html');
  expect(await frame.textContent('.kit-page h1')).toBe('koota-camera');
  await frame.getByText('npm install koota-camera').waitFor();
  await frame.click('.gallery h3');
  await frame.hover('.gallery .picture');
  const start = await scrollOf(frame);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => scrollOf(frame)).toBe(start + 100);
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => scrollOf(frame)).toBeGreaterThan(start + 100);
});

it('links lead from a component to the manual, to a heading there, and to a story', async () => {
  const { page, frame } = await open('index.html?path=/docs/components-autofit--docs');
  await frame.getByRole('link', { name: 'Fitting' }).click();
  await frame.click('a[href$="#what-fit-measures"]');
  const heading = frame.locator('#what-fit-measures');
  await expect
    .poll(() => heading.evaluate((element) => Math.abs(element.getBoundingClientRect().top)))
    .toBeLessThan(100);
  await frame.getByRole('link', { name: /^Previous/ }).click();
  await expect.poll(() => frame.textContent('.kit-page h1')).toMatch('drei');
  await expect.poll(() => scrollOf(frame)).toBe(0);
  await frame.getByRole('link', { name: '<OrbitControls>' }).first().click();
  await page.waitForURL(/components-orbitcontrols/);
  await frame.getByRole('link', { name: '<CameraRenderer>' }).first().click();
  await frame.click('.picture');
  await page.waitForURL(/story\/orbit-camera--island/);
  await frame.waitForSelector('canvas');
});

it('shows a prop with the type, words and default of the source, and finds it', async () => {
  const { frame } = await open('iframe.html?id=components-camerarenderer--docs');
  await frame.getByRole('searchbox').fill('snapBackHalf');
  expect(await frame.locator('.props > div').allTextContents()).toEqual([
    expect.stringMatching(/^snapBackHalfLifenumber\w+ .*Default: 0\.225$/s),
  ]);
});
