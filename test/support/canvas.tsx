import { advance, createRoot, extend, type RootState } from '@react-three/fiber';
import { act, StrictMode, type ReactNode } from 'react';
import * as THREE from 'three';
import { onTestFinished } from 'vitest';
import { addCanvas, eventsOn } from './dom';

extend(THREE as never);

/** An R3F root in jsdom with a renderer that draws nothing, stepped by hand. */
export async function renderCanvas(
  children: ReactNode,
  { strict = false, rect = {}, ...config } = {}
) {
  const canvas = addCanvas(rect);
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const root = createRoot(canvas);
  const gl = {
    domElement: canvas,
    draws: 0,
    render: () => gl.draws++,
    setSize() {},
    setPixelRatio() {},
    shadowMap: { autoUpdate: true },
    setViewport() {},
    setScissor() {},
    setScissorTest() {},
    getClearAlpha: () => 0,
    setClearAlpha() {},
    clear() {},
  };
  await act(async () => {
    await root.configure({
      gl,
      frameloop: 'never',
      size: { left, top, width, height },
      ...config,
    } as never);
  });
  let store;
  const render = (next: ReactNode) =>
    act(async () => {
      store = root.render(strict ? <StrictMode>{next}</StrictMode> : next);
    });
  onTestFinished(async () => {
    await render(null);
    await act(async () => root.unmount());
  });
  await render(children);

  const state = (): RootState => store.getState();
  return {
    ...eventsOn(canvas),
    canvas,
    gl,
    state,
    render,
    get camera() {
      return state().camera;
    },
    step(frames = 1, dt = 1 / 60) {
      for (let i = 0; i < frames; i++)
        act(() => advance(state().clock.elapsedTime + dt, true, state()));
    },
  };
}
