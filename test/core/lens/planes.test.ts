import { OrthographicCamera } from 'three';
import { expect, it } from 'vitest';
import { captureWarnings, createScene } from '../../support/scene';

it.each([0, -5])(
  'a near of %i on a perspective camera warns, and the camera keeps its own',
  (near) => {
    const warnings = captureWarnings();
    const { camera, step } = createScene({ view: { near } });
    step(2);
    expect(camera.near).toBe(0.1);
    expect(warnings).toEqual([expect.stringContaining('needs a near above 0')]);
  }
);

it('a shot of an orthographic view inherits its planes, even behind the camera', () => {
  const camera = new OrthographicCamera(-4, 4, 3, -3);
  const { addShot, step } = createScene({
    camera,
    view: { inheritLens: true, near: -50, far: 70 },
  });
  addShot({ position: [0, 0, 9] });
  step(2);
  expect([camera.near, camera.far]).toEqual([-50, 70]);
});
