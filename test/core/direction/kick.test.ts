import { emitImpulse } from 'koota-camera/core';
import { expect, it } from 'vitest';
import { createScene, EXACT, expectNear } from '../../support/scene';

/** At [10, 0, 0], looking down −X, so that its right is −Z. */
function createView(view = {}) {
  const scene = createScene({
    view,
    orbit: { ...EXACT, theta: Math.PI / 2, phi: Math.PI / 2, radius: 10 },
  });
  scene.step();
  return scene;
}

it("kicks once along the camera's own axes, and comes back", () => {
  const { handle, camera, step } = createView();
  handle.shake({ direction: [0, 0, 5], amplitude: 0.4, duration: 0.3 });
  const path: number[] = [];
  step(40, 0.01, () => {
    expectNear([0, camera.position.y, camera.position.z], [0, 0, 0], 1e-9);
    path.push(camera.position.x - 10);
  });
  const [out, back] = [path.slice(0, 7), path.slice(6)];
  expect(out).toEqual([...out].sort((a, b) => a - b));
  expect(back).toEqual([...back].sort((a, b) => b - a));
  expect(path[6]).toBeCloseTo(0.4, 9);
  expect(path.at(-1)).toBeCloseTo(0, 9);
});

it("an impulse kicks along the world's axes, by distance and shakeScale", () => {
  const { world, camera, step } = createView({ shakeScale: 0.5 });
  emitImpulse(world, { position: [0, 0, 0], radius: 20, strength: 8, direction: [0, 3, 4] });
  step(6, 0.01);
  expectNear(camera.position, [10, 0.6, 0.8], 1e-9);
});

it('refuses a direction of no length', () => {
  const { world, handle } = createView();
  expect(() => handle.shake({ direction: [0, 0, 0] })).toThrow(/shake\(\) direction/);
  expect(() => emitImpulse(world, { position: [0, 0, 0], direction: [0, NaN, 0] })).toThrow(
    /emitImpulse\(\) direction/
  );
});
