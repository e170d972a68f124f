import { getCameraHandle, type Action, type ActionDelta } from 'koota-camera/core';
import { describe, expect, it } from 'vitest';
import { captureWarnings, createScene, DEG, expectNear } from '../../support/scene';
import { yawPitch } from '../shots/support';

/** A shot at the origin that faces −X, so its right is −Z. */
function mount(options = {}) {
  const scene = createScene();
  const shot = scene.addShot({ rotation: [0, Math.PI / 2, 0], ...options });
  scene.step();
  return { ...scene, shot, viewHandle: scene.handle, handle: getCameraHandle(shot) };
}

const lasting = (delta: ActionDelta, rest: Partial<Action> = {}): Action => ({
  update: () => delta,
  isDone: () => false,
  ...rest,
});

describe.each([true, false])('actions with damped %s', (damped) => {
  it('add up in the camera’s own axes, and leave no drift', () => {
    const { handle, step, camera } = mount();
    const before = camera.clone();
    const cancels = [
      lasting({ position: [1, 0, 0], rotation: [0.1, 0.2, 0], fovY: 10 * DEG }, { damped }),
      lasting({ position: { x: 1, y: 0, z: 3 }, rotation: [0.1, 0, 0.3], zoom: 0.5 }, { damped }),
    ].map((action) => handle.addAction(action));
    step(20);
    expectNear(camera.position, [3, 0, -2], 1e-9);
    expect(camera.quaternion.angleTo(yawPitch(Math.PI / 2 + 0.2, 0.2, 0.3))).toBeLessThan(1e-6);
    expect([camera.fov, camera.zoom, handle.getState().actionCount]).toEqual([70, 1.5, 2]);
    for (const cancel of [...cancels, ...cancels]) cancel();
    expect(handle.getState().actionCount).toBe(0);
    step();
    expect(camera.matrixWorld).toEqual(before.matrixWorld);
    expect(camera.projectionMatrix).toEqual(before.projectionMatrix);
  });

  it('remove themselves when done', () => {
    const { handle, step, camera } = mount();
    handle.addAction(
      lasting({ position: [0, 1, 0] }, { damped, isDone: ({ time }) => time > 0.25 })
    );
    const ys = [1, 2, 3, 4].map(() => (step(1, 0.1), camera.position.y));
    expect([ys, handle.getState().actionCount]).toEqual([[1, 1, 1, 0], 0]);
  });

  it.each<[string, Partial<Action>]>([
    ['throws', { update: () => expect.unreachable() }],
    ['throws in isDone', { isDone: () => expect.unreachable() }],
    ['gives a NaN position', { update: () => ({ position: [NaN, 0, 0] }) }],
    ['gives a short position', { update: () => ({ position: [1, 0] as never }) }],
    ['gives a NaN rotation', { update: () => ({ rotation: [0, NaN, 0] }) }],
    ['gives an endless zoom', { update: () => ({ zoom: Infinity }) }],
  ])('one that %s is reported once by its key, and the rest go on', (_, fault) => {
    const warnings = captureWarnings();
    const { handle, step, camera } = mount();
    handle.addAction(lasting({}, { damped, key: 'recoil', ...fault }));
    handle.addAction(lasting({ position: [0, 1, 0] }, { damped }));
    step(5);
    expectNear(camera.position, [0, 1, 0], 1e-9);
    expect(camera.projectionMatrix.elements.every(Number.isFinite)).toBe(true);
    expect(warnings).toEqual([expect.stringContaining('action "recoil"')]);
  });
});

it.each([
  [undefined, 1],
  [false, 2],
])('an action with damped %s is at %i of 2 after one half-life', (damped, y) => {
  const { handle, run, camera } = mount({ positionHalfLife: 0.5 });
  handle.addAction(lasting({ position: [0, 2, 0] }, { damped }));
  run(0.5, 240);
  expect(camera.position.y).toBeCloseTo(y, 2);
  expect(handle.getState().desiredPose.position.y).toBe(0);
});

it('a view’s undamped action applies whichever shot is live, and stays out of yaw', () => {
  const { viewHandle, step, camera } = mount();
  viewHandle.addAction(lasting({ position: [1, 0, 0], rotation: [0, 0.5, 0] }, { damped: false }));
  viewHandle.addAction(lasting({ position: [0, 5, 0] }));
  step();
  expectNear(camera.position, [0, 0, -1], 1e-9);
  expect(camera.quaternion.angleTo(yawPitch(Math.PI / 2 + 0.5))).toBeLessThan(1e-6);
  expect(viewHandle.yaw).toBeCloseTo(Math.PI / 2, 9);
});

it('a shot’s undamped action fades with its blend', () => {
  const { handle, addShot, step, camera } = mount();
  handle.addAction(lasting({ position: [0, 2, 0] }, { damped: false }));
  addShot({ blend: { duration: 1, ease: 'linear' } });
  step(15);
  expect(camera.position.y).toBeCloseTo(1.5, 9);
});

it('past 1,000 running actions there is one warning', () => {
  const warnings = captureWarnings();
  const { handle } = mount();
  for (let i = 0; i < 1000; i++) handle.addAction(lasting({}));
  expect(warnings).toEqual([]);
  for (let i = 0; i < 50; i++) handle.addAction(lasting({}));
  expect(warnings).toEqual([expect.stringContaining('1000 actions')]);
});

it('what is not an action is refused at the call', () => {
  expect(() => mount().handle.addAction({ update() {} } as never)).toThrow('addAction() action is');
});
