import { AutoFit, CameraRenderer, setHome, zoomBy, type CameraHandle } from 'koota-camera';
import { act, createRef } from 'react';
import { describe, expect, it } from 'vitest';
import { modelOf, NOW, reachWithin, verticesOf } from '../core/viewer/support';
import { renderCanvas } from '../support/canvas';
import { expectNear } from '../support/scene';

async function mount(viewProps = {}, fitProps = {}) {
  const ref = createRef<CameraHandle>();
  const page = (models, more = {}) => (
    <>
      <CameraRenderer ref={ref} preset="viewer" {...viewProps} {...more}>
        <AutoFit {...fitProps} />
      </CameraRenderer>
      {models.map((model) => (
        <primitive key={model.id} object={model} />
      ))}
    </>
  );
  const app = await renderCanvas(page([]), { strict: true });
  app.step(3);
  return {
    app,
    handle: ref.current!,
    async show(models, more = {}) {
      await app.render(page(models, more));
      app.step();
    },
    async resize(width: number, height: number) {
      app.canvas.getBoundingClientRect = () => ({ left: 0, top: 0, width, height }) as DOMRect;
      await act(async () => app.state().setSize(width, height));
      app.step();
    },
    reach: (model, insets = {}) => {
      const { width, height } = app.state().size;
      return reachWithin(verticesOf(model), app.camera, insets, width, height);
    },
  };
}

describe.each([false, true])('<AutoFit> (orthographic: %s)', (orthographic) => {
  it.each([0.001, 1, 100_000])('frames a late model of %d units through a resize', async (size) => {
    const { app, handle, show, resize, reach } = await mount({ orthographic });
    const model = modelOf(size);
    await show([model]);
    expect(reach(model)).toBeCloseTo(0.8, 5);
    await resize(360, 800);
    expect(reach(model)).toBeCloseTo(0.8, 5);

    handle.rotateTo(2, 1, NOW);
    zoomBy(handle, 3, NOW);
    app.step();
    handle.reset();
    app.step(300);
    expect(reach(model)).toBeCloseTo(0.8, 5);
  });

  it("keeps the user's angle and relative zoom for another model, and another shape", async () => {
    const { app, handle, show, resize, reach } = await mount({ orthographic });
    const [small, large] = [modelOf(0.01), modelOf(5000)];
    await show([small]);
    handle.rotateTo(2, 1, NOW);
    zoomBy(handle, 0.5, NOW);
    app.step();
    const [seen, turn] = [reach(small), app.camera.quaternion.clone()];
    await show([large]);
    expect(reach(large)).toBeCloseTo(seen, 5);
    await resize(360, 800);
    await resize(800, 600);
    expect(reach(large)).toBeCloseTo(seen, 5);
    expect(app.camera.quaternion.angleTo(turn)).toBeLessThan(1e-6);
  });

  it('stays tight in the free part as a panel opens', async () => {
    const { app, show, reach } = await mount({ orthographic });
    const [model, insets] = [modelOf(2), { right: 500 }];
    await show([model]);
    await show([model], { insets });
    app.step(90);
    expect(reach(model, insets)).toBeCloseTo(0.8, 5);
  });

  const TIMINGS = [NOW, {}, { duration: 0.2 }, { duration: 1 }];

  it.each(TIMINGS)(
    'a fit and a reset land true as a panel opens and shuts (%j)',
    async (timing) => {
      const { app, handle, show, reach } = await mount({ orthographic });
      const [model, part, insets] = [modelOf(2), modelOf(0.5), { right: 500 }];
      await show([model]);
      await show([model], { insets });
      handle.rotateTo(2, 1, timing);
      handle.fit(part, timing);
      app.step(200);
      expect(reach(part, insets)).toBeCloseTo(0.8, 4);

      await show([model], { insets: {} });
      handle.reset(timing);
      app.step(200);
      expect(reach(model)).toBeCloseTo(0.8, 4);
      await show([model], { insets });
      app.step(200);
      expect(reach(model, insets)).toBeCloseTo(0.8, 4);
    }
  );

  it('a reset lands true, with no last jump, if the phone turns on its way', async () => {
    const { app, handle, show, resize, reach } = await mount({ orthographic });
    const model = modelOf(2);
    await show([model]);
    handle.rotateTo(2, 2.2, NOW);
    zoomBy(handle, 0.5, NOW);
    app.step();
    const result = handle.reset({ duration: 1 });
    app.step(20);
    await resize(360, 800);
    app.step(38);
    expect(reach(model)).toBeCloseTo(0.8, 2);
    app.step(5);
    expect(reach(model)).toBeCloseTo(0.8, 5);
    expect(await result).toBe('arrived');
  });
});

describe('<AutoFit>', () => {
  it('stays still for a marker inside the model, and eases for a part that sticks out', async () => {
    const { app, show } = await mount();
    const [model, marker, part] = [modelOf(2), modelOf(0.1), modelOf(1)];
    marker.position.copy(model.position);
    part.position.copy(model.position).x += 1;
    await show([model]);
    const place = app.camera.position.clone();
    await show([model, marker]);
    app.step(30);
    expectNear(app.camera.position, place, 1e-9);
    await show([model, marker, part]);
    const first = app.camera.position.distanceTo(place);
    app.step(200);
    expect(first).toBeLessThan(app.camera.position.distanceTo(place) / 3);
  });

  it('waits for a subject that is passed empty, whatever else is in the scene', async () => {
    const subject = createRef<never>();
    const { app, show, reach } = await mount({}, { subject, by: 'vertices', padding: 0.2 });
    const [place, model] = [app.camera.position.clone(), modelOf(2)];
    await show([modelOf(90)]);
    expectNear(app.camera.position, place, 1e-9);
    subject.current = model as never;
    app.step();
    expect(reach(model)).toBeCloseTo(0.6, 5);
  });

  it("leaves the app's own home its angle through a resize", async () => {
    const { app, handle, show, resize } = await mount();
    await show([modelOf(2)]);
    handle.rotateTo(2, 1, NOW);
    setHome(handle);
    await resize(360, 800);
    const place = app.camera.position.clone();
    handle.rotateTo(0, 0.5, NOW);
    handle.reset(NOW);
    app.step();
    expectNear(app.camera.position, place, 1e-9);
  });
});
