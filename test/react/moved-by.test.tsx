import {
  CameraRenderer,
  useCameraStatus,
  type CameraHandle,
  type CameraRendererProps,
} from 'koota-camera';
import { act, createRef } from 'react';
import { Object3D } from 'three';
import { expect, it } from 'vitest';
import { renderCanvas } from '../support/canvas';

async function watch(props: CameraRendererProps = {}) {
  const seen: unknown[] = [];
  const ref = createRef<CameraHandle>();
  function Watcher() {
    seen.push(useCameraStatus((status) => status.movedBy));
    return null;
  }
  const app = await renderCanvas(
    <CameraRenderer ref={ref} {...props}>
      <Watcher />
    </CameraRenderer>
  );
  app.step();
  const drag = () => act(() => app.mouse.drag(400, 300, 100, 0));
  return { ...app, seen, drag, handle: ref.current!, run: (s: number) => app.step(s * 10, 0.1) };
}

it('a drag is the user’s until its easing ends, however slow, and a move is the app’s', async () => {
  const { seen, drag, run, handle } = await watch({ halfLife: 0.5 });
  drag();
  run(10);
  expect(seen).toEqual([null, 'user', null]);
  drag();
  run(0.2);
  void handle.dollyTo(10, { duration: 0.5 });
  run(10);
  expect(seen.slice(3)).toEqual(['user', 'app', null]);
});

it('autoRotate is the app’s, before a drag and after it', async () => {
  const { seen, drag, run } = await watch({ autoRotate: true, halfLife: 0.5 });
  run(1);
  drag();
  run(3);
  expect(seen).toEqual([null, 'app', 'user', 'app']);
});

it('following a target is the app’s', async () => {
  const target = new Object3D();
  const { seen, drag, run } = await watch({ target });
  drag();
  run(0.1);
  target.position.x = 1;
  run(0.1);
  expect(seen).toEqual([null, 'user', 'app']);
});

it('Home is the user’s', async () => {
  const { seen, drag, run, keys, canvas } = await watch({ label: 'Chair' });
  drag();
  run(3);
  canvas.focus();
  keys.down('Home');
  run(3);
  expect(seen).toEqual([null, 'user', null, 'user', null]);
});
