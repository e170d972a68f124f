import { CameraCollisionState } from 'koota-camera/core';
import { BoxGeometry, Mesh, Object3D } from 'three';
import { expect, it } from 'vitest';
import { createScene } from '../../support/scene';

it.each([
  [60, 1.4],
  [50, 1.4],
  [75, 1.4],
  [144, 1.4],
  [60, 1.7],
])('a jump over a bare floor leaves the camera still at %i Hz, with phi %f', (hz, phi) => {
  const target = new Object3D();
  const floor = new Mesh(new BoxGeometry(99, 1, 99).translate(0, -0.5, 0));
  const { camera, run } = createScene({
    view: { target, preset: 'thirdPerson' },
    orbit: { theta: 0, phi, isGrounded: () => target.position.y === 0 },
    traits: [CameraCollisionState({ colliders: floor, radius: 0.25 })],
  });
  run(1, hz);
  const rest = camera.position.clone();
  let most = 0;
  run(1.5, hz, (t) => {
    target.position.y = Math.max(7.4 * t - 10 * t * t, 0);
    most = Math.max(most, camera.position.distanceTo(rest));
  });
  expect(most).toBeLessThan(0.01);
});

it.each([50, 144])('collision that meets nothing leaves a dolly out as it is, at %i Hz', (hz) => {
  const floor = new Mesh(new BoxGeometry(99, 1, 99).translate(0, -5, 0));
  const [bare, guarded] = [[], [CameraCollisionState({ colliders: floor })]].map((traits) =>
    createScene({ view: { target: [0, 0, 0] }, orbit: { radius: 6 }, traits })
  );
  for (let frame = 0; frame < hz; frame++) {
    for (const { handle, step } of [bare, guarded]) {
      if (frame === 5) void handle.dollyTo(20);
      step(1, 1 / hz);
    }
    expect(guarded.camera.position.distanceTo(bare.camera.position)).toBeLessThan(1e-9);
  }
});
