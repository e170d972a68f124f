/** @typedef {readonly [number, number]} Point */

/** Collects console errors, uncaught errors, unhandled rejections and requests that leave. */
export function watchPage(page) {
  /** @type {{ errors: string[], warnings: string[] }} */
  const log = { errors: [], warnings: [] };
  page.on('pageerror', (error) => log.errors.push(error.stack ?? String(error)));
  page.on('crash', () => log.errors.push('The page crashed.'));
  page.on('console', (message) => {
    if (message.type() === 'warning') log.warnings.push(message.text());
    if (message.type() === 'error') log.errors.push(`${message.text()} ${message.location().url}`);
  });
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== '127.0.0.1') {
      log.errors.push(`The page asked a network for ${request.url()}`);
    }
  });
  return log;
}

/**
 * Real input and exact frames for a Playwright page that shows test/browser/harness/page.html.
 * Each input helper resolves once the page has had its events. None of them runs a frame.
 * @param {import('playwright-core').Page} page
 */
export async function drivePage(page) {
  const cdp = await page.context().newCDPSession(page);
  const idle = () => page.evaluate(() => window.harness.idle());
  const call = (method, ...args) =>
    page.evaluate(([name, rest]) => window.harness[name](...rest), [method, args]);

  /** @type {Map<number, Point>} */
  const fingers = new Map();
  async function sendTouches(type, ids) {
    const touchPoints = [...ids].map((id) => ({
      id,
      x: fingers.get(id)[0],
      y: fingers.get(id)[1],
    }));
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    await idle();
  }
  /** @param {'touchStart' | 'touchMove'} type */
  const placeFingers = (type) => (/** @type {Record<number, Point>} */ points) => {
    for (const [id, point] of Object.entries(points)) fingers.set(Number(id), point);
    return sendTouches(type, fingers.keys());
  };

  return {
    page,
    cdp,
    idle,
    /** Runs frames of exactly `dt` seconds, and stops the canvas's own loop for good. */
    step: (frames = 1, dt = 1 / 60) => call('step', frames, dt),
    /** Runs ten seconds of frames, after which any default easing has ended. */
    settle: () => call('step', 200, 1 / 20),
    /** @type {(props: Record<string, unknown>) => Promise<void>} */
    setProps: (props) => call('setProps', props),
    unmount: () => call('unmount'),
    camera: (focus = [0, 0, 0], canvas = 0) =>
      page.evaluate((args) => window.harness.camera(...args), [focus, canvas]),
    /** @type {(point: readonly number[], canvas?: number) => Promise<[number, number]>} */
    project: (point, canvas = 0) => call('project', point, canvas),
    /** @type {(x: number, y: number, canvas?: number) => Promise<[number, number, number]>} */
    pixel: (x, y, canvas = 0) => call('pixel', x, y, canvas),

    /** Draws the current state and saves a picture of the window. */
    async screenshot(/** @type {string} */ path) {
      await call('step', 1, 0, true);
      await idle();
      await page.screenshot({ path, timeout: 120_000 });
    },

    /**
     * @param {Point} from
     * @param {Point} to
     * @param {{ button?: 'left' | 'middle' | 'right', steps?: number, release?: boolean }} options
     */
    async drag(from, to, { button = 'left', steps = 4, release = true } = {}) {
      await page.mouse.move(...from);
      await page.mouse.down({ button });
      await page.mouse.move(...to, { steps });
      if (release) await page.mouse.up({ button });
      await idle();
    },

    async wheel(/** @type {Point} */ at, /** @type {number} */ deltaY) {
      await page.mouse.move(...at);
      await page.mouse.wheel(0, deltaY);
      await idle();
    },

    /** Holds a key for some frames, then lets go. */
    async hold(/** @type {string} */ key, frames = 1, dt = 1 / 60) {
      await page.keyboard.down(key);
      await call('step', frames, dt);
      await page.keyboard.up(key);
    },

    /** Fingers by id, as in `touch.down({ 0: [10, 20], 1: [30, 20] })`. */
    touch: {
      down: placeFingers('touchStart'),
      move: placeFingers('touchMove'),
      /** Lifts these fingers, or all of them. */
      async up(/** @type {number[]} */ ...ids) {
        await sendTouches('touchEnd', ids);
        for (const id of ids.length > 0 ? ids : [...fingers.keys()]) fingers.delete(id);
      },
      async cancel() {
        await sendTouches('touchCancel', []);
        fingers.clear();
      },
    },
  };
}

/**
 * Opens a fixture or a story in a browser context of its own.
 * @param {import('playwright-core').Browser} browser
 */
export async function openPage(browser, url, options) {
  const { width, height, touch, reducedMotion, policy, ...mount } = options;
  const viewport = { width, height };
  const context = await browser.newContext({ viewport, hasTouch: touch, reducedMotion });
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  const log = watchPage(page);
  try {
    const query = policy ? `?${new URLSearchParams({ policy })}` : '';
    const response = await page.goto(url + mount.file + query);
    if (!response.ok()) log.errors.push(await response.text());
    await page.evaluate((what) => window.harness.mount(what), mount);
  } catch (cause) {
    await context.close();
    throw new Error([`${mount.file} did not open.`, ...log.errors].join('\n'), { cause });
  }
  return { ...(await drivePage(page)), ...log, close: () => context.close() };
}
