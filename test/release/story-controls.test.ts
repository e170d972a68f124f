import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { openStopped, storyIds } from './controls/site';
import type { Args, Control } from './controls/story';
import { argsToShow, badValues, ordinaryValues } from './controls/values';

/** Sets a control to each kind of value in the running story, and back. Gives what went wrong. */
async function findBreaks(page: Page, errors: string[], control: Control, first: Args) {
  const { name, value } = control;
  const breaks: string[] = [];
  const values = [ordinaryValues(control)[0], ...badValues(control), value];
  for (const [index, tried] of values.entries()) {
    const { message, draws } = await page.evaluate(
      async (args) => ({
        message: await window.story.set(args),
        draws: await window.watcher.draws(),
      }),
      { ...first, [name]: tried }
    );
    const label = `${name} = ${typeof tried === 'object' ? JSON.stringify(tried) : tried}`;
    const isGood = index === 0 || index === values.length - 1;
    if (!draws) breaks.push(`${label} draws nothing`);
    if (message && (isGood || !message.includes(name))) breaks.push(`${label} says: ${message}`);
    // React logs the error that a boundary catches.
    const logged = errors.splice(0).filter((error) => !message || !error.includes(name));
    breaks.push(...logged.map((error) => `${label} logs: ${error}`));
  }
  return breaks;
}

const replay = (page: Page, ...args: Parameters<Window['story']['replay']>) =>
  page.evaluate((given) => window.story.replay(...given), args);

/** The names of the controls that change nothing in a replay of the same input. */
async function findDead(page: Page, controls: Control[]) {
  const plays = new Map<string, string[]>();
  async function isDead(control: Control) {
    const first = argsToShow(control, controls);
    const key = JSON.stringify(first);
    if (!plays.has(key)) plays.set(key, (await replay(page, first, { unused: 0 })) as string[]);
    const usual = plays.get(key)!;
    for (const value of ordinaryValues(control)) {
      const seen = await replay(page, first, { [control.name]: value }, usual);
      if (seen !== 'refused' && seen.at(-1) !== usual[seen.length - 1]) return false;
    }
    return true;
  }
  const dead: string[] = [];
  for (const control of controls) if (await isDead(control)) dead.push(control.name);
  return dead;
}

it.each(storyIds)('each control of %s acts, and no value of it stops the drawing', async (id) => {
  const { page, errors } = await openStopped(id);
  const controls = await page.evaluate(() => window.story.controls());
  if (controls.length === 0) return expect(errors).toEqual([]);

  const breaks: string[] = [];
  for (const control of controls) {
    const first = argsToShow(control, controls);
    breaks.push(...(await findBreaks(page, errors, control, first)));
    const undone = Object.keys(first).map((name) => controls.find((one) => one.name === name)!);
    for (const { name, value } of undone) {
      await page.evaluate((args) => window.story.set(args), { [name]: value });
    }
  }
  expect.soft(breaks, breaks.join('\n')).toEqual([]);

  // A control that is wired to nothing must be found, or a replay differs by chance alone.
  const decoy: Control = { name: 'decoy', type: 'boolean', value: false };
  const dead = await findDead(page, [...controls, decoy]);
  expect.soft(dead, `these change nothing: ${dead}`).toEqual(['decoy']);
  expect(errors).toEqual([]);
});

it('the island is drawn through the chosen camera, which follows the player', async () => {
  const { page, errors } = await openStopped('orbit-camera--island');
  await page.evaluate(() => window.story.controls());
  // One over the tangent of half the fov; for the orthographic one, its zoom over half the height.
  const height = (await page.locator('canvas').boundingBox())!.height;
  const lenses = { 'a wide lens': 1, orthographic: 30 / (height / 2), '': 2.1445 };
  for (const [camera, magnification] of Object.entries(lenses)) {
    const { lens, player } = await page.evaluate(
      async (args) => {
        await window.story.set(args);
        for (let frame = 0; frame < 30; frame++) await window.clock.tick();
        const { position } = window.watcher.states()[0].scene.getObjectByName('player')!;
        return { lens: window.watcher.lastCamera(), player: position.toArray() };
      },
      { camera }
    );
    expect(lens[16], camera).toBeCloseTo(magnification, 3);
    // The story's radius, from its offset above the player.
    const [x, y, z] = lens.slice(12);
    expect(Math.hypot(x - player[0], y - player[1] - 1.2, z - player[2]), camera).toBeCloseTo(
      24,
      3
    );
  }
  expect(errors).toEqual([]);
});
