import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/lib/paths.mjs';
import { isKitWarning, openStory } from '../browser/harness';

const ENDING = '.stories.tsx';

const stories = readdirSync(join(root, 'stories'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith(ENDING))
  .flatMap((name) => {
    const source = readFileSync(join(root, 'stories', name), 'utf8');
    const file = name.slice(0, -ENDING.length).replaceAll('\\', '/');
    return [...source.matchAll(/^export const (\w+)/gm)].map(([, story]) => ({ file, story }));
  });

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1000, height: 560 };

/** Runs in the page. The subject is taken to be in the middle fifth of its canvas. */
function findCovered() {
  const all = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const nameOf = (element: Element) => element.ariaLabel ?? element.textContent!.slice(0, 24);
  const overlap = (a: DOMRect, b: DOMRect) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  const covers = all('[role=note], .stage-panel, [aria-label="Camera debug"]');
  const middles = all('canvas[data-engine]').map((canvas) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return new DOMRect(left + 0.4 * width, top + 0.4 * height, width / 5, height / 5);
  });
  return covers.flatMap((cover) => {
    const box = cover.getBoundingClientRect();
    const covered = [...covers, ...all('button, input, select, [role=status]')]
      .filter((other) => !cover.contains(other) && !other.closest('[aria-label="Camera debug"] *'))
      .filter((other) => overlap(box, other.getBoundingClientRect()))
      .map(nameOf);
    if (middles.some((middle) => overlap(box, middle))) covered.push('the subject');
    return covered.map((name) => `"${nameOf(cover)}" is over "${name}"`);
  });
}

// A built Storybook is a production bundle, which has no development warnings to give.
it.each(stories)('$file $story draws no warning, and covers nothing', async ({ file, story }) => {
  const app = await openStory(file, story, PHONE);
  await app.step(10, 0.1);
  expect(app.warnings.filter(isKitWarning)).toEqual([]);
  for (const size of [PHONE, DESKTOP]) {
    await app.page.setViewportSize(size);
    await app.idle();
    await app.page.evaluate(() => {
      document.querySelector('[aria-label="Camera debug"]')?.setAttribute('open', '');
    });
    await expect
      .poll(() => app.page.evaluate(findCovered), { message: `${size.width} px`, timeout: 3000 })
      .toEqual([]);
  }
});
