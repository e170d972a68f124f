import { createRandom } from '../../stories/shared/terrain';
import type { App } from '../browser/harness';

type Point = { x: number; y: number };

const KEYS = 'KeyW KeyW KeyW KeyA KeyS KeyD KeyQ KeyE Space ArrowUp ArrowLeft ArrowRight'.split(
  ' '
);
/** A stroke is sent in this many moves, with frames between them. */
const MOVES = 3;

/**
 * Plays with the browser's real input for `seconds` of the judge's frames. Events carry the simulated
 * time, so that a flick or a double tap does not depend on how fast the machine is.
 */
export async function playAtRandom(
  app: App,
  device: 'mouse' | 'touch',
  seed: number,
  seconds: number
) {
  const { page, cdp } = app;
  const random = createRandom(seed * 7919);
  const between = (low: number, high: number) => low + random() * (high - low);
  const oneOf = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const { width, height } = page.viewportSize()!;
  const start = Date.now() / 1000;
  let time = 0;
  let doing = '';

  async function wait(duration: number) {
    await page.evaluate(
      async ([length, note]) => {
        // React commits what the input or the last frames changed.
        await new Promise((resolve) => setTimeout(resolve));
        window.judge.run(length, note);
      },
      [duration, `${doing} at ${time.toFixed(1)} s`] as const
    );
    time += duration;
  }

  /** A place on the canvas, scrolled into view first. */
  const somewhere = () =>
    page.evaluate(
      ([across, down]) => {
        const canvas = document.querySelector('canvas')!;
        const { top, bottom } = canvas.getBoundingClientRect();
        if (top < -1 || bottom > innerHeight + 1) canvas.scrollIntoView({ block: 'nearest' });
        const box = canvas.getBoundingClientRect();
        return { x: box.left + across * box.width, y: box.top + down * box.height };
      },
      [between(0.1, 0.9), between(0.15, 0.85)]
    );
  const shift = ({ x, y }: Point, by: Point, share = 1) => ({
    x: Math.min(Math.max(x + by.x * share, 1), width - 1),
    y: Math.min(Math.max(y + by.y * share, 1), height - 1),
  });
  const reach = (pixels: number) => ({ x: between(-pixels, pixels), y: between(-pixels, pixels) });

  type Phase = 'down' | 'move' | 'up';
  function send(phase: Phase, points: Point[], button: 'left' | 'right' = 'left') {
    const timestamp = start + time;
    if (device === 'touch') {
      const type = ({ down: 'touchStart', move: 'touchMove', up: 'touchEnd' } as const)[phase];
      const touchPoints = phase === 'up' ? [] : points.map((point, id) => ({ ...point, id }));
      return cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
    const type = ({ down: 'mousePressed', move: 'mouseMoved', up: 'mouseReleased' } as const)[
      phase
    ];
    const buttons = phase === 'up' ? 0 : button === 'left' ? 1 : 2;
    const event = { type, ...points[0], button, buttons, clickCount: 1, timestamp };
    return cdp.send('Input.dispatchMouseEvent', event);
  }

  async function stroke(from: Point[], by: Point[], hold = 0, button?: 'right') {
    const at = (share: number) => from.map((point, i) => shift(point, by[i], share));
    await send('down', from, button);
    for (let move = 1; move <= MOVES; move++) {
      await wait(1 / 15);
      await send('move', at(move / MOVES), button);
    }
    if (hold > 0) await wait(hold);
    await send('up', at(1), button);
  }

  async function tap(at: Point) {
    await send('down', [at]);
    await send('up', [at]);
    await app.idle();
  }

  async function wheel(at: Point, modifiers: number, deltaY: number) {
    const event = { type: 'mouseWheel', ...at, deltaX: 0, deltaY, modifiers } as const;
    await cdp.send('Input.dispatchMouseEvent', event);
    await app.idle();
  }

  const common = {
    tap,
    'double tap': async (at: Point) => (await tap(at), await wait(0.1), tap(at)),
    flick: (at: Point) => stroke([at], [reach(200)]),
    drag: (at: Point) => stroke([at], [reach(300)], between(0.2, 1.5)),
    async button() {
      await page.evaluate((share) => {
        const all = document.querySelectorAll<HTMLElement>('button:enabled, [type=checkbox]');
        const shown = [...all].filter((button) => button.checkVisibility());
        shown[Math.floor(share * shown.length)]?.click();
      }, random());
      await app.idle();
    },
  };
  async function key() {
    const code = oneOf(KEYS);
    await page.keyboard.down(code);
    await wait(between(0.3, 1.8));
    await page.keyboard.up(code);
  }
  const CONTROL = 2;
  const byDevice = {
    mouse: {
      'right drag': (at: Point) => stroke([at], [reach(200)], 0.2, 'right'),
      wheel: (at: Point) => wheel(at, 0, between(-700, 700)),
      'trackpad pinch': (at: Point) => wheel(at, CONTROL, between(-60, 60)),
      key,
      'another key': key,
    },
    touch: {
      swipe: (at: Point) => stroke([at], [{ x: 0, y: between(-500, 250) }], 0.2),
      pinch(at: Point) {
        const gap = { x: between(20, 80), y: between(-60, 60) };
        const spread = between(-0.7, 1.5);
        const by = (sign: number) => ({ x: sign * spread * gap.x, y: sign * spread * gap.y });
        return stroke([shift(at, gap), shift(at, gap, -1)], [by(1), by(-1)], 0.2);
      },
      'two-finger drag'(at: Point) {
        const [gap, by] = [{ x: 35, y: 0 }, reach(160)];
        return stroke([shift(at, gap), shift(at, gap, -1)], [by, by], 0.2);
      },
    },
  };
  const acts = Object.entries<(at: Point) => Promise<unknown>>({ ...common, ...byDevice[device] });

  while (time < seconds) {
    const [name, act] = oneOf(acts);
    doing = name;
    await act(await somewhere());
    await wait(between(0.2, 1));
  }
}
