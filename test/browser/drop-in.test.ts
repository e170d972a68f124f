// drei's own components are the oracle: each case ends with both cameras in one pose.
import { MOUSE, TOUCH } from 'three';
import { expect, it } from 'vitest';
import type { DreiControls, DropInProps } from './fixtures/drop-in';
import { openFixture, type App } from './harness';
import { distance } from './orbit-support';

type Act = (app: App) => Promise<unknown>;
/** `within` is in world units and radians; the camera starts 10.4 units from its target. */
type Case = DropInProps & { acts: Act[]; within?: number; isStill?: boolean };

const drag =
  (button: 'left' | 'middle' | 'right', key?: string, dx = 90, dy = 40, steps = 1): Act =>
  async ({ page }) => {
    if (key) await page.keyboard.down(key);
    await page.mouse.move(400, 300);
    await page.mouse.down({ button });
    await page.mouse.move(400 + dx, 300 + dy, { steps });
    await page.mouse.up({ button });
    if (key) await page.keyboard.up(key);
  };
const [left, right] = [drag('left'), drag('right')];
const wheel =
  (deltaY: number, x = 400, y = 300): Act =>
  (app) =>
    app.wheel([x, y], deltaY);
const fingers =
  (from: [number, number][], to: [number, number][]): Act =>
  async ({ touch }) => {
    await touch.down({ ...from });
    await touch.move({ ...to });
    await touch.up();
  };
const swipe = fingers([[400, 300]], [[480, 260]]);
const pair = (x: number, y: number, gap: number): [number, number][] => [
  [x - gap, y],
  [x + gap, y],
];
const slide = fingers(pair(400, 300, 150), pair(410, 330, 150));
const pinch = fingers(pair(400, 300, 100), pair(400, 300, 130));

/** Runs `script` on both refs, and expects the same numbers back. */
const call =
  (script: (controls: DreiControls) => number[] | void): Act =>
  async ({ page }) => {
    const [theirs, ours] = await page.evaluate<(number[] | undefined)[]>(
      `harness.exposed.refs.map((ref) => (${script})(ref.current))`
    );
    expect.soft(ours, String(script)).toEqual(theirs?.map((n) => expect.closeTo(n, 4)));
  };

/** Writes the camera and the target between frames, as GSAP does. */
const tween =
  (options: { disables?: boolean; updates?: boolean }): Act =>
  ({ page }) =>
    page.evaluate(({ disables, updates }) => {
      const { exposed, step } = window.harness;
      const both = (exposed.refs as { current: DreiControls }[]).map((ref) => ref.current);
      const starts = both.map(({ object, target }) => ({ position: object.position, target }));
      for (const controls of both) controls.enabled = !disables;
      for (let t = 0; t <= 1; t += 1 / 32) {
        both.forEach((controls, side) => {
          starts[side].position.set(3 - 9 * t, 6 - 4 * t, 8);
          starts[side].target.set(2 * t, t, 0);
          if (updates) controls.update();
          else if (disables) controls.object.lookAt(5, 5, 0);
        });
        step();
      }
    }, options);

const posesOf = ({ page }: App, frames: number) =>
  page.evaluate((count) => {
    const { exposed, step } = window.harness;
    step(count);
    return (exposed.refs as { current: DreiControls }[]).map(({ current: { object, target } }) => [
      ...object.position.toArray(),
      ...target.toArray(),
      ...object.matrixWorld.elements.slice(4, 11),
      Math.log(object.zoom),
    ]);
  }, frames);

const isShaking: Act = async (app) => {
  const [[, before], [, after]] = [await posesOf(app, 10), await posesOf(app, 10)];
  expect(distance(before, after)).toBeGreaterThan(1e-6);
};

const BLANK = { isMap: false, isOrthographic: false, up: undefined, controls: {}, hasPad: false };

async function compare(cases: Record<string, Case>, touch = false) {
  const app = await openFixture('drop-in', { touch, strict: true });
  for (const [name, { acts, within = 1e-4, isStill, ...props }] of Object.entries(cases)) {
    await app.setProps({ ...BLANK, beside: undefined, ...props, name });
    const first = await posesOf(app, props.beside === 'CameraShake' ? 1 : 100);
    if (props.beside !== 'CameraShake') {
      expect.soft(distance(first[0], first[1]), `${name}, at the start`).toBeLessThan(within);
    }
    for (const [index, act] of acts.entries()) {
      await act(app);
      const [theirs, ours] = await posesOf(app, 300);
      expect.soft(distance(theirs, ours), `${name}, step ${index + 1}`).toBeLessThan(within);
      if (index === 0) expect.soft(distance(theirs, first[0]) < 1e-6, name).toBe(!!isStill);
    }
  }
  return app;
}

