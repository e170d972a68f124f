import {
  CameraRenderer,
  FpsControls,
  FreeControls,
  TopDownControls,
  VirtualCamera,
} from 'koota-camera';
import { Object3D } from 'three';
import { expect, it, onTestFinished, vi } from 'vitest';
import { renderCanvas } from '../../support/canvas';
import { holder } from '../../support/controls';
import { captureWarnings, expectNear } from '../../support/scene';

async function mount(children, options = {}) {
  const app = await renderCanvas(children, options);
  app.step(2);
  return { ...app, hold: holder({ ...app, run: (seconds) => app.step(seconds * 60) }) };
}

it.each([
  [FreeControls, [0, 0, -5]],
  [FpsControls, [0, 0, -5]],
  [TopDownControls, [0, 5, 0]],
])(
  'under StrictMode, and mounted before the view, controls move once (%#)',
  async (Controls, end) => {
    const subject = new Object3D();
    const app = await mount(
      <>
        <Controls subject={subject} />
        <CameraRenderer />
      </>,
      { strict: true }
    );
    app.hold('KeyW');
    await app.render(<CameraRenderer />);
    app.hold('KeyW');
    expectNear(subject.position, end, 1e-9);
  }
);

it('a render with inline props undoes nothing, and new bindings apply', async () => {
  const scene = (key: string) => (
    <CameraRenderer>
      <VirtualCamera position={[0, 0, 10]}>
        <FreeControls bindings={{ forward: [key] }} />
      </VirtualCamera>
    </CameraRenderer>
  );
  const app = await mount(scene('KeyI'));
  app.hold('KeyI');
  await app.render(scene('KeyO'));
  app.hold('KeyI');
  app.hold('KeyO', 0.5);
  expectNear(app.camera.position, [0, 0, 2.5], 1e-9);
});

it('a null subject is one that has yet to mount, so the camera is left alone', async () => {
  const app = await mount(
    <CameraRenderer>
      <FreeControls subject={null} />
    </CameraRenderer>
  );
  const start = app.camera.position.clone();
  app.hold('KeyW');
  expectNear(app.camera.position, start, 0);
});

it('two players share a keyboard in split screen', async () => {
  const players = [new Object3D(), new Object3D()];
  const app = await mount(
    ['KeyW', 'KeyI'].map((key, i) => (
      <CameraRenderer key={key} viewport={[i / 2, 0, 0.5, 1]}>
        <FpsControls subject={players[i]} bindings={{ forward: [key] }} />
      </CameraRenderer>
    ))
  );
  app.hold(['KeyW', 'KeyI']);
  app.hold('KeyI');
  expect(players.map(({ position }) => Math.round(position.z * 1e6) / 1e6)).toEqual([-5, -10]);
});

it('of two canvases, only the one last pressed takes the keys', async () => {
  const subjects = [new Object3D(), new Object3D()];
  const scene = (subject) => (
    <CameraRenderer enableKeys={false}>
      <FpsControls subject={subject} />
    </CameraRenderer>
  );
  const first = await mount(scene(subjects[0]));
  const second = await mount(scene(subjects[1]));
  second.mouse.drag(100, 100, 0, 0);
  second.keys.down('KeyW');
  first.step(60);
  second.step(60);
  expectNear(subjects[0].position, [0, 0, 0], 0);
  expectNear(subjects[1].position, [0, 0, -5], 1e-9);
});

it('controls with no view say so', async () => {
  const warnings = captureWarnings();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await mount(<FpsControls subject={new Object3D()} />);
  await mount(
    <CameraRenderer>
      <FreeControls />
    </CameraRenderer>
  );
  vi.advanceTimersByTime(5000);
  expect(warnings).toEqual([expect.stringContaining('<FpsControls> gets its input from a view')]);
});
