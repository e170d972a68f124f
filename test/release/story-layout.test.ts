import { expect, it } from 'vitest';
import { openStory } from '../browser/harness';
import { stories } from './stories';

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

it.each(stories)('$file $story: no hint or panel covers anything', async ({ file, story }) => {
  const app = await openStory(file, story, PHONE);
  await app.step();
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
