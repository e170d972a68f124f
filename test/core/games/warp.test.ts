import * as kit from 'koota-camera/core';
import { Object3D, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createScene, EXACT, expectNear } from '../../support/scene';

function createFollower(orbit = {}) {
  const target = new Object3D();
  const scene = createScene({
    view: { target },
    orbit: { ...EXACT, theta: 0, phi: Math.PI / 2, radius: 5, followHalfLife: 0.3, ...orbit },
  });
  scene.step();
  return { ...scene, target };
}

it('moves the camera at once, for a portal that is met after the view has had its frame', () => {
  const { handle, camera, target, step } = createFollower();
  target.position.x = 100;
  kit.warpCamera(handle, [100, 0, 0], [0, Math.PI / 2, 0]);
  for (let i = 0; i < 2; i++, step()) {
    expectNear(camera.position, [105, 0, 0], 1e-9);
    expectNear(handle.focus, [100, 0, 0], 1e-9);
    expect(handle.yaw).toBeCloseTo(Math.PI / 2, 9);
  }
});

it('moves an XR origin at once too', () => {
  const { handle, entity, target, step } = createFollower();
  const origin = new Object3D();
  const renderer = { xr: { isPresenting: true } };
  entity.set(kit.CameraRef, { ...entity.get(kit.CameraRef)!, renderer });
  entity.add(kit.XRFollowState({ origin }));
  step();
  target.position.x = 100;
  kit.warpCamera(handle, [100, 0, 0], [0, Math.PI / 2, 0]);
  for (let i = 0; i < 2; i++, step()) {
    expectNear(origin.position, [105, 0, 0], 1e-9);
    expectNear(origin.getWorldDirection(new Vector3()), [1, 0, 0], 1e-9);
  }
});

it('keeps theta and a saved view in the world’s terms', async () => {
  const scene = createFollower();
  kit.warpCamera(scene.handle, [0, 0, 0], [0, 1, 0]);
  scene.step();
  const other = createFollower();
  await other.handle.restore(scene.handle.save(), { immediate: true });
  other.step();
  expect(scene.orbit().theta).toBeCloseTo(1, 9);
  expectNear(other.camera.position, scene.camera.position, 1e-9);
});

it('rights itself by upHalfLife after a portal that tips it', () => {
  const scene = createFollower({ offset: [0, 1, 0] });
  scene.setView({ upHalfLife: 0.25 });
  kit.warpCamera(scene.handle, [0, 0, 0], [0, 0, Math.PI / 2]);
  expectNear(scene.camera.position, [-1, 0, 5], 1e-9);
  scene.run(0.25);
  expect(scene.camera.up.angleTo(new Vector3(0, 1, 0))).toBeCloseTo(Math.PI / 4, 6);
  scene.run(6);
  expectNear(scene.camera.position, [0, 1, 5], 1e-6);
});

it.each([false, true])('carries an orbit with no target; center moved too: %s', (movesCenter) => {
  const scene = createScene({ orbit: { center: [1, 0, 0] } });
  scene.step();
  kit.warpCamera(scene.handle, [-500, 0, 0]);
  if (movesCenter) scene.setOrbit({ center: [-499, 0, 0] });
  scene.run(1, 60, () => expectNear(scene.handle.focus, [-499, 0, 0], 1e-9));
});

it('snaps a behavior that has no warp, for one frame', () => {
  const { handle, step } = createFollower();
  const snaps: boolean[] = [];
  handle.addBehavior('own', { update: (ctx) => void snaps.push(ctx.snap) });
  step();
  kit.warpCamera(handle, [1, 0, 0]);
  step(2);
  expect(snaps).toEqual([false, true, false]);
});

it('names a bad argument, and leaves the camera where it was', () => {
  const { handle, camera } = createFollower();
  expect(() => kit.warpCamera(handle, [NaN, 0, 0])).toThrow('warpCamera() offset is [NaN, 0, 0]');
  expect(() => kit.warpCamera(handle, [1, 0, 0], 1.5 as never)).toThrow('rotation is 1.5');
  expect(() => kit.warpCamera(null as never, [1, 0, 0])).toThrow('warpCamera()');
  expectNear(camera.position, [0, 0, 5], 1e-9);
});

it('a polygon confiner glides on round a notch through a shift of the origin', () => {
  const outline = (x) =>
    [
      [0, 0],
      [9, 0],
      [9, 9],
      [6, 9],
      [6, 2],
      [3, 2],
      [3, 9],
      [0, 9],
    ].map(([a, b]) => [a + x, b]);
  const [plain, shifted] = [0, 1].map(() => {
    const target = new Object3D();
    const scene = createScene({ view: { target } });
    const shot = scene.addShot(
      {},
      kit.FollowRigState,
      kit.CameraConfinerState({ polygon: outline(0) })
    );
    return { ...scene, target, shot };
  });
  for (let frame = 0; frame < 90; frame++) {
    const shift = frame < 45 ? 0 : 1000;
    plain.target.position.set(1 + frame / 12, 8, 0);
    shifted.target.position.set(1 + frame / 12 + shift, 8, 0);
    if (frame === 45) {
      expect(plain.camera.position.x, 'it has yet to get round').toBeLessThan(4);
      kit.warpCamera(shifted.handle, [shift, 0, 0]);
      kit.setOptions(shifted.shot, kit.CameraConfinerState, { polygon: outline(shift) });
    }
    for (const { step } of [plain, shifted]) step();
    expectNear(
      shifted.camera.position,
      plain.camera.position.clone().setX(plain.camera.position.x + shift),
      1e-6
    );
  }
});
