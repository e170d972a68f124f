import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { serveDirectory } from '../../scripts/lib/http.mjs';
import { watchPage } from '../../scripts/lib/page-driver.mjs';
import { getBrowser, isKitWarning } from '../browser/harness';
import { buildStorybook } from './build-storybook';

const built = process.env.STORYBOOK_BUILD ?? buildStorybook();
const server = await serveDirectory(built);
afterAll(server.close);

const entries: { id: string; type: 'story' | 'docs' }[] = Object.values(
  JSON.parse(readFileSync(join(built, 'index.json'), 'utf8')).entries
);
const idsOf = (type: string) => entries.filter((entry) => entry.type === type).map(({ id }) => id);

async function open(path: string, viewport = { width: 480, height: 360 }) {
  const page = await (await getBrowser()).newPage({ viewport });
  page.setDefaultTimeout(120_000);
  const { errors, warnings } = watchPage(page);
  onTestFinished(async () => {
    await page.close();
    expect(errors, 'errors in the page').toEqual([]);
    expect(warnings.filter(isKitWarning), 'warnings from the kit').toEqual([]);
  });
  // Counts WebGL's draw calls.
  await page.addInitScript(() => {
    const context = WebGL2RenderingContext.prototype;
    for (const name of ['drawArrays', 'drawElements', 'drawElementsInstanced'] as const) {
      const draw = context[name];
      context[name] = function (this: WebGL2RenderingContext, ...args: number[]) {
        document.documentElement.dataset.drawn ??= 'yes';
        Reflect.apply(draw, this, args);
      };
    }
  });
  await page.goto(`${server.origin}/${path}`);
  return page;
}

async function expectDrawn(page: Page) {
  await page.waitForSelector('[data-drawn], .sb-show-errordisplay', { state: 'attached' });
  await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await page.textContent('#error-message')).toBe('');
}

it.each(idsOf('story'))('the story %s draws, with a hint and no console error', async (id) => {
  const page = await open(`iframe.html?viewMode=story&id=${id}`);
  await expectDrawn(page);
  expect(await page.getByRole('note').first().textContent()).toMatch(/\w+ \w+/);
});

/** Opens a story beside Storybook's own panels. */
async function openWithPanels(id: string, control: string) {
  const page = await open(`index.html?path=/story/${id}`, { width: 900, height: 600 });
  const story = page.frameLocator('#storybook-preview-iframe');
  await story.locator('[data-drawn]').waitFor();
  await page.waitForSelector(control, { state: 'attached' });
  return { page, story };
}

it('the island’s controls open on what people tune, each described and at its value', async () => {
  const { page } = await openWithPanels('orbit-camera--island', '#control-radius');
  const rows = await page.$$eval('.docblock-argstable-body tr:has(td:nth-child(4))', (elements) =>
    elements.map(({ children: [name, description, fallback] }) => ({
      name: name.textContent!,
      isDescribed: /\w+ \w+.*\./s.test(description.firstElementChild?.textContent ?? ''),
      hasDefault: fallback.textContent !== '-',
    }))
  );
  const names = rows.map(({ name }) => name);
  expect(names.slice(0, 6)).toEqual(['radius', 'theta', 'phi', 'fov', 'offset', 'halfLife']);
  expect(names).not.toContain('world');
  // With no gamepad, it could do nothing.
  expect(names).not.toContain('stickSpeed');
  expect(rows.filter(({ isDescribed }) => !isDescribed)).toEqual([]);
  // An event has no default, and is logged in the Actions panel.
  expect(rows.filter(({ name, hasDefault }) => !hasDefault && !/^on[A-Z]/.test(name))).toEqual([]);
  expect(await page.inputValue('#control-halfLife')).toBe('0.11');
  expect(await page.inputValue('#control-radiusMax')).toBe('200');
  expect(await page.isChecked('#control-snapBack')).toBe(true);

  await page.selectOption('#control-camera', 'a wide lens');
  await page.waitForSelector('#control-fov', { state: 'detached' });
  await page.selectOption('#control-camera', 'the canvas’s');
  await page.waitForSelector('#control-fov', { state: 'attached' });

  await page.selectOption('#control-preset', 'viewer');
  await expect.poll(() => page.isChecked('#control-snapBack')).toBe(false);
});

it('crossed limits on the island give a message, which goes when they are mended', async () => {
  const { page, story } = await openWithPanels('orbit-camera--island', '#control-radiusMax');
  await page.fill('#control-radiusMax', '30');
  await page.fill('#control-radiusMin', '60');
  expect(await story.getByRole('alert').textContent()).toContain(
    '<CameraRenderer> radiusMin is 60. Pass no more than radiusMax (30).'
  );
  await page.fill('#control-radiusMin', '10');
  await story.getByRole('alert').waitFor({ state: 'detached' });
  await story.getByText('radiusMin={10}').waitFor({ state: 'attached' });
});

it('“Set number” on collision’s radius gives a message, which goes with a good radius', async () => {
  const { page, story } = await openWithPanels('collision-camera-collision--ruin', '#set-radius');
  await page.click('#set-radius');
  expect(await story.getByRole('alert').textContent()).toContain('<CameraCollision> radius is 0.');
  await page.fill('#control-radius', '0.4');
  await story.getByRole('alert').waitFor({ state: 'detached' });
  await story.getByText('radius={0.4}').waitFor({ state: 'attached' });
});

it('a control moves the camera of the running story', async () => {
  const page = await open('index.html?path=/story/orbit-camera--moves', {
    width: 1000,
    height: 600,
  });
  const status = page.frameLocator('#storybook-preview-iframe').locator('output');
  await status.getByText('at rest').waitFor();
  await page.frameLocator('#storybook-preview-iframe').locator('[data-drawn]').waitFor();
  await page.fill('#control-halfLife', '1');
  await page.fill('#control-radius', '10');
  await expect.poll(() => status.textContent()).toBe('moving');
});
