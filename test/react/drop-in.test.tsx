import * as drei from '@react-three/drei';
import { AutoFit, VirtualCamera } from 'koota-camera';
import { OrbitControls, type OrbitControlsImpl } from 'koota-camera/drei';
import { Activity, createRef } from 'react';
import { OrthographicCamera } from 'three';
import { expect, it, onTestFinished, vi } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { expectNear } from '../support/scene';

it('takes the kit’s shots as children, even while it is disabled', async () => {
  const scene = (isActive: boolean) => (
    <OrbitControls enabled={!isActive}>
      <VirtualCamera active={isActive} position={[9, 9, 9]} />
    </OrbitControls>
  );
  const app = await renderCanvas(scene(false));
  app.step();
  await app.render(scene(true));
  app.step(60);
  expectNear(app.camera.position, [9, 9, 9]);
  await app.render(scene(false));
  app.step(60);
  expectNear(app.camera.position, [0, 0, 5]);
});

it('is the default controls only if asked, regresses, and returns a dropped prop to its default', async () => {
  const ref = createRef<OrbitControlsImpl>();
  const app = await renderCanvas(<OrbitControls ref={ref} minDistance={8} />);
  expect(app.state().controls).toBeNull();
  expectNear(app.camera.position, [0, 0, 8]);

  await app.render(<OrbitControls ref={ref} makeDefault regress />);
  expect(app.state().controls).toBe(ref.current);
  const regress = vi.spyOn(app.state().performance, 'regress').mockImplementation(() => {});
  ref.current!.dollyIn(0.25);
  expectNear(app.camera.position, [0, 0, 2]);
  expect(regress).toHaveBeenCalled();
});

it('warns once of a prop with no counterpart, and names a bad value', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const ref = createRef<OrbitControlsImpl>();
  const scene = () => <OrbitControls ref={ref} {...{ maxTargetRadius: 3 }} target-y={1} />;
  const app = await renderCanvas(scene());
  await app.render(scene());
  ref.current!.object = new OrthographicCamera();
  app.step(2);
  expect(ref.current!.object).toBe(app.camera);
  expect(warn.mock.calls.flat().filter((text) => /^koota/.test(text))).toEqual([
    'koota-camera: <OrbitControls> has no counterpart to "maxTargetRadius". Use <CameraRenderer panBounds>.',
    'koota-camera: The ref of <OrbitControls> has no counterpart to "object". Pass the camera prop.',
  ]);
  expect(() => (ref.current!.rotateSpeed = NaN)).toThrow('rotateSpeed is NaN. Pass a number.');
});

it('drives the camera that it is given, and takes keys only with keyEvents', async () => {
  const camera = new OrthographicCamera(-400, 400, 300, -300);
  camera.position.z = 10;
  const app = await renderCanvas(<OrbitControls camera={camera} />);
  const press = () => (app.keys.down('ArrowRight'), app.step(200), app.keys.up('ArrowRight'));
  press();
  expectNear(camera.position, [0, 0, 10]);
  await app.render(<OrbitControls camera={camera} keyEvents />);
  press();
  expectNear(camera.position, [7, 0, 10]);
  expectNear(app.camera.position, [0, 0, 5]);
});

it('asks for no frames at rest, and for some after a setting is written', async () => {
  const ref = createRef<OrbitControlsImpl>();
  const app = await renderCanvas(<OrbitControls ref={ref} />);
  app.step(3);
  const invalidate = vi.spyOn(app.state(), 'invalidate');
  app.step(3);
  ref.current!.update();
  expect(invalidate).not.toHaveBeenCalled();
  ref.current!.autoRotate = true;
  expect(invalidate).toHaveBeenCalled();
});

it('follows what <AutoFit> does, in its target', async () => {
  const ref = createRef<OrbitControlsImpl>();
  const app = await renderCanvas(
    <>
      <mesh position={[100, 0, 0]}>
        <boxGeometry />
      </mesh>
      <OrbitControls ref={ref}>
        <AutoFit />
      </OrbitControls>
    </>
  );
  app.step(120);
  expectNear(ref.current!.target, [100, 0, 0]);
  // The front face fills 0.8 of a 75° lens.
  expectNear(app.camera.position, [100, 0, 0.5 + 0.5 / 0.8 / Math.tan((37.5 * Math.PI) / 180)]);
});

it('goes Home to the view that it opened with, and then to that of saveState()', async () => {
  const ref = createRef<OrbitControlsImpl>();
  const app = await renderCanvas(<OrbitControls ref={ref} label="Inn" target={[30, 5, 0]} />);
  const controls = ref.current!;
  function strayAndGoHome() {
    controls.target.set(-7, 0, 0);
    controls.dollyIn(0.5);
    app.step(5);
    controls.domElement!.focus();
    const init = { code: 'Home', key: 'Home', bubbles: true, cancelable: true };
    controls.domElement!.dispatchEvent(new KeyboardEvent('keydown', init));
    app.step(400);
  }
  app.step();
  strayAndGoHome();
  expectNear(controls.target, [30, 5, 0]);
  expectNear(app.camera.position, [0, 0, 5]);

  controls.target.set(1, 2, 3);
  app.camera.position.set(4, 5, 9);
  controls.saveState();
  strayAndGoHome();
  expectNear(controls.target, [1, 2, 3]);
  expectNear(app.camera.position, [4, 5, 9]);
});

it('keeps its orbit when React brings it back while a shot has the camera', async () => {
  const scene = (isActive: boolean, mode: 'visible' | 'hidden' = 'visible') => (
    <Activity mode={mode}>
      <OrbitControls>
        <VirtualCamera active={isActive} position={[9, 9, 9]} />
      </OrbitControls>
    </Activity>
  );
  const app = await renderCanvas(scene(true), { strict: true });
  app.step(5);
  await app.render(scene(true, 'hidden'));
  await app.render(scene(true));
  app.step(5);
  expectNear(app.camera.position, [9, 9, 9]);
  await app.render(scene(false));
  app.step(60);
  expectNear(app.camera.position, [0, 0, 5]);
});

it.each([false, true])(
  'leaves the zoom of the last scene’s camera behind (StrictMode: %s)',
  async (strict) => {
    const Scene = ({ isFlat = false }) => (
      <>
        {isFlat && <drei.OrthographicCamera makeDefault position={[0, 0, 5]} zoom={40} />}
        {!isFlat && <drei.PerspectiveCamera makeDefault position={[3, 6, 8]} />}
        <OrbitControls />
      </>
    );
    const app = await renderCanvas(<Scene key="flat" isFlat />, { strict });
    app.step(5);
    expect(app.camera.zoom).toBe(40);
    await app.render(<Scene key="deep" />);
    app.step(5);
    expect(app.camera.zoom).toBe(1);
    expectNear(app.camera.position, [3, 6, 8]);
  }
);
