// Every expected value here comes from three.js's own projection of the real camera.
import { AutoFit, CameraRenderer, VirtualCamera, zoomBy, type CameraHandle } from 'koota-camera';
import { createRef } from 'react';
import { Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { modelOf, NOW, reachWithin, verticesOf } from '../core/viewer/support';
import { renderCanvas } from '../support/canvas';
import { expectNear } from '../support/scene';
import { groundAt, pixelOf } from '../support/seen';

async function mount(props = {}, config = {}) {
  const ref = createRef<CameraHandle>();
  const page = (orthographic: boolean) => (
    <CameraRenderer ref={ref} {...{ orthographic, ...props }} />
  );
  const app = await renderCanvas(page('orthographic' in config), { strict: true, ...config });
  app.step(3);
  const camera = () => app.state().camera;
  return {
    ...app,
    camera,
    handle: ref.current!,
    switchTo: (orthographic: boolean) => app.render(page(orthographic)),
    /** The point of the focus plane that is drawn at a pixel. */
    pointAt: (x: number, y: number) =>
      new Vector3(
        x / 400 - 1,
        1 - y / 300,
        ref.current!.focus.clone().project(camera()).z
      ).unproject(camera()),
  };
}

const CORNERS = [
  [0, 0, 0],
  [800, 600, 0],
  [800, 0, 0],
];

describe.each([0, 0.3])('a switch of projection over %d s', (projectionDuration) => {
  const shot = <VirtualCamera position={[3, 4, 12]} lookAt={[0, 1, 0]} fov={30} />;
  it.each([
    ['an orbit', {}, {}],
    ['a given fov and insets', { fov: 30, insets: { left: 250, top: 40 } }, {}],
    ['smoothing', { lensHalfLife: 0.3, positionHalfLife: 0.3 }, {}],
    ['a shot with no orbit', { children: shot }, {}],
    ['an orthographic canvas', {}, { orthographic: true, camera: { zoom: 0.5 } }],
  ])('moves no point of the focus plane, there or back, for %s', async (_, props, config) => {
    const app = await mount({ projectionDuration, ...props }, config);
    const points = CORNERS.map(([x, y]) => app.pointAt(x, y));
    const starts = 'orthographic' in config;
    for (const orthographic of [!starts, starts]) {
      await app.switchTo(orthographic);
      expect('isOrthographicCamera' in app.camera()).toBe(orthographic);
      for (let frame = 0; frame < 25; frame++) {
        app.step();
        points.forEach((point, i) => expectNear(pixelOf(point, app.camera()), CORNERS[i], 0.01));
      }
    }
  });
});

it('a zoom made while orthographic is kept, and reset() still frames the model', async () => {
  const model = modelOf(0.01);
  const app = await mount({ children: <AutoFit subject={model} /> });
  await app.switchTo(true);
  zoomBy(app.handle, 50, NOW);
  app.step();
  const point = app.pointAt(0, 0);
  await app.switchTo(false);
  app.step();
  expectNear(pixelOf(point, app.camera()), [0, 0, 0], 0.01);
  app.handle.reset(NOW);
  app.step();
  expect(reachWithin(verticesOf(model), app.camera())).toBeCloseTo(0.8, 5);
});

it('a morph moves the other points gradually, even if it is turned back', async () => {
  const app = await mount({ projectionDuration: 0.5 });
  const point = app.pointAt(700, 100).lerp(app.camera().position, 0.1);
  point.addScaledVector(app.camera().position, 0.2);
  const path = [pixelOf(point, app.camera())];
  for (const [orthographic, frames] of [
    [true, 15],
    [false, 10],
    [true, 35],
  ] as const) {
    await app.switchTo(orthographic);
    for (let frame = 0; frame < frames; frame++) {
      app.step();
      path.push(pixelOf(point, app.camera()));
      expect(Math.abs(point.clone().project(app.camera()).z)).toBeLessThan(1);
    }
  }
  const whole = path[0].distanceTo(path.at(-1)!);
  expect(whole).toBeGreaterThan(100);
  expect(Math.max(...path.slice(1).map((at, i) => at.distanceTo(path[i])))).toBeLessThan(
    whole / 12
  );
  const plain = app.camera().clone();
  plain.updateProjectionMatrix();
  expect(app.camera().projectionMatrix).toEqual(plain.projectionMatrix);
});

it('a turn that sets off with the switch arrives', async () => {
  const app = await mount();
  const turn = app.handle.rotateTo(0, 0.2, { duration: 0.2 });
  await app.switchTo(true);
  app.step(20);
  expect(await turn).toBe('arrived');
});

it('a zoom that is given holds', async () => {
  const app = await mount({ zoom: 3 });
  await app.switchTo(true);
  app.step();
  expect(app.camera().zoom).toBe(3);
});

it('a very wide orthographic view has all its ground between the clip planes', async () => {
  const app = await renderCanvas(<CameraRenderer orthographic zoom={0.05} phi={1.3} />);
  app.step(2);
  for (const y of [0, 600]) {
    expect(Math.abs(groundAt(0, y, app.camera).project(app.camera).z)).toBeLessThan(1);
  }
});

it("a viewport's render draws in the kit's place, and only its own view", async () => {
  const page = (render) => (
    <>
      <CameraRenderer viewport={[0, 0, 0.25, 1]} render={render} />
      <CameraRenderer viewport={[0.25, 0, 0.75, 1]} />
    </>
  );
  const [first, second] = [vi.fn(), vi.fn()];
  const app = await renderCanvas(page(first));
  await app.render(page(second));
  app.step();
  expect([app.gl.draws, first.mock.calls.length, second.mock.calls.length]).toEqual([1, 0, 1]);
  const [gl, scene, camera] = second.mock.calls[0];
  expect([gl === app.gl, scene === app.state().scene, camera.aspect]).toEqual([true, true, 1 / 3]);
  await app.render(page(undefined));
  app.step();
  expect(app.gl.draws).toBe(3);
});
