import { createPortal } from '@react-three/fiber';
import { CameraRenderer, type CameraHandle, CameraRef, VirtualCamera } from 'koota-camera';
import { createRef, Suspense, use } from 'react';
import { PerspectiveCamera, Scene, type Camera, type Vector4 } from 'three';
import { expect, it } from 'vitest';
import { renderCanvas } from '../support/canvas';

const LEFT = [0, 0, 0.5, 1] as const;
const RIGHT = [0.5, 0, 0.5, 1] as const;

function viewRef() {
  const ref = createRef<CameraHandle>();
  return [ref, () => ref.current!.entity.get(CameraRef)!.camera!] as const;
}

it.each([
  [{ viewport: [0, 0, 0, 1] }, /viewport is \[0, 0, 0, 1\]\. Pass \[x, y, width, height\]/],
  [{ layers: 32 }, /<CameraRenderer> layers is 32\. Pass a layer from 0 to 31/],
  [{ layers: [0, 1.5] }, /layers is \[0, 1\.5\]/],
  [{ orthographic: 'yes' }, /orthographic is "yes"\. Pass true or false/],
])('refuses %j', async (props, message) => {
  await expect(renderCanvas(<CameraRenderer {...(props as object)} />)).rejects.toThrow(message);
});

it('refuses a viewport in a portal with a scene of its own', async () => {
  const portal = createPortal(<CameraRenderer viewport={LEFT} />, new Scene());
  await expect(renderCanvas(portal)).rejects.toThrow(/viewport .* Leave it out in a <View>/);
});

it('makes a camera with the canvas’s lens, not a live shot’s, and leaves the defaults alone', async () => {
  const [ref, camera] = viewRef();
  const main = (
    <CameraRenderer makeDefault={false}>
      <VirtualCamera fov={10} far={20} />
    </CameraRenderer>
  );
  const canvas = await renderCanvas(
    <>
      {main}
      {null}
    </>,
    { camera: { fov: 40, near: 2, far: 5000 } } as object
  );
  const base = canvas.camera;
  canvas.step();
  await canvas.render(
    <>
      {main}
      <CameraRenderer ref={ref} viewport={LEFT} />
    </>
  );
  canvas.step();
  expect(camera()).toMatchObject({ fov: expect.closeTo(40, 9), near: 2, far: 5000, aspect: 2 / 3 });
  expect(canvas.state()).toMatchObject({ controls: null });
  expect(canvas.camera).toBe(base);
});

it('shapes a given camera to its viewport, unless it is manual', async () => {
  const given = new PerspectiveCamera();
  const manual = Object.assign(new PerspectiveCamera(50, 3), { manual: true });
  await renderCanvas(
    <>
      <CameraRenderer camera={given} viewport={LEFT} />
      <CameraRenderer camera={manual} viewport={RIGHT} />
    </>
  );
  expect([given.aspect, manual.aspect]).toEqual([2 / 3, 3]);
});

it('gives a camera the whole canvas’s shape again when its viewport goes', async () => {
  const given = new PerspectiveCamera();
  const canvas = await renderCanvas(<CameraRenderer camera={given} viewport={LEFT} />);
  await canvas.render(<CameraRenderer camera={given} />);
  expect(given.aspect).toBe(4 / 3);
});

it('lends the canvas an orthographic camera, and gives the old one back', async () => {
  const canvas = await renderCanvas(null, { strict: true });
  const base = canvas.camera;
  await canvas.render(<CameraRenderer orthographic zoom={30} layers={2} />);
  canvas.step();
  expect(canvas.camera).toMatchObject({
    isOrthographicCamera: true,
    right: 400,
    top: 300,
    zoom: 30,
  });
  expect([canvas.camera.layers.mask, canvas.state().raycaster.layers.mask]).toEqual([4, 4]);
  await canvas.render(null);
  expect(canvas.camera).toBe(base);
  expect(canvas.state().raycaster.layers.mask).toBe(1);
});

it('draws each view once in its place, and shadows again only for other layers', async () => {
  const canvas = await renderCanvas(
    <>
      <CameraRenderer viewport={[0.75, 0, 0.25, 0.5]} order={1} layers={[0, 1]} />
      <CameraRenderer viewport={LEFT} />
      <CameraRenderer viewport={RIGHT} />
    </>
  );
  const draws: unknown[] = [];
  let box: number[];
  Object.assign(canvas.gl, {
    setViewport: (given: Vector4) => (box = given.toArray()),
    render: (_: Scene, camera: Camera) =>
      draws.push([box, camera.layers.mask, canvas.gl.shadowMap.autoUpdate]),
  });
  canvas.step();
  expect(draws).toEqual([
    [[0, 0, 400, 600], 1, true],
    [[400, 0, 400, 600], 1, false],
    [[600, 300, 200, 300], 3, true],
  ]);
  expect([box!, canvas.gl.shadowMap.autoUpdate]).toEqual([[0, 0, 800, 600], true]);
});

it('keeps its camera while a sibling suspends', async () => {
  const [ref, camera] = viewRef();
  const Loading = ({ until }: { until: Promise<void> | null }) => void (until && use(until));
  const scene = (until: Promise<void> | null) => (
    <Suspense>
      <CameraRenderer ref={ref} viewport={LEFT} />
      <Loading until={until} />
    </Suspense>
  );
  const canvas = await renderCanvas(scene(null));
  const before = camera();
  await canvas.render(scene(new Promise(() => {})));
  await canvas.render(scene(null));
  expect(camera()).toBe(before);
});

it('never hands the default controls back to a view that has gone', async () => {
  const views = (...names: string[]) =>
    names.map((name) => <CameraRenderer key={name} name={name} />);
  const canvas = await renderCanvas(views('a', 'b'));
  await canvas.render(views('b'));
  await canvas.render(views());
  expect(canvas.state().controls).toBeNull();
});
