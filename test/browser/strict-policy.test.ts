import { describe, expect, it } from 'vitest';
import { openFixture, type App } from './harness';
import { expectOrbit, MIDDLE, START } from './orbit-support';

const POLICY = "script-src 'self'";

const buildingCode = (app: App) => app.page.evaluate(() => window.harness.exposed.buildingCode);

it('with no policy, the page can build code from text', async () => {
  expect(await buildingCode(await openFixture('strict-policy'))).toBe('allowed');
});

describe("under a Content Security Policy with no 'unsafe-eval'", () => {
  async function open() {
    const app = await openFixture('strict-policy', { policy: POLICY });
    expect(await buildingCode(app), 'the policy is in force').toBe('EvalError');
    await app.step();
    return app;
  }

  async function shownTheta(app: App) {
    await app.idle();
    return Number(await app.page.textContent('output'));
  }

  it('the mouse orbits and zooms', async () => {
    const app = await open();
    await app.drag(MIDDLE, [500, 340]);
    await app.wheel(MIDDLE, 100);
    // 0.005 radians a pixel, and 20 · e^0.1.
    await expectOrbit(app, { theta: START.theta - 0.5, phi: START.phi - 0.2, radius: 22.10342 });
  });

  it('setting targetTheta alone turns the camera and keeps the other fields', async () => {
    const app = await open();
    // Away from the defaults, so that a write which reset the other fields would show.
    await app.drag(MIDDLE, [400, 340]);
    await app.wheel(MIDDLE, 100);
    await app.settle();
    await app.page.getByRole('button', { name: 'Turn' }).click();
    await expectOrbit(app, { theta: 2, phi: START.phi - 0.2, radius: 22.10342 });
  });

  it('useTrait follows a drag, on its way and to its end', async () => {
    const app = await open();
    expect(await shownTheta(app)).toBeCloseTo(START.theta, 9);
    await app.drag(MIDDLE, [500, 300], { release: false });
    let before = START.theta;
    for (let frame = 0; frame < 3; frame++) {
      await app.step();
      const shown = await shownTheta(app);
      expect(shown).toBeLessThan(before);
      expect(shown).toBeCloseTo((await app.camera()).theta, 9);
      before = shown;
    }
    await app.page.mouse.up();
    await app.settle();
    expect(await shownTheta(app)).toBeCloseTo(START.theta - 0.5, 5);
  });
});
