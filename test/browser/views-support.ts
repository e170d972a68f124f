import { expect } from 'vitest';
import type { ViewProps, ViewsFixtureProps } from './fixtures/views';
import { openFixture, type App, type OpenOptions } from './harness';

export const [RED, LIME, BLUE, YELLOW] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];

/** The left half looks at the red cube, and the right half at the lime one. */
export const LEFT: ViewProps = { name: 'left', viewport: [0, 0, 0.5, 1] };
export const RIGHT: ViewProps = { name: 'right', viewport: [0.5, 0, 0.5, 1], center: [100, 0, 0] };

export async function openViews(props: ViewsFixtureProps, options: OpenOptions = {}) {
  const app = await openFixture('views', { ...options, props: { ...props } });
  await app.page.waitForFunction(
    (count) => Object.values(window.harness.exposed.handles!).filter(Boolean).length === count,
    props.views.length
  );
  await app.idle();
  await app.step();
  return app;
}

type Reading = Record<'theta' | 'phi' | 'radius' | 'width' | 'height', number>;

export const readView = (app: App, { name, center }: ViewProps) =>
  app.page.evaluate(
    (args) => (window.harness.exposed.read as (...args: unknown[]) => Reading)(...args),
    [name, center]
  );

/** Runs a frame and checks a view. What is not given is where it started. */
export async function expectView(app: App, view: ViewProps, expected: Partial<Reading> = {}) {
  await app.step();
  const wanted = Object.entries({ theta: 0, phi: Math.PI / 2, radius: 10, ...expected });
  expect(await readView(app, view)).toMatchObject(
    Object.fromEntries(wanted.map(([key, value]) => [key, expect.closeTo(value, 4)]))
  );
}

type MeshEvent = { type: string; mesh: string; point: number[]; origin: number[] };

/** The events that meshes have had since the last call. */
export const takeEvents = (app: App) =>
  app.page.evaluate(() => (window.harness.exposed.events as MeshEvent[]).splice(0));

/** Clicks, and returns the names of the meshes that heard it. */
export async function clickAt(app: App, x: number, y: number) {
  await app.page.mouse.click(x, y);
  return (await takeEvents(app)).map(({ mesh }) => mesh);
}

export const near = (values: number[], digits = 4) => values.map((n) => expect.closeTo(n, digits));
