import {
  AutoDirector,
  CameraRenderer,
  CameraView,
  MixRig,
  recordTake,
  setOptions,
  TakeRig,
  TwoShotRig,
  VirtualCamera,
  type TakeRigProps,
} from 'koota-camera';
import { createCameraTest } from 'koota-camera/testing';
import { Suspense, type ReactNode } from 'react';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { Model } from '../support/suspense';

/** Four seconds in which the camera's x is the time. */
function recordWalk() {
  const { view, handle, camera, step, dispose } = createCameraTest();
  const target = new Vector3();
  setOptions(view, CameraView, { target });
  step();
  target.x -= camera.position.x;
  handle.snap();
  step();
  const recorder = recordTake(handle);
  step(4, (dt) => (target.x += dt));
  const take = recorder.stop();
  dispose();
  return take;
}

const take = recordWalk();

const loading = (isLoading: boolean, children: ReactNode) => (
  <Suspense>
    <Model isLoading={isLoading} />
    <CameraRenderer blend={{ duration: 0 }} target={[0, 0, 0]}>
      {children}
    </CameraRenderer>
  </Suspense>
);

describe.each([false, true])('with StrictMode %s', (strict) => {
  const player = (props: Partial<TakeRigProps>, isLoading = false) => (
    <CameraRenderer blend={{ duration: 0 }}>
      <Suspense>
        <Model isLoading={isLoading} />
        <VirtualCamera>
          <TakeRig take={take} {...props} />
        </VirtualCamera>
      </Suspense>
    </CameraRenderer>
  );

  async function open(props: Partial<TakeRigProps>) {
    const app = await renderCanvas(player(props), { strict });
    app.step();
    return async (next: Partial<TakeRigProps>, frames: number, isLoading = false) => {
      await app.render(player(next, isLoading));
      app.step(frames);
      return app.camera.position.x;
    };
  }

  it('a take scrubs both ways, plays on from there, and pauses where it is', async () => {
    const show = await open({ time: 0 });
    for (const time of [3, 1, 4, 2]) expect(await show({ time }, 1)).toBeCloseTo(time, 2);
    expect(await show({ time: 2 }, 30)).toBeCloseTo(2, 2);
    expect(await show({ time: 2, speed: 1 }, 30)).toBeCloseTo(2.5, 2);
    expect(await show({ time: 2, speed: 1 }, 30)).toBeCloseTo(3, 2);
    expect(await show({ time: 2, speed: 0 }, 30)).toBeCloseTo(3, 2);
  });

  it('a take stops at a time that it has just reached by itself', async () => {
    const show = await open({});
    expect(await show({ time: 0 }, 30)).toBeCloseTo(0, 2);
    expect(await show({}, 31)).toBeCloseTo(0.5, 2);
  });

  it('a take plays on after Suspense has hidden it, and the next starts from 0', async () => {
    const show = await open({});
    expect(await show({}, 60)).toBeCloseTo(1, 2);
    await show({}, 5, true);
    const shown = await show({}, 1);
    expect(shown).toBeGreaterThan(0.99);
    expect(await show({}, 60)).toBeCloseTo(shown + 1, 2);
    expect(await show({ take: JSON.stringify(take) }, 31)).toBeCloseTo(0.5, 2);
  });

  it('a directed mix of a take and a two-shot is the same after Suspense', async () => {
    const shots = (
      <>
        <AutoDirector shots={['away', 'mix']} />
        <VirtualCamera name="away" position={[0, 0, -9]} priority={1} />
        <VirtualCamera name="mix" lookAt={[0, 0, 0]}>
          <MixRig weights={{ take: 1, two: 1 }} />
        </VirtualCamera>
        <VirtualCamera name="take" active={false}>
          <TakeRig take={take} time={3} />
        </VirtualCamera>
        <VirtualCamera name="two" active={false}>
          <TwoShotRig a={[-1, 0, 0]} b={[1, 0, 0]} />
        </VirtualCamera>
      </>
    );
    const app = await renderCanvas(loading(true, shots), { strict });
    for (const isLoading of [false, true, false]) {
      await app.render(loading(isLoading, shots));
      app.step();
      // Half-way from the take's 3 to the two-shot's 0.
      expect(app.camera.position.x).toBeCloseTo(1.5, 2);
    }
  });
});
