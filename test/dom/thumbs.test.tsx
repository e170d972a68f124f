import { FpsControlsState, PointerInput } from 'koota-camera/core';
import { expect, it } from 'vitest';
import { anglesOf, createControlsScene } from '../support/controls';
import { expectNear } from '../support/scene';

const createScene = (options = {}) => createControlsScene(FpsControlsState, options);

it.each([
  [5, 0],
  [34.5, 2.5],
  [60, 5],
  [300, 5],
])(
  'a left thumb %f px from where it landed moves %f units a second, and never looks',
  (px, speed) => {
    const { touch, run, subject, orbit } = createScene();
    touch.down(0, 300, 400);
    touch.move(0, 300 + px, 400);
    run(1);
    touch.up(0);
    run(1);
    expectNear(subject.position, [speed, 0, 0], 1e-9);
    expectNear(anglesOf(subject), [0, 0, 0], 0);
    expect(orbit().theta).toBe(Math.PI / 4);
  }
);

it.each([[[0, 1]], [[1, 0]]])(
  'two thumbs move and look at once, and are no pinch (%j)',
  (order) => {
    const { touch, run, subject, orbit, world } = createScene({ lookSensitivity: Math.PI / 200 });
    for (const id of order) touch.down(id, [100, 600][id], 400);
    touch.move(0, 100, 300);
    touch.move(1, 700, 400);
    expect(world.get(PointerInput)).toMatchObject({ deltaX: 100, deltaY: 0, pinchDistance: 0 });
    run(1);
    expectNear(subject.position, [5, 0, 0], 1e-9);
    expect(orbit()).toMatchObject({ radius: 20, theta: expect.closeTo(Math.PI / 4 - 0.5, 9) });
  }
);

it.each([
  ['a cancel', (scene) => scene.touch.cancel(0)],
  ['a blur', (scene) => scene.blur()],
  ['being disabled', (scene) => scene.set({ enabled: false })],
])('the stick is let go on %s', (_name, end) => {
  const scene = createScene();
  scene.touch.down(0, 100, 400);
  scene.touch.move(0, 100, 300);
  scene.run(1);
  end(scene);
  scene.run(1);
  expectNear(scene.subject.position, [0, 0, -5], 1e-9);
});

it('with the controls off, the left half orbits again', () => {
  const { touch, step, orbit } = createScene({ enabled: false });
  touch.down(0, 100, 400);
  touch.move(0, 200, 400);
  step();
  expect(orbit().theta).toBeCloseTo(Math.PI / 4 - 0.5, 9);
});
