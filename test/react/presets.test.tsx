import { CameraRenderer, IsSnapBack, OrbitRigState, type CameraHandle } from 'koota-camera';
import { createRef } from 'react';
import { expect, it } from 'vitest';
import { renderCanvas } from '../support/canvas';

it('props win over a preset, and one that is dropped or undefined falls back to it', async () => {
  const ref = createRef<CameraHandle>();
  const app = await renderCanvas(
    <CameraRenderer ref={ref} preset="viewer" panMode="ground" zoomToCursor={undefined} />,
    { camera: { position: [0, -0.3, 0.4] } }
  );
  app.step();
  const { entity } = ref.current!;
  expect(app.camera.position.y).toBeCloseTo(-0.3, 9);
  expect(entity.get(OrbitRigState)).toMatchObject({ panMode: 'ground', zoomToCursor: true });
  expect(entity.has(IsSnapBack)).toBe(false);

  await app.render(<CameraRenderer ref={ref} preset="viewer" />);
  expect(entity.get(OrbitRigState)!.panMode).toBe('screen');

  await app.render(<CameraRenderer ref={ref} />);
  expect(entity.get(OrbitRigState)).toMatchObject({ panMode: 'ground', zoomToCursor: false });
  expect(entity.has(IsSnapBack)).toBe(true);
});