it('OrbitControls ends where drei’s does, for each prop', async () => {
  await compare({
    defaults: { acts: [left, right, wheel(-100), wheel(100, 600, 100)] },
    modifiers: { acts: [drag('left', 'Shift'), drag('left', 'Control'), drag('right', 'Shift')] },
    // drei zooms by a notch for each event, and the kit by as much for each 10.26 px.
    dolly: { acts: [drag('middle', undefined, 0, 41, 4)], within: 0.005 },
    speeds: {
      controls: { target: [1, 2, 0], rotateSpeed: 0.4, panSpeed: 2, zoomSpeed: 3 },
      acts: [left, right, wheel(100)],
    },
    undamped: {
      controls: { enableDamping: false, screenSpacePanning: false },
      acts: [right, left],
    },
    reverse: { controls: { reverseOrbit: true }, acts: [left] },
    horizontal: { controls: { reverseHorizontalOrbit: true }, acts: [left] },
    vertical: { controls: { reverseVerticalOrbit: true, dampingFactor: 0.2 }, acts: [left] },
    limits: {
      controls: {
        ...{ minDistance: 7.8, maxDistance: 8, minPolarAngle: 1, maxPolarAngle: 1.2 },
        ...{ minAzimuthAngle: -0.2, maxAzimuthAngle: 0.3 },
      },
      acts: [left, drag('left', undefined, -90, -90), wheel(-100)],
    },
    behind: {
      controls: { minAzimuthAngle: 2, maxAzimuthAngle: -2 },
      acts: [drag('left', '', -300)],
    },
    off: {
      controls: { enableRotate: false, enablePan: false, enableZoom: false },
      acts: [left, right, wheel(100)],
      isStill: true,
    },
    disabled: { controls: { enabled: false }, acts: [left], isStill: true },
    buttons: {
      controls: { mouseButtons: { LEFT: MOUSE.PAN, MIDDLE: MOUSE.ROTATE } },
      acts: [left, drag('middle'), right],
    },
    dashed: { controls: { 'mouseButtons-LEFT': MOUSE.PAN, 'target-y': 1 }, acts: [left] },
    zUp: { up: [0, 0, 1], acts: [left, right] },
    orthographic: {
      isOrthographic: true,
      controls: { zoomToCursor: true, minZoom: 39, maxZoom: 43 },
      acts: [wheel(-100, 600, 200), wheel(-100), right, left],
    },
    // Both hold the point under the cursor. drei's step is shorter by the cosine of its angle off the axis.
    cursor: { controls: { zoomToCursor: true }, acts: [wheel(-100, 500, 250)], within: 0.02 },
    domElement: { hasPad: true, acts: [(app) => app.drag([50, 50], [80, 60]), left] },
  });
});

it('its ref, and what drei and tweens do through it', async () => {
  const app = await compare({
    angles: {
      acts: [
        call((c) => c.setAzimuthalAngle(4)),
        call((c) => c.setPolarAngle(2)),
        call((c) => [c.getAzimuthalAngle(), c.getPolarAngle(), c.getDistance()]),
        call((c) => ((c.enableDamping = false), c.setPolarAngle(1), c.object.position.toArray())),
      ],
    },
    dolly: {
      acts: [
        call((c) => (c.dollyIn(), c.dollyOut(0.5), c.setScale(0.7), [c.getDistance()])),
        call((c) => [c.getScale(), c.getZoomScale()]),
        call((c) => void Object.assign(c, { minDistance: 30, maxDistance: 40 })),
        call((c) => (c.object.up.set(1, 0, 0), void c.update())),
      ],
    },
    reset: {
      controls: { target: [1, 0, 0] },
      acts: [
        right,
        call((c) => (c.reset(), [...c.target.toArray(), ...c.position0.toArray(), c.zoom0])),
        left,
        call((c) => c.saveState()),
        right,
        call((c) => (c.reset(), c.object.position.toArray())),
      ],
    },
    keys: {
      controls: { keyPanSpeed: 20, 'keys-UP': 'KeyW' },
      acts: [
        async (app) => {
          await call((c) => c.listenToKeyEvents(document.body))(app);
          for (const key of ['w', 'ArrowLeft', 'ArrowUp']) await app.page.keyboard.press(key);
        },
        call((c) => c.stopListenToKeyEvents()),
        (app) => app.page.keyboard.press('w'),
      ],
    },
    connect: {
      acts: [left, call((c) => c.dispose()), left, call((c) => c.connect(c.domElement!)), left],
    },
    tween: { acts: [tween({}), left] },
    updatingTween: { acts: [tween({ disables: true, updates: true })] },
    freeTween: { acts: [tween({ disables: true }), call((c) => void (c.enabled = true)), left] },
    follower: { beside: 'follower', acts: [left, right] },
    Stage: { beside: 'Stage', acts: [left, wheel(100)] },
    Bounds: { beside: 'Bounds', acts: [left, right] },
    // drei sends no `change` for the last 0.001 radians, so its shake settles that far off.
    CameraShake: { beside: 'CameraShake', acts: [isShaking, left], within: 0.003 },
    // drei damps by whole frames, which leaves it a part of one frame's turn apart.
    autoRotate: { controls: { autoRotate: true }, acts: [left], within: 0.02 },
    events: { acts: [left] },
  });

  await app.page.evaluate('harness.exposed.events.forEach((list) => list.splice(0))');
  await app.drag([400, 300], [450, 300], { release: false });
  await app.step(2);
  await app.page.mouse.up();
  await app.step(2);
  const [theirs, ours] = await app.page.evaluate<string[][]>('harness.exposed.events');
  expect(theirs).toEqual(['start', 'change', 'end', 'change']);
  expect(ours).toEqual(theirs);
});

it('MapControls, and fingers on both', async () => {
  await compare(
    {
      map: { isMap: true, acts: [left, right, wheel(100), drag('left', 'Shift'), swipe, slide] },
      flatMap: { isMap: true, isOrthographic: true, acts: [left, pinch] },
      // drei takes the two fingers' events in turn, and so pans at a distance that wavers.
      fingers: { controls: { zoomSpeed: 2 }, acts: [swipe, slide], within: 0.05 },
      pinch: { controls: { zoomSpeed: 2, enablePan: false }, acts: [pinch] },
      touches: { controls: { touches: { ONE: TOUCH.PAN } }, acts: [swipe, pinch] },
    },
    true
  );
});
