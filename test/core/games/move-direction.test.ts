import { getMoveDirection } from 'koota-camera/core';
import { Object3D, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createScene, EXACT, expectNear } from '../../support/scene';

it('leads along the ground, into the view and across it, whatever the shake', () => {
  const { handle, step } = createScene({ orbit: { ...EXACT, theta: Math.PI / 2, phi: 0.4 } });
  handle.shake({ amplitude: 5 });
  for (let frame = 0; frame < 5; frame++) step();
  // The camera stands on +X.
  expectNear(getMoveDirection(handle, 0, 1), [-1, 0, 0], 1e-9);
  expectNear(getMoveDirection(handle, 0.5, 0), [0, 0, -0.5], 1e-9);
});

it('stays level with a walker all the way round a planet', () => {
  const walker = new Object3D();
  const { handle, camera, step } = createScene({
    view: { target: walker, upFrom: walker },
    orbit: { ...EXACT, theta: 0.7, phi: 1 },
  });
  for (let frame = 0; frame < 70; frame++) {
    walker.rotateX(0.1).rotateZ(0.03);
    const up = new Vector3(0, 1, 0).applyQuaternion(walker.quaternion);
    walker.position.copy(up).multiplyScalar(10);
    step();
    const ahead = camera.getWorldDirection(new Vector3()).projectOnPlane(up).normalize();
    expectNear(getMoveDirection(handle, 0, 1), ahead, 1e-6);
    expectNear(getMoveDirection(handle, 1, 0), ahead.cross(up), 1e-6);
  }
});

it('names a bad argument', () => {
  const { handle } = createScene();
  expect(() => getMoveDirection(handle, NaN, 0)).toThrow('getMoveDirection() right is NaN');
  expect(() => getMoveDirection(null!, 0, 1)).toThrow('getMoveDirection() handle is null');
});
