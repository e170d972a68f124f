// @vitest-environment jsdom
import { CameraRef, CameraView, IsCamera, OrbitRigState, PointerInput } from 'koota-camera/core';
import { PerspectiveCamera } from 'three';
import { describe, expect, it } from 'vitest';
import { createDomScene } from '../../support/dom';
import { EXACT, expectNear } from '../../support/scene';
import { sphericalOf } from '../../support/seen';

const FRONT = { ...EXACT, theta: 0, phi: Math.PI / 2, radius: 10 };

function createSplit() {
  const scene = createDomScene({ orbit: FRONT, view: { viewport: [0, 0, 0.5, 1] } });
  const second = new PerspectiveCamera();
  scene.world.spawn(
    IsCamera,
    CameraRef({ camera: second, canvas: scene.canvas }),
    CameraView({ name: 'right', viewport: [0.5, 0, 0.5, 1] }),
    OrbitRigState({ ...FRONT })
  );
  scene.step();
  return { ...scene, cameras: [scene.camera, second] };
}

describe.each([
  ['first', 0, 100],
  ['second', 1, 500],
])('on the %s of two views', (_name, index, x) => {
  it('a zeroed scrollDelta zooms neither, and the next wheel acts', () => {
    const { world, cameras, wheel, input, step } = createSplit();
    wheel(100, { clientX: x });
    expect(world.get(PointerInput)!.scrollDelta).toBe(100);
    input({ scrollDelta: 0 });
    step(2);
    for (const camera of cameras) expectNear(camera.position, [0, 0, 10], 1e-9);

    wheel(100, { clientX: x });
    step();
    // 10 e^0.1.
    expectNear(cameras[index].position, [0, 0, 11.0517]);
    expectNear(cameras[1 - index].position, [0, 0, 10], 1e-9);
  });

  it('zeroed deltas turn neither, and the drag goes on from there', () => {
    const { cameras, mouse, input, step } = createSplit();
    mouse.down(x, 300);
    mouse.move(x + 100, 340);
    input({ deltaX: 0, deltaY: 0 });
    step();
    for (const camera of cameras) expectNear(camera.position, [0, 0, 10], 1e-9);

    mouse.move(x + 120, 340);
    step();
    expect(sphericalOf(cameras[index]).theta).toBeCloseTo(-0.1, 9);
    expectNear(cameras[1 - index].position, [0, 0, 10], 1e-9);
  });

  it.each([
    ['deltaX', 0, Math.PI / 2 - 0.2],
    ['deltaY', -0.5, Math.PI / 2],
  ])('a zeroed %s leaves the other axis', (key, theta, phi) => {
    const { cameras, mouse, input, step } = createSplit();
    mouse.down(x, 300);
    mouse.move(x + 100, 340);
    input({ [key]: 0 });
    step();
    expect(sphericalOf(cameras[index]).theta).toBeCloseTo(theta, 9);
    expect(sphericalOf(cameras[index]).phi).toBeCloseTo(phi, 9);
    expectNear(cameras[1 - index].position, [0, 0, 10], 1e-9);
  });

  it('a drag that was let go within the frame can be consumed too', () => {
    const { cameras, mouse, input, step } = createSplit();
    mouse.drag(x, 300, 100, 0);
    input({ deltaX: 0 });
    step(2);
    for (const camera of cameras) expectNear(camera.position, [0, 0, 10], 1e-9);
  });
});

it.each([{}, { ctrlKey: true }])(
  'an embedded view does not zoom by a consumed wheel %o',
  (init) => {
    const { camera, wheel, input, step } = createDomScene({
      orbit: FRONT,
      view: { embedded: true },
    });
    wheel(100, init);
    input({ scrollDelta: 0 });
    step(2);
    expectNear(camera.position, [0, 0, 10], 1e-9);
  }
);
