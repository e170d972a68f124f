import { ChaseRigState, FollowRigState, OrbitRigState } from 'koota-camera/core';
import { Object3D } from 'three';
import { expect, it } from 'vitest';
import { createScene } from '../../support/scene';

const RIGS = { chase: ChaseRigState, follow: FollowRigState, orbit: OrbitRigState };

it.each([
  ['chase', 'orbit'],
  ['orbit', 'follow'],
  ['follow', 'chase'],
] as const)('a swap from %s to %s loses no frame of the target’s travel', (from, to) => {
  const target = new Object3D();
  const { addShot, step, camera } = createScene({ view: { target } });
  const shot = addShot({ blend: { duration: 100 } }, RIGS[from]);
  for (let frame = 0; frame < 10; frame++) {
    if (frame === 5) {
      shot.remove(RIGS[from]);
      shot.add(RIGS[to]);
    }
    const before = camera.position.x;
    target.position.x += 0.1;
    step();
    if (frame > 0) expect(camera.position.x - before).toBeCloseTo(0.1, 3);
  }
});
