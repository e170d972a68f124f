import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import ts from 'typescript';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { serveDirectory } from '../../scripts/lib/http.mjs';
import { watchPage } from '../../scripts/lib/page-driver.mjs';
import { root } from '../../scripts/lib/paths.mjs';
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

/** The props of a component of the main entry, by the compiler. */
function propsOf(component: string) {
  const entry = join(root, 'src/index.ts');
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const program = ts.createProgram([entry], options);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry)!)!;
  const symbol = checker.getExportsOfModule(module).find(({ name }) => name === component)!;
  const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
  return checker
    .getTypeOfSymbol(signature.parameters[0])
    .getProperties()
    .map(({ name }) => name);
}

it('on the island, each prop of CameraRenderer has a docs row and a control', async () => {
  const page = await open('index.html?path=/story/orbit-camera--island', {
    width: 1000,
    height: 600,
  });
  await page.waitForSelector('#control-radius', { state: 'attached' });
  const rows = await page.$$eval('.docblock-argstable-body tr', (elements) =>
    elements.map(({ children: [name, description, fallback, control] }) => ({
      name: name.textContent!,
      isDescribed: /\w+ \w+.*\./s.test(description?.firstElementChild?.textContent ?? ''),
      hasDefault: fallback?.textContent !== '-',
      hasControl: Boolean(control?.querySelector('input, select, button, textarea')),
    }))
  );
  const props = propsOf('CameraRenderer').filter((name) => !['ref', 'children'].includes(name));
  expect(props).toContain('radius');
  const lacking = (key: keyof (typeof rows)[number]) =>
    props.filter((name) => !rows.some((row) => row.name === name && row[key]));
  // An event has no default, and is logged in the Actions panel.
  const isValue = (name: string) => !/^on[A-Z]/.test(name);
  expect(lacking('isDescribed')).toEqual([]);
  expect(lacking('hasDefault').filter(isValue)).toEqual([]);
  expect(lacking('hasControl').filter(isValue)).toEqual([]);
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
