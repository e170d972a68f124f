import { useFrame } from '@react-three/fiber';
import { CameraRenderer, PointerInput, type CameraHandle } from 'koota-camera';
import { createRef } from 'react';
import { Object3D, Vector3 } from 'three';
import { expect, it, vi } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { expectNear } from '../support/scene';
import { pixelOf } from '../support/seen';

function EachFrame({ run, priority = 0 }) {
  useFrame(run, priority);
  return null;
}

it.each([
  ['before', 0],
  ['after', 1],
])('keeps a target steady that a useFrame mounted %s it moves, later too', async (_, place) => {
  const target = new Object3D();
  const camera = <CameraRenderer key="camera" target={target} />;
  const mover = <EachFrame key="mover" run={(_, dt) => (target.position.x += 30 * dt)} />;
  const app = await renderCanvas([camera], { strict: true });
  app.step(3);
  await app.render([camera].toSpliced(place, 0, mover));
  for (const dt of [0.008, 0.033, 0.016]) {
    app.step(1, dt);
    expectNear(pixelOf(target.position, app.camera), [400, 300, 0], 1e-6);
  }
  expect(target.position.x).toBeCloseTo(1.71, 6);
  expect(app.gl.draws).toBe(6);
});

it.each([
  ['orbits a still point', {}],
  ['is given priority −1', { target: new Object3D(), updatePriority: -1 }],
])('shows this frame’s camera to an earlier useFrame when it %s', async (_, props) => {
  const seen = new Vector3();
  const app = await renderCanvas([
    <EachFrame key="label" run={({ camera }) => seen.set(1, 2, 3).project(camera)} />,
    <CameraRenderer key="camera" autoRotate {...props} />,
  ]);
  app.step(5);
  expect(seen).toEqual(new Vector3(1, 2, 3).project(app.camera));
});

it('lets every default-priority useFrame see the frame’s deltas and tap, once', async () => {
  const ref = createRef<CameraHandle>();
  const seen: unknown[] = [];
  const read = () => {
    const { deltaX, hasTap } = ref.current!.world.get(PointerInput)!;
    seen.push([deltaX, hasTap]);
  };
  const app = await renderCanvas([
    <CameraRenderer key="camera" ref={ref} />,
    <EachFrame key="game" run={read} />,
  ]);
  app.mouse.drag(100, 100, 3, 0);
  app.step(2);
  expect(seen).toEqual([
    [3, true],
    [0, false],
  ]);
});

it('in demand mode asks for frames during a move only, and does not count the rest', async () => {
  const ref = createRef<CameraHandle>();
  const app = await renderCanvas(<CameraRenderer ref={ref} radius={10} radiusMin={1} />);
  app.step(3);
  // R3F's own loop stays stopped, so that the test decides how long each frame is.
  const invalidate = vi.fn();
  Object.assign(app.state(), { invalidate, frameloop: 'demand' });
  const frame = (dt) => {
    app.state().clock.getDelta = () => dt;
    invalidate.mockClear();
    app.step();
  };
  frame(1 / 60);
  expect(invalidate).not.toHaveBeenCalled();

  void ref.current!.dollyTo(4, { duration: 1, ease: 'linear' });
  expect(invalidate).toHaveBeenCalled();
  frame(5);
  expect(app.camera.position.length()).toBeCloseTo(9.9, 9);
  let frames = 1;
  for (; invalidate.mock.calls.length > 0 && frames < 100; frames++) frame(1 / 60);
  expect(frames).toBe(61);
  expect(app.camera.position.length()).toBeCloseTo(4, 12);
});
