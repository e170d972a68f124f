import {
  CameraOrbit,
  CameraRenderer,
  IsCamera,
  type CameraHandle,
  type CameraRendererProps,
} from 'koota-camera';
import { DebugOrbit, type DebugOrbitProps } from 'koota-camera/debug';
import { createRef } from 'react';
import { Object3D, Spherical, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { renderCanvas } from '../support/canvas';

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 3));

async function open(view: CameraRendererProps = {}, debug: DebugOrbitProps | null = {}) {
  const handle = createRef<CameraHandle>();
  const scene = (viewNow = view, debugNow = debug) => (
    <>
      {debugNow && <DebugOrbit {...debugNow} />}
      <CameraRenderer ref={handle} theta={0} phi={Math.PI / 2} radius={10} {...viewNow} />
    </>
  );
  const canvas = await renderCanvas(scene(), { strict: true });
  canvas.step();
  const orbit = (focus = new Vector3()) => {
    const { theta, phi, radius } = new Spherical().setFromVector3(
      focus.subVectors(canvas.camera.position, focus)
    );
    return [theta, phi, radius];
  };
  return { canvas, scene, orbit, handle: () => handle.current! };
}

it('steps back and takes the pointer, and the view’s own shot keeps the keys', async () => {
  const { canvas, orbit, handle } = await open();
  expect(orbit()).toEqual(near(0.8, 1.05, 28));
  canvas.mouse.drag(400, 300, 100, 0);
  canvas.wheel(100);
  canvas.keys.down('ArrowLeft');
  canvas.step(30);
  canvas.keys.up('ArrowLeft');
  canvas.step(200);
  expect(orbit()).toEqual(near(0.3, 1.05, 28 * Math.exp(0.1)));
  expect(handle().entity.get(CameraOrbit)).toMatchObject({
    theta: expect.closeTo(-0.6),
    radius: 10,
  });
  expect(handle().yaw).toBeCloseTo(-0.6);
});

it.each([
  ['it unmounts', {}, null],
  ['it is disabled', {}, { enabled: false }],
  ['the view opts out', { skipDebugOrbit: true }, {}],
  ['it names another view', {}, { view: 'other' }],
])('gives the picture, lens and pointer back when %s', async (_, view, debug) => {
  const { canvas, scene, orbit, handle } = await open();
  await canvas.render(scene(view, debug));
  canvas.step(1, 0);
  expect(orbit()).toEqual(near(0, Math.PI / 2, 10));
  expect(canvas.camera).toMatchObject({ fov: 75, near: 0.1, far: 1000, zoom: 1 });
  expect(handle().world.query(IsCamera)).toHaveLength(1);
  canvas.mouse.drag(400, 300, 100, 0);
  canvas.step(200);
  expect(orbit()).toEqual(near(-0.5, Math.PI / 2, 10));
});

it('takes over a view that is at rest', async () => {
  const { canvas, scene, orbit } = await open({}, null);
  canvas.step(100);
  await canvas.render(scene({}, {}));
  canvas.step(100);
  canvas.mouse.drag(400, 300, 100, 0);
  canvas.step(200);
  expect(orbit()).toEqual(near(0.3, 1.05, 28));
});

it.each([true, false])('with follow %s', async (follow) => {
  const target = new Object3D();
  const { canvas, orbit } = await open({ target }, { follow });
  target.position.x = 50;
  canvas.step(200);
  expect(orbit(new Vector3(follow ? 50 : 0, 0, 0))).toEqual(near(0.8, 1.05, 28));
});

it('zooms an orthographic view out, and leaves its own zoom as it was', async () => {
  const view = { orthographic: true, zoom: 56 };
  const { canvas, scene } = await open(view);
  expect(canvas.camera.zoom).toBeCloseTo(20);
  canvas.wheel(-100);
  canvas.step(200);
  expect(canvas.camera.zoom).toBeCloseTo(20 * Math.exp(0.1));
  await canvas.render(scene(view, null));
  canvas.step();
  expect(canvas.camera.zoom).toBe(56);
});

it('leaves no entity behind when its view goes first', async () => {
  const { canvas, handle } = await open();
  const { world } = handle();
  await canvas.render(
    <>
      <DebugOrbit />
      {null}
    </>
  );
  expect(world.query(IsCamera)).toHaveLength(0);
});
