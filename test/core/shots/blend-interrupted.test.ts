import { OrbitRigState } from 'koota-camera/core';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createBlendScene, largestVelocityBreak, offCentre } from './support';

it('an arc that interrupts a blend with no subject stays at eye height, and on its centre', () => {
  const { addShot, step, camera } = createBlendScene({ view: { blend: { duration: 1 } } });
  // Each stands 1.7 high, and looks up at a point 6 high.
  const lookUpAt = (x: number, away: number) =>
    addShot(
      { target: [x, 6, 0] },
      OrbitRigState({
        theta: 0,
        phi: Math.atan2(away, -4.3),
        phiMax: Math.PI,
        radius: Math.hypot(away, 4.3),
      })
    );
  lookUpAt(0, 30);
  step();
  lookUpAt(20, 30);
  step(30);
  lookUpAt(20, 4);
  const path = Array.from({ length: 240 }, (_, frame) => {
    step(1, 1 / 240);
    expect(camera.position.y).toBeCloseTo(1.7, 9);
    if (frame >= 120) expect(offCentre(new Vector3(20, 6, 0), camera)).toBeLessThan(1e-6);
    return camera.position.clone();
  });
  expect(largestVelocityBreak(path)).toBeLessThan(0.05);
});
