import type { BoundsApi } from '@react-three/drei';
import { describe, expect, it } from 'vitest';
import type { DreiFixtureProps } from './fixtures/orbit-drei';
import { openFixture, type App } from './harness';
import { distance, expectOrbit, MIDDLE, START } from './orbit-support';

const boxPosition = (app: App) =>
  app.page.evaluate(() => {
    const { state, THREE } = window.harness;
    return state().scene.getObjectByName('box')!.getWorldPosition(new THREE.Vector3()).toArray();
  });

describe.each([true, false])('with the camera mounted first: %s', (cameraFirst) => {
  async function open(props: DreiFixtureProps) {
    const app = await openFixture('orbit-drei', { props: { cameraFirst, ...props } });
    await app.step(2);
    return app;
  }

  it.each(['transform', 'pivot'] as const)(
    'the %s gizmo moves its object and not the camera, and the next drag orbits',
    async (scene) => {
      const app = await open({ scene });
      const arrow = await app.project([2.5, 0, 0]);
      await app.page.mouse.move(...arrow);
      await app.step();
      await app.drag(arrow, await app.project([6.5, 0, 0]), { release: false });
      await app.step(3);
      await app.page.mouse.up();
      await expectOrbit(app);
      expect(distance(await boxPosition(app), [4, 0, 0])).toBeLessThan(0.1);

      await app.drag([100, 100], [200, 100]);
      await expectOrbit(app, { theta: START.theta - 0.5 });
    }
  );

  it('GizmoHelper turns the camera to an axis, and the next drag goes on from there', async () => {
    const app = await open({ scene: 'gizmo' });
    // The X head is 40 px from the gizmo's middle, along (cos 45°, sin 45° cos 45°) on screen.
    await app.page.mouse.click(700 + 40 * Math.SQRT1_2, 500 + 20);
    await app.step(60);
    await app.settle();
    const turned = await app.camera();
    // drei stops within 0.01 radians.
    expect(distance(turned.position, [20, 0, 0])).toBeLessThan(0.21);
    expect(distance(turned.direction, [-1, 0, 0])).toBeLessThan(0.011);

    await app.drag(MIDDLE, [500, 360]);
    await expectOrbit(app, { theta: turned.theta - 0.5, phi: turned.phi - 0.3 });
    const [x] = await app.project([0, 5, 0]);
    expect(x, 'the view is level').toBeCloseTo(400, 3);
  });

  // drei's own formula: margin · size / (2 · atan(π · fov / 360)), with 1.2, 6 and 50.
  const FITTED_RADIUS = 8.75;

  async function expectFitted(app: App) {
    await app.settle();
    expect((await app.camera([10, 0, 0])).radius).toBeCloseTo(FITTED_RADIUS, 1);
    expect(distance(await app.project([10, 0, 0]), MIDDLE)).toBeLessThan(0.01);
  }

  it('Bounds glides to its object, and the camera then orbits that', async () => {
    const app = await open({ scene: 'bounds' });
    const path = await app.page.evaluate(() => {
      const { harness } = window;
      (harness.exposed.bounds as BoundsApi).refresh().clip().fit();
      return Array.from({ length: 90 }, () => (harness.step(), harness.camera().position));
    });
    const steps = path.slice(1).map((position, i) => distance(position, path[i]));
    // The whole way is 8.6 units, and drei's first step is 8% of it.
    expect(Math.max(...steps), 'no jump').toBeLessThan(0.8);
    await expectFitted(app);

    const { theta } = await app.camera([10, 0, 0]);
    await app.drag(MIDDLE, [500, 300]);
    await expectFitted(app);
    expect((await app.camera([10, 0, 0])).theta).toBeCloseTo(theta - 0.5, 5);
  });

  it('Bounds fits on mount', async () => {
    await expectFitted(await open({ scene: 'fitOnMount' }));
  });

  it('an Html label keeps to its point in every frame of a turn', async () => {
    const app = await open({ scene: 'html' });
    await app.drag([100, 500], [300, 450]);
    const frames = await app.page.evaluate(() =>
      Array.from({ length: 15 }, () => {
        window.harness.step();
        const { left, top } = document.getElementById('label')!.getBoundingClientRect();
        return { label: [left, top], point: window.harness.project([6, 2, -3]) };
      })
    );
    expect(distance(frames[0].point, frames[14].point)).toBeGreaterThan(50);
    expect(Math.max(...frames.map(({ label, point }) => distance(label, point)))).toBeLessThan(
      0.05
    );
  });
});
