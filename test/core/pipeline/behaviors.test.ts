import {
  CameraShot,
  createFollowTarget,
  FollowRigState,
  getCameraHandle,
  setOptions,
  type Behavior,
} from 'koota-camera/core';
import { Object3D, Quaternion, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { captureWarnings, createScene, DEG, expectNear } from '../../support/scene';
import { forwardOf, yawPitch } from '../shots/support';

function mount(options = {}, ...parts) {
  const scene = createScene();
  const shot = scene.addShot({ name: 'shot', ...options }, ...parts);
  return { ...scene, shot, viewHandle: scene.handle, handle: getCameraHandle(shot) };
}

const changeX = (change: (x: number) => number, rest = {}): Behavior => ({
  update: (_ctx, pose) => (pose.position.setX(change(pose.position.x)), pose),
  ...rest,
});

describe('behaviors', () => {
  it('run by rising priority, then in the order added, and start afresh each frame', () => {
    const { handle, step, camera } = mount();
    handle.addBehavior(
      'double',
      changeX((x) => 2 * x)
    );
    handle.addBehavior(
      'add 3',
      changeX((x) => x + 3)
    );
    handle.addBehavior(
      'add 1',
      changeX((x) => x + 1, { priority: -1 })
    );
    step(3);
    expect([camera.position.x, handle.getState().behaviors]).toEqual([
      5,
      ['add 1', 'double', 'add 3'],
    ]);
  });

  it('are replaced and removed by key, with one onAttach and one onDetach each', () => {
    const { handle, step, camera, shot } = mount();
    const log: string[] = [];
    const logged = (x: number) =>
      changeX(() => x, { onAttach: () => log.push(`+${x}`), onDetach: () => log.push(`-${x}`) });
    handle.addBehavior('key', logged(1));
    handle.addBehavior('key', logged(2));
    step();
    expect(camera.position.x).toBe(2);
    handle.removeBehavior('key');
    handle.removeBehavior('key');
    step();
    expect(camera.position.x).toBe(0);
    handle.addBehavior('key', logged(3));
    shot.destroy();
    expect(log).toEqual(['+1', '-1', '+2', '-2', '+3', '-3']);
  });

  it('are skipped while not enabled', () => {
    const { handle, step, camera } = mount();
    const behavior = changeX(() => 4, { enabled: false });
    handle.addBehavior('key', behavior);
    step();
    expect(camera.position.x).toBe(0);
    behavior.enabled = true;
    step();
    expect(camera.position.x).toBe(4);
  });

  it('given as an option take a new object under an old key without attaching again', () => {
    const hooks = { onAttach: vi.fn(), onDetach: vi.fn() };
    const { shot, step, camera } = mount({ behaviors: { key: changeX(() => 1, hooks) } });
    step();
    setOptions(shot, CameraShot, { behaviors: { key: changeX(() => 2, hooks) } });
    step();
    expect([camera.position.x, hooks.onAttach.mock.calls.length]).toEqual([2, 1]);
    expect(hooks.onDetach).not.toHaveBeenCalled();
    setOptions(shot, CameraShot, { behaviors: undefined });
    expect(hooks.onDetach).toHaveBeenCalledOnce();
  });

  it('may remove themselves as they run', () => {
    const { handle, step, camera } = mount();
    handle.addBehavior('once', { update: () => handle.removeBehavior('once') });
    handle.addBehavior(
      'next',
      changeX(() => 1)
    );
    step();
    expect([camera.position.x, handle.getState().behaviors]).toEqual([1, ['next']]);
  });

  it('on a view shape its own orbit, and no other shot', () => {
    const { viewHandle, step, camera, shot } = mount();
    viewHandle.addBehavior(
      'key',
      changeX(() => 7)
    );
    step();
    expect(camera.position.x).toBe(0);
    shot.destroy();
    step(36);
    expect(camera.position.x).toBe(7);
  });

  it('are told dt, the time since the shot’s first update, and the viewport', () => {
    const { addShot, step } = createScene();
    step(50);
    const seen: unknown[] = [];
    const update = ({ dt, time, viewport: { width, height, aspect } }) =>
      void seen.push([dt, time, width, height, aspect]);
    addShot({ behaviors: { spy: { update } } });
    step(2, 0.05);
    expect(seen).toEqual([0, 0.05].map((t) => [0.05, expect.closeTo(t, 9), 800, 600, 4 / 3]));
  });

  it('may return a fresh pose, with a lens and a lookAt', () => {
    const { handle, step, camera } = mount();
    const position = new Vector3(0, 3, 4);
    handle.addBehavior('key', {
      update: (_ctx, pose) => ({
        ...pose,
        position,
        lookAt: new Vector3(),
        fovY: 30 * DEG,
        zoom: 2,
      }),
    });
    step();
    expect([camera.fov, camera.zoom]).toEqual([30, 2]);
    expectNear(forwardOf(camera), [0, -0.6, -0.8], 1e-9);
  });

  it('keep the aim when they return only a position', () => {
    const { handle, step, camera } = mount({ position: [0, 0, 5], lookAt: [0, 0, 0] });
    handle.addBehavior('key', { update: () => ({ position: new Vector3(5, 0, 0) }) });
    step();
    expectNear(forwardOf(camera), [-1, 0, 0], 1e-9);
  });

  it('may assign their own vector and quaternion, which are then left alone', () => {
    const { handle, step, camera } = mount();
    const mine = { position: new Vector3(1, 2, 3), rotation: yawPitch(1) };
    handle.addBehavior('assign', { update: (_ctx, pose) => Object.assign(pose, mine) });
    handle.addBehavior(
      'move',
      changeX((x) => x + 1)
    );
    step(4);
    expectNear(camera.position, [2, 2, 3], 0);
    expect([mine.position.toArray(), mine.rotation.toArray()]).toEqual([
      [1, 2, 3],
      yawPitch(1).toArray(),
    ]);
  });

  it.each<[string, Behavior['update']]>([
    ['throws half way', (_ctx, pose) => (pose.position.setY(9), expect.unreachable())],
    ['gives a NaN position', (_ctx, pose) => void pose.position.setY(NaN)],
    ['gives a NaN rotation', () => ({ rotation: new Quaternion(NaN) })],
    ['gives a NaN lookAt', () => ({ lookAt: new Vector3(NaN) })],
    ['gives a NaN field of view', () => ({ fovY: NaN })],
    ['gives a zoom of 0', () => ({ zoom: 0 })],
    ['takes the position away', (_ctx, pose) => void Object.assign(pose, { position: null })],
  ])('one that %s is reported once by its key, and the rest go on', (_, update) => {
    const warnings = captureWarnings();
    const { handle, step, camera } = mount();
    handle.addBehavior('broken', { update });
    handle.addBehavior(
      'fine',
      changeX(() => 1)
    );
    step(5);
    expect([...camera.position, camera.fov, camera.zoom]).toEqual([1, 0, 0, 60, 1]);
    expect(warnings).toEqual([expect.stringMatching(/shot "shot".*behavior "broken"/)]);
  });

  it('that are not behaviors are refused at the call', () => {
    const { handle } = mount();
    expect(() => handle.addBehavior('key', {} as never)).toThrow('addBehavior() behavior is');
    expect(() => handle.addBehavior(1 as never, changeX(Math.abs))).toThrow('key is 1');
  });
});

describe('named targets', () => {
  function mountSpy(options = {}) {
    const scene = mount(options);
    let seen = {};
    scene.handle.addBehavior('spy', {
      update({ targets }) {
        seen = Object.fromEntries(Object.entries(targets).map(([key, t]) => [key, t!.position.x]));
      },
    });
    return { ...scene, xs: () => (scene.step(), seen) };
  }
  const [a, b, c, d] = [1, 2, 3, 4].map((x) => new Vector3(x, 0, 0));

  it('are primary, target_1, target_2, and none is renumbered', () => {
    const { handle, xs } = mountSpy();
    const names = [a, b, c, b].map((target) => handle.addTarget(target));
    expect(names).toEqual(['primary', 'target_1', 'target_2', 'target_1']);
    expect(xs()).toEqual({ primary: 1, target_1: 2, target_2: 3 });
    handle.removeTarget(b);
    expect(handle.addTarget(d)).toBe('target_3');
    handle.removeTarget(a);
    expect(xs()).toEqual({ target_2: 3, target_3: 4 });
  });

  it('start at target_1 when the shot has a target', () => {
    const { handle, xs } = mountSpy({ target: a });
    expect(handle.addTarget(b)).toBe('target_1');
    expect(xs()).toEqual({ primary: 1, target_1: 2 });
  });

  it('lead the rig when primary, and carry a rotation', () => {
    const { handle, step, camera } = mount({}, FollowRigState);
    const body = new Object3D().translateX(3).rotateY(1);
    handle.addTarget(body);
    handle.addBehavior('turn', {
      update: ({ targets }) => ({ rotation: targets.primary!.rotation }),
    });
    step();
    expectNear(camera.position, [3, 0, 10], 0);
    expect(camera.quaternion.angleTo(yawPitch(1))).toBeLessThan(1e-6);
  });
});

describe('createFollowTarget', () => {
  it('eases to the target + offset, looks at the target, and leaves the lens alone', () => {
    const { handle, run, step, camera } = mount({ fov: 33, target: [100, 0, 0] });
    const targetKey = handle.addTarget([8, 0, 0]);
    step();
    handle.addBehavior(
      'follow',
      createFollowTarget({ targetKey, offset: [0, 8, 0], halfLife: 0.5 })
    );
    run(1);
    // Two half-lives from the origin toward (8, 8, 0).
    expectNear(camera.position, [6, 6, 0], 1e-9);
    expectNear(forwardOf(camera), new Vector3(2, -6, 0).normalize(), 1e-9);
    expect(camera.fov).toBe(33);
  });

  it('leaves the pose alone while its target is unknown', () => {
    const behaviors = { follow: createFollowTarget({ targetKey: 'target_9' }) };
    const { step, camera } = mount({ position: [1, 2, 3], target: [0, 0, 0], behaviors });
    step();
    expectNear(camera.position, [1, 2, 3], 0);
  });

  it('keeps easing when it is made anew each frame', () => {
    const { shot, run, step, camera } = mount({ target: [8, 0, 0] });
    step();
    run(1, 60, () => {
      const follow = createFollowTarget({ offset: [0, 0, 0], halfLife: 1 });
      setOptions(shot, CameraShot, { behaviors: { follow } });
    });
    expectNear(camera.position, [4, 0, 0], 1e-9);
  });

  it('refuses a bad option by name', () => {
    expect(() => createFollowTarget({ halfLife: -1 })).toThrow(
      'createFollowTarget() halfLife is -1'
    );
  });
});
