import type { RootState, RootStore } from '@react-three/fiber';
import type { Camera, Mesh, MeshBasicMaterial, Scene, WebGLRenderer } from 'three';

export interface Watcher {
  /** True once each canvas in the page has its scene. */
  isReady(): boolean;
  /** The R3F state of each canvas. */
  states(): RootState[];
  /** The world matrix and the magnification of the camera that drew last. */
  lastCamera(): number[];
  /** Adds to the next `look` something that a user would notice. */
  note(text: string): void;
  /** All that a user could now see or notice, apart from the code panel. */
  look(): string;
  /** Runs a frame through WebGL. True if that drew anything, through a camera that is whole. */
  draws(): Promise<boolean>;
}

/** Runs in the page. Sums up each picture from its camera and scene, as software WebGL is slow. */
export function installWatcher() {
  let scenes: Scene[] = [];
  let pictures: number[] = [];
  let shown = '';
  let notes = '';
  let isDrawing = false;
  let isWhole = true;
  let drawCalls = 0;
  let last: Camera;

  function sumUp(scene: Scene, camera: Camera): number {
    let sum = 0;
    let weight = 0;
    const add = (n: number) => void (sum += (n || 0) * Math.sin(++weight));
    const lens = [...camera.matrixWorld.elements, ...camera.projectionMatrix.elements];
    isWhole &&= lens.every(Number.isFinite);
    lens.forEach(add);
    scene.traverseVisible((object) => {
      const { geometry, material } = object as Mesh;
      if (!geometry || !object.layers.test(camera.layers)) return;
      object.matrixWorld.elements.forEach(add);
      add(Math.min(geometry.drawRange.count, geometry.attributes.position?.count));
      add((material as MeshBasicMaterial).opacity);
      add((material as MeshBasicMaterial).color?.r);
    });
    return sum;
  }

  function watch(gl: WebGLRenderer) {
    const render = gl.render.bind(gl);
    gl.render = (scene, camera) => {
      scene.updateMatrixWorld();
      camera.updateMatrixWorld();
      last = camera;
      pictures.push(sumUp(scene as Scene, camera));
      if (isDrawing) render(scene, camera);
    };
  }

  // three.js tells its developer tools of each new renderer and scene.
  const devtools = new EventTarget();
  Object.assign(window, { __THREE_DEVTOOLS__: devtools });
  devtools.addEventListener('observe', (event) => {
    const { detail } = event as CustomEvent;
    if (detail.isWebGLRenderer) watch(detail);
    if (detail.isScene) scenes.push(detail);
  });
  for (const name of ['drawArrays', 'drawElements', 'drawElementsInstanced'] as const) {
    WebGL2RenderingContext.prototype[name] = () => void drawCalls++;
  }

  const stateOf = (scene: Scene) =>
    (scene as { __r3f?: { root: RootStore } }).__r3f?.root.getState();
  function states() {
    scenes = scenes.filter((scene) => stateOf(scene)?.gl?.domElement.isConnected !== false);
    return scenes.flatMap((scene) => stateOf(scene) ?? []);
  }

  window.watcher = {
    states,
    lastCamera: () => [...last.matrixWorld.elements, last.projectionMatrix.elements[5]],
    isReady() {
      const canvases = [...document.querySelectorAll('canvas[data-engine]')];
      const hasScene = (canvas: Element) =>
        states().some(({ gl, internal }) => gl.domElement === canvas && internal.active);
      const hasContent = states().some(({ scene }) => scene.children.length > 0);
      return canvases.length > 0 && canvases.every(hasScene) && hasContent;
    },
    note: (text) => void (notes += text),
    look() {
      // A canvas that draws on demand still shows its last picture.
      if (pictures.length > 0) shown = pictures.map((sum) => sum.toFixed(6)).join();
      const page = [...document.querySelectorAll('.tune > :not(.tune-panel)')];
      const seen = [shown, notes, ...page.map(({ textContent }) => textContent)].join('|');
      pictures = [];
      notes = '';
      return seen;
    },
    async draws() {
      [isDrawing, isWhole, drawCalls] = [true, true, 0];
      states().forEach(({ invalidate }) => invalidate());
      await window.clock.tick();
      isDrawing = false;
      return drawCalls > 0 && isWhole && !document.querySelector('.sb-show-errordisplay');
    },
  };
}

declare global {
  interface Window {
    watcher: Watcher;
  }
}
