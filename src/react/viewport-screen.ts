import type { ComputeFunction, RootState, RootStore } from '@react-three/fiber';
import { LinearSRGBColorSpace, LinearToneMapping, NoToneMapping, Vector4 } from 'three';
import type { ViewCamera } from '../contract/entity-traits';
import type { View } from '../core/state/view';
import { byDrawOrder, topViewAt } from '../dom/hit-test';
import { canvasStoreOf, registry } from './registry';
import { fitLens, isApart, type ViewCameraProps } from './viewport-camera';

/** Each view's `render` prop. */
export const drawers = new WeakMap<View, ViewCameraProps['render']>();

const screens = new WeakMap<RootStore, () => void>();

/** Brings a canvas's drawing and picking up to date. The kit does both while any view has a viewport. */
export function arrangeViews(store: RootStore): void {
  const canvas = canvasStoreOf(store);
  if (!screens.has(canvas) && viewsOn(canvas).some(isInset)) screens.set(canvas, takeOver(canvas));
  screens.get(canvas)?.();
}

const isWebGPU = (gl: object): boolean => 'isWebGPURenderer' in gl;
const isInset = (view: View): boolean => !!view.options.viewport;

/** The views of a canvas's own scene, from the bottom up. */
function viewsOn(canvas: RootStore): View[] {
  return registry
    .getState()
    .views.filter(({ store }) => canvasStoreOf(store) === canvas && !isApart(store.getState()))
    .map(({ view }) => view)
    .sort(byDrawOrder);
}

/** Draws and picks through each view. Returns the function to call when a view has changed. */
function takeOver(canvas: RootStore): () => void {
  const { raycaster, setEvents, internal } = canvas.getState();
  const picked = raycaster.layers;
  /** The view that each pointer is over. One that a mesh has captured stays with its view. */
  const pointed = new Map<number, View | undefined>();
  const whole = new Vector4();
  let views: View[] = [];
  let boxes: Vector4[] = [];
  let shaped: ViewCamera[] = [];
  let firstInset = 0;
  let ownCompute: ComputeFunction | undefined;

  const compute: ComputeFunction = (event, state, previous) => {
    // A portal keeps the function that it was made with, whatever becomes of the views.
    if (views.length === 0 || isApart(state)) return ownCompute?.(event, state, previous);
    const { pointerId, clientX, clientY } = event as PointerEvent;
    if (internal.capturedMap.size === 0) pointed.clear();
    if (!internal.capturedMap.has(pointerId)) pointed.set(pointerId, topViewAt(views, event));
    const view = pointed.get(pointerId);
    if (!view) return;
    const { left, top, width, height } = view.viewport;
    state.pointer.set((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
    state.raycaster.setFromCamera(state.pointer, view.ref.camera!);
    state.raycaster.layers = view.ref.camera!.layers;
  };

  function draw({ gl, scene }: RootState, from: number, to: number): void {
    const { shadowMap, toneMapping, toneMappingExposure } = gl;
    const { autoUpdate } = shadowMap;
    // WebGPU clears a whole target, scissor or not. With an output pass that target is not the
    // canvas, so a `flat linear` canvas is given a pass that changes nothing.
    if (
      isWebGPU(gl) &&
      toneMapping === NoToneMapping &&
      gl.outputColorSpace === LinearSRGBColorSpace
    ) {
      gl.toneMapping = LinearToneMapping;
      gl.toneMappingExposure = 1;
    }
    for (let i = from; i < to; i++) {
      const camera = views[i].ref.camera!;
      // Shadows differ between views only by layers.
      shadowMap.autoUpdate =
        autoUpdate && camera.layers.mask !== (i > 0 && views[i - 1].ref.camera!.layers.mask);
      gl.setViewport(boxes[i]);
      gl.setScissor(boxes[i]);
      gl.setScissorTest(true);
      gl.clear();
      const render = isInset(views[i]) && drawers.get(views[i]);
      if (render) render(gl, scene, camera);
      else gl.render(scene, camera);
    }
    shadowMap.autoUpdate = autoUpdate;
    gl.toneMapping = toneMapping;
    gl.toneMappingExposure = toneMappingExposure;
    gl.setViewport(whole);
    gl.setScissorTest(false);
  }

  function arrange(): void {
    const { gl, size, viewport, events, invalidate } = canvas.getState();
    // Neighbours round their shared edge to the same device pixel, so no seam shows.
    const snap = (pixels: number): number => Math.round(pixels * viewport.dpr) / viewport.dpr;
    views = viewsOn(canvas);
    // The app's own camera may outlast its viewport.
    for (const camera of shaped) fitLens(camera, size.width, size.height);
    shaped = views.filter(isInset).map((view) => view.ref.camera!);
    whole.set(0, 0, size.width, size.height);
    firstInset = views.map(isInset).lastIndexOf(false) + 1;
    boxes = views.map(({ options, ref }) => {
      const [x, y, w, h] = options.viewport ?? [0, 0, 1, 1];
      const left = snap(x * size.width);
      // WebGLRenderer counts rows from the bottom, and WebGPURenderer from the top.
      const row = isWebGPU(gl) ? y : 1 - y - h;
      const start = snap(row * size.height);
      const right = snap((x + w) * size.width);
      if (options.viewport) fitLens(ref.camera!, w * size.width, h * size.height);
      return new Vector4(left, start, right - left, snap((row + h) * size.height) - start);
    });
    invalidate();
    if (shaped.length === 0) {
      views = [];
      screens.delete(canvas);
      for (const stop of stops) stop();
      raycaster.layers = picked;
      setEvents({ compute: ownCompute });
    } else if (events.compute !== compute) {
      // `<Canvas eventPrefix>` sets its own after the views have mounted.
      ownCompute = events.compute;
      setEvents({ compute });
    }
  }

  // An effect composer or a `Hud` draws the default camera at priority 1, and insets go on top.
  const drawBelow = (state: RootState): void => {
    // A headset shows the scene once, through the default camera, as R3F itself would draw it.
    if (state.gl.xr?.isPresenting) {
      const isOnlyDrawer = state.internal.priority === 2;
      if (isOnlyDrawer) state.gl.render(state.scene, state.camera);
      return;
    }
    // What no view covers gets the renderer's clear colour, not the background that was last drawn.
    state.gl.setClearAlpha(state.gl.getClearAlpha());
    state.gl.clear();
    draw(state, 0, firstInset);
  };
  const drawAbove = (state: RootState): void => {
    if (!state.gl.xr?.isPresenting) draw(state, firstInset, views.length);
  };
  const stops = [
    internal.subscribe({ current: drawBelow }, 0.5, canvas),
    internal.subscribe({ current: drawAbove }, 1.5, canvas),
    canvas.subscribe(arrange),
  ];
  return arrange;
}
