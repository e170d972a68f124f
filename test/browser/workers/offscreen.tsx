// Runs in a worker: follows a box on a real OffscreenCanvas, and reports where the camera went.
import { advance, createRoot, extend, type RootStore } from '@react-three/fiber';
import { CameraRenderer, type CameraHandle } from 'koota-camera';
import { Group, Object3D } from 'three';

const warnings: string[] = [];
console.warn = (message) => void warnings.push(String(message));
extend({ Group });

/** What @react-three/offscreen puts in the place of a page. */
function fakePage(canvas: OffscreenCanvas) {
  const ignore = () => {};
  Object.assign(self, { window: canvas, document: {} });
  Object.assign(canvas, {
    style: { touchAction: 'none' },
    ownerDocument: canvas,
    documentElement: canvas,
    getBoundingClientRect: () => ({ left: 0, top: 0, width: 40, height: 30 }),
    setAttribute: ignore,
    addEventListener: ignore,
    removeEventListener: ignore,
  });
}

async function run(canvas: OffscreenCanvas, hasFakePage: boolean) {
  if (hasFakePage) fakePage(canvas);
  const root = createRoot(canvas);
  await root.configure({
    frameloop: 'never',
    size: { left: 0, top: 0, width: 40, height: 30 },
    dpr: 1,
  });
  const target = new Object3D();
  let store!: RootStore;
  const handle = await new Promise<CameraHandle>((resolve) => {
    store = root.render(
      <CameraRenderer
        ref={(made) => void (made && resolve(made))}
        target={target}
        theta={0}
        phi={Math.PI / 2}
        radius={10}
      />
    );
  });
  const settle = () => {
    for (let i = 0; i < 100; i++)
      advance(store.getState().clock.elapsedTime + 0.1, true, store.getState());
    return store.getState().camera.position.toArray();
  };
  settle();
  target.position.x = 3;
  const followed = settle();
  void handle.dollyTo(5);
  const moved = settle();
  return { followed, moved, warnings: warnings.filter((text) => text.startsWith('koota-camera')) };
}

self.onmessage = ({ data }) =>
  run(data.canvas, data.hasFakePage).then(postMessage, (error) =>
    postMessage({ error: error.stack })
  );
