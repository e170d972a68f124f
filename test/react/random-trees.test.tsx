import fc from 'fast-check';
import { createWorld } from 'koota';
import { WorldProvider } from 'koota/react';
import {
  CameraCollision,
  CameraNoise,
  CameraRenderer,
  FollowRig,
  OrbitRig,
  VirtualCamera,
  type CameraHandle,
} from 'koota-camera';
import { Activity, createRef, Fragment, Suspense, type ReactNode } from 'react';
import type { Object3D } from 'three';
import { expect, it, onTestFinished, vi } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { sphericalOf } from '../support/seen';
import { Model } from '../support/suspense';

/** Something of React's round a component. `flag` is the index of the switch that works it. */
interface Wrapper {
  kind: 'suspense' | 'fallback' | 'activity' | 'tabs' | 'key' | 'swap';
  flag: number;
}

const FLAGS = 4;
const wrappers = fc.array(
  fc.record<Wrapper>({
    kind: fc.constantFrom('suspense', 'fallback', 'activity', 'tabs', 'key', 'swap'),
    flag: fc.nat(FLAGS - 1),
  }),
  { maxLength: 2 }
);
const trees = fc.record({ view: wrappers, shot: wrappers, rig: wrappers, modifier: wrappers });
const switches = fc.array(fc.boolean(), { minLength: FLAGS, maxLength: FLAGS });

/** `make(n)` in these wrappers, where each alternative has an `n` of its own. */
function wrap(list: Wrapper[], flags: boolean[], make: (n: number) => ReactNode, n = 0): ReactNode {
  if (list.length === 0) return make(n);
  const [{ kind, flag }, ...rest] = list;
  const isOn = flags[flag];
  const [first, second] = [0, 1].map((bit) => wrap(rest, flags, make, 2 * n + bit));
  if (kind === 'key') return [<Fragment key={String(isOn)}>{first}</Fragment>];
  if (kind === 'swap') return isOn ? second : first;
  if (kind === 'activity' || kind === 'tabs') {
    return (
      <>
        {kind === 'tabs' && <Activity mode={isOn ? 'visible' : 'hidden'}>{second}</Activity>}
        <Activity mode={isOn ? 'hidden' : 'visible'}>{first}</Activity>
      </>
    );
  }
  return (
    <Suspense fallback={kind === 'fallback' ? second : null}>
      {first}
      <Model isLoading={isOn} />
    </Suspense>
  );
}

/** The `n` of the alternative that React shows, or undefined if it shows none. */
function shown(list: Wrapper[], flags: boolean[]) {
  let n = 0;
  for (const { kind, flag } of list) {
    if (flags[flag] && (kind === 'suspense' || kind === 'activity')) return undefined;
    n = 2 * n + Number(flags[flag] && kind !== 'key');
  }
  return n;
}

it.each([false, true])(
  'random trees never throw, warn, go dead or leave anything behind (StrictMode: %s)',
  async (strict) => {
    const world = createWorld();
    const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
    onTestFinished(() => {
      vi.restoreAllMocks();
      world.destroy();
    });
    const app = await renderCanvas(null, { strict });
    const { subscribers } = app.state().internal;
    const before = [world.entities.length, subscribers.length];
    const listeners = new Set<unknown>();
    vi.spyOn(app.canvas, 'addEventListener').mockImplementation((type, listener, options) => {
      listeners.add(listener);
      (options as AddEventListenerOptions)?.signal?.addEventListener('abort', () =>
        listeners.delete(listener)
      );
      EventTarget.prototype.addEventListener.call(app.canvas, type, listener, options);
    });
    vi.spyOn(app.canvas, 'removeEventListener').mockImplementation((type, listener, options) => {
      listeners.delete(listener);
      EventTarget.prototype.removeEventListener.call(app.canvas, type, listener, options);
    });
    for (const spy of complaints) spy.mockClear();
    const floor = createRef<Object3D>();
    let checked = 0;

    const property = fc.asyncProperty(
      trees,
      fc.array(switches, { minLength: 3, maxLength: 6 }),
      async (tree, history) => {
        try {
          for (const flags of [...history, Array(FLAGS).fill(false)]) {
            const modifier = (n: number) =>
              n % 2 ? <CameraNoise amplitude={0} /> : <CameraCollision colliders={floor} />;
            const rig = (radius: number) => (n: number) =>
              n === 1 ? (
                <FollowRig offset={[0, 0, radius + n]} />
              ) : (
                <OrbitRig halfLife={0} radius={radius + n} />
              );
            const shot = (radius: number) => (n: number) => (
              <VirtualCamera name="shot" fov={30}>
                {wrap(tree.rig, flags, rig(radius + 4 * n))}
              </VirtualCamera>
            );
            const view = (n: number) => (
              <CameraRenderer name={`view ${n}`} blend={{ duration: 0 }} target={[0, 0, 0]}>
                {wrap(tree.shot, flags, shot(10 + 16 * n))}
                {wrap(tree.modifier, flags, modifier)}
              </CameraRenderer>
            );
            await app.render(
              <WorldProvider world={world}>{wrap(tree.view, flags, view)}</WorldProvider>
            );
            app.step(3);

            const [v, s, r] = [tree.view, tree.shot, tree.rig].map((list) => shown(list, flags));
            if (v === undefined) continue;
            expect((app.state().controls as CameraHandle).world === world).toBe(true);
            if (s === undefined || r === undefined) continue;
            // Only a changed prop may ease; every orbit here has no easing.
            expect(app.camera.position.length()).toBeCloseTo(10 + 16 * v + 4 * s + r, 6);
            if (r === 1) continue;
            const { theta } = sphericalOf(app.camera);
            app.mouse.drag(100, 100, 20, 0);
            app.step();
            expect(Math.sin(sphericalOf(app.camera).theta - theta)).toBeCloseTo(Math.sin(-0.1), 6);
            checked++;
          }
        } finally {
          await app.render(null);
        }
        expect([world.entities.length, app.state().internal.subscribers.length]).toEqual(before);
        expect([listeners.size, !!app.state().controls]).toEqual([0, false]);
        expect(app.camera).toMatchObject({ fov: 75 });
        for (const spy of complaints) expect(spy.mock.calls).toEqual([]);
      }
    );
    await fc.assert(property, { seed: 13, numRuns: 60 });
    expect(checked).toBeGreaterThan(60);
  }
);
