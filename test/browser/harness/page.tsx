// Runs in the browser: mounts one fixture or story, and gives tests `window.harness`.
import { _roots, advance, type RootState } from '@react-three/fiber';
import { StrictMode, type ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import * as THREE from 'three';

type Props = Record<string, unknown>;
type Triple = [number, number, number];

/** A component, a story or a story file's default export. */
type StoryLike = ComponentType<Props> & {
  render?: ComponentType<Props>;
  component?: ComponentType<Props>;
  args?: Props;
};

export interface MountOptions {
  /** A module's path from the top of the checkout. */
  file: string;
  /** The export to mount: a story's name, or else the default export, a component. */
  story?: string;
  props?: Props;
  strict?: boolean;
  /** Lets the canvas's own loop draw. Without this its frames run, but paint nothing. */
  draw?: boolean;
}

const root = createRoot(document.getElementById('root')!);
const nextFrame = () => new Promise(requestAnimationFrame);
const stores = () =>
  [...document.querySelectorAll('canvas')].flatMap((canvas) => _roots.get(canvas)?.store ?? []);

let Mounted: ComponentType<Props>;
let props: Props = {};
let strict = false;

/** Software WebGL is slow. A texture may be drawn only once, on mount, so those are let through. */
let drawing: 'all' | 'textures' | 'nothing' = 'textures';

// three.js tells its developer tools of each new renderer, before that can draw a frame.
const devtools = new EventTarget();
Object.assign(window, { __THREE_DEVTOOLS__: devtools });
devtools.addEventListener('observe', (event) => {
  const gl: unknown = (event as CustomEvent).detail;
  if (!(gl instanceof THREE.WebGLRenderer)) return;
  const drawScene = gl.render.bind(gl);
  gl.render = (scene, camera) => {
    if (drawing === 'all' || (drawing === 'textures' && gl.getRenderTarget()))
      drawScene(scene, camera);
    else updateMatrices(scene, camera);
  };
});

async function render() {
  const element = <Mounted {...props} />;
  flushSync(() => root.render(strict ? <StrictMode>{element}</StrictMode> : element));
  await harness.idle();
}

export const harness = {
  THREE,
  /** The fixture's or the story file's exports, set by the page's script. */
  module: {} as Record<string, StoryLike>,
  /** Whatever the fixture passed to `expose`. */
  exposed: {} as Props,

  async mount(options: MountOptions) {
    const { module } = harness;
    const meta = module.default;
    const story = options.story ? module[options.story] : undefined;
    if (options.story && !story) throw new Error(`${options.file} has no story ${options.story}.`);
    Mounted = story ? (story.render ?? meta.render ?? meta.component!) : meta;
    props = { ...(story && meta.args), ...story?.args, ...options.props };
    strict = options.strict ?? false;
    if (options.draw) drawing = 'all';
    await render();
    const isReady = () =>
      stores().length === document.querySelectorAll('canvas').length &&
      stores().every((store) => store.getState().internal.active);
    const deadline = performance.now() + 60_000;
    while (!isReady()) {
      if (performance.now() > deadline) throw new Error('A canvas never became ready.');
      await nextFrame();
    }
    await harness.idle();
  },

  async setProps(changes: Props) {
    props = { ...props, ...changes };
    await render();
  },

  async unmount() {
    flushSync(() => root.render(null));
    await harness.idle();
  },

  /** Waits until pending input events, React renders and effects are through. */
  async idle() {
    await nextFrame();
    await nextFrame();
    await new Promise((resolve) => setTimeout(resolve));
  },

  /** The R3F state of a canvas, counted in document order. */
  state: (canvas = 0): RootState => stores()[canvas].getState(),

  /** Stops every canvas's own loop, so that only `step` makes frames. */
  freeze() {
    for (const store of stores()) {
      const state = store.getState();
      if (state.frameloop !== 'never') state.setFrameloop('never');
      // R3F would still run a frame that was asked for earlier, with a time in milliseconds.
      state.internal.frames = 0;
    }
  },

  /** Runs frames of exactly `dt` seconds. They draw only if asked. */
  step(frames = 1, dt = 1 / 60, draw = false) {
    harness.freeze();
    const before = drawing;
    drawing = draw ? 'all' : 'nothing';
    try {
      for (let frame = 0; frame < frames; frame++) {
        for (const store of stores()) {
          const state = store.getState();
          advance(state.clock.elapsedTime + dt, true, state);
        }
      }
    } finally {
      drawing = before;
    }
  },

  /** The default camera in world space, with its orbit angles about `focus`. */
  camera(focus: Triple = [0, 0, 0], canvas = 0) {
    const { camera } = harness.state(canvas);
    const position = camera.getWorldPosition(new THREE.Vector3());
    const arm = position.clone().sub(new THREE.Vector3(...focus));
    const { theta, phi, radius } = new THREE.Spherical().setFromVector3(arm);
    return {
      position: position.toArray(),
      quaternion: camera.getWorldQuaternion(new THREE.Quaternion()).toArray(),
      direction: camera.getWorldDirection(new THREE.Vector3()).toArray(),
      fov: 'fov' in camera ? camera.fov : null,
      zoom: camera.zoom,
      theta,
      phi,
      radius,
    };
  },

  /** Where the default camera shows a world point, in CSS pixels of the window. */
  project(point: Triple, canvas = 0): [number, number] {
    const { camera, gl } = harness.state(canvas);
    const { x, y } = new THREE.Vector3(...point).project(camera);
    const box = gl.domElement.getBoundingClientRect();
    return [box.left + ((x + 1) / 2) * box.width, box.top + ((1 - y) / 2) * box.height];
  },

  /** Draws a frame of no length and reads the colour at a point of the window, 0 to 255. */
  pixel(x: number, y: number, canvas = 0): Triple {
    harness.step(1, 0, true);
    const { gl } = harness.state(canvas);
    const context = gl.getContext();
    const box = gl.domElement.getBoundingClientRect();
    const column = Math.floor(((x - box.left) / box.width) * context.drawingBufferWidth);
    const row = Math.ceil((1 - (y - box.top) / box.height) * context.drawingBufferHeight) - 1;
    const rgba = new Uint8Array(4);
    context.readPixels(column, row, 1, 1, context.RGBA, context.UNSIGNED_BYTE, rgba);
    return [rgba[0], rgba[1], rgba[2]];
  },
};

/** What `WebGLRenderer.render` does to the scene, without the drawing. */
function updateMatrices(scene: THREE.Object3D, camera: THREE.Camera) {
  if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
  if (camera.parent === null && camera.matrixWorldAutoUpdate) camera.updateMatrixWorld();
}

export type PageHarness = typeof harness;

declare global {
  interface Window {
    harness: PageHarness;
  }
}

window.harness = harness;
