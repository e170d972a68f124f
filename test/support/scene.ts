import { createWorld } from 'koota';
import {
  CameraOrbit,
  CameraRef,
  CameraShot,
  CameraView,
  getCameraHandle,
  IsCamera,
  OrbitRigState,
  PointerInput,
  pollCameraInput,
  setOptions,
  updateCamera,
  updateTime,
} from 'koota-camera/core';
import { PerspectiveCamera, Vector3 } from 'three';
import { expect, onTestFinished, vi } from 'vitest';

export const DEG = Math.PI / 180;

/** Smoothing off and wide limits, so that a frame shows exactly what its input asked for. */
export const EXACT = { halfLife: 0, phiMin: 0, phiMax: Math.PI, radiusMin: 0, radiusMax: 1e6 };

/** Stands in for an element where there is no DOM. */
export function fakeCanvas(width = 800, height = 600) {
  return { getBoundingClientRect: () => ({ left: 0, top: 0, width, height }) } as HTMLElement;
}

/** A world with one view, driven through the core systems. It is destroyed when the test ends. */
export function createScene({
  view = {},
  orbit = {},
  camera = new PerspectiveCamera(60, 800 / 600, 0.1, 1000),
  canvas = fakeCanvas(),
  traits = [],
} = {}) {
  const world = createWorld();
  const entity = world.spawn(
    IsCamera,
    ...traits,
    CameraOrbit,
    CameraRef({ camera, canvas }),
    CameraView({ ...view }),
    OrbitRigState({ ...orbit })
  );
  let isDestroyed = false;
  const destroy = () => {
    if (!isDestroyed) world.destroy();
    isDestroyed = true;
  };
  onTestFinished(destroy);

  const step = (frames = 1, dt = 1 / 60, before?: (frame: number) => void) => {
    for (let frame = 1; frame <= frames; frame++) {
      before?.(frame);
      updateTime(world, dt);
      pollCameraInput(world);
      updateCamera(world);
    }
  };
  return {
    world,
    entity,
    camera,
    handle: getCameraHandle(entity),
    step,
    /** For property tests, which would use up Koota's 16 worlds before the test ends. */
    destroy,
    /** Runs `seconds` at `hz`, calling `before` with the time at each frame's end. */
    run: (seconds: number, hz = 60, before?: (time: number) => void) =>
      step(Math.round(seconds * hz), 1 / hz, (frame) => before?.(frame / hz)),
    orbit: () => entity.get(CameraOrbit)!,
    setView: (changes) => setOptions(entity, CameraView, changes),
    setOrbit: (changes) => setOptions(entity, OrbitRigState, changes),
    /** Writes to `PointerInput` by hand. */
    input: (values) => Object.assign(world.get(PointerInput)!, values),
    addShot: (options, ...parts) => world.spawn(CameraShot({ ...options }), ...parts),
  };
}

export function expectNear(actual, expected, tolerance = 0.001) {
  const toVector = (v) => (Array.isArray(v) ? new Vector3(...v) : new Vector3().copy(v));
  const [got, wanted] = [toVector(actual), toVector(expected)];
  expect(
    got.distanceTo(wanted),
    `[${got.toArray()}] against [${wanted.toArray()}]`
  ).toBeLessThanOrEqual(tolerance);
}

/** Collects `console.warn` messages until the test ends. */
export function captureWarnings() {
  const warnings: string[] = [];
  const spy = vi.spyOn(console, 'warn').mockImplementation((message) => {
    if (String(message).startsWith('koota-camera')) warnings.push(message);
  });
  onTestFinished(() => spy.mockRestore());
  return warnings;
}
