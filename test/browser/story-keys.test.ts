import { expect, it } from 'vitest';
import { openStory } from './harness';

const PROMPT = 'Click the picture to use the keys.';

/** Opens a story in a frame beside a link and a field, as Storybook does, after a click on one of them. */
async function openInFrame(clicked: 'a' | 'input') {
  const app = await openStory('rigs/follow-rig', 'FromAbove');
  const { page } = app;
  await app.unmount();
  await page.evaluate(() => {
    document.body.innerHTML = `<a href="#">Story</a><input><iframe name="story" width="700" height="500"></iframe>`;
  });
  const frame = page.frame('story')!;
  await frame.goto(page.url());
  await page.click(clicked);
  await frame.evaluate(() => window.harness.mount({ file: '', story: 'FromAbove' }));

  /** How far the camera goes while W is held for a second. */
  async function walk() {
    const run = () => frame.evaluate(() => (window.harness.step(60), window.harness.camera()));
    const before = await run();
    await page.keyboard.down('KeyW');
    const after = await run();
    await page.keyboard.up('KeyW');
    return Math.hypot(...after.position.map((value, i) => value - before.position[i]));
  }
  return { page, frame, walk, hint: () => frame.getByRole('note').textContent() };
}

it('a story that is opened by a click gets the keys at once', async () => {
  const { walk, hint } = await openInFrame('a');
  expect(await walk()).toBeGreaterThan(1);
  expect(await hint()).not.toContain(PROMPT);
});

it('a story leaves the focus in a field, and asks for a click until it gets one', async () => {
  const { page, frame, walk, hint } = await openInFrame('input');
  await expect.poll(hint).toContain(PROMPT);
  await walk();
  expect(await page.inputValue('input')).toBe('w');
  await frame.click('canvas');
  await expect.poll(hint).not.toContain(PROMPT);
  expect(await walk()).toBeGreaterThan(1);
});
