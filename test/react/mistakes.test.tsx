import { createWorld } from 'koota';
import {
  CameraCollision,
  CameraConfiner,
  CameraOrbit,
  CameraRef,
  CameraRenderer,
  CameraShot,
  ChaseRig,
  emitImpulse,
  IsCamera,
  OrbitRig,
  OrbitRigState,
  panBy,
  rotateBy,
  ScreenComposer,
  ShotSequence,
  updateCamera,
  updateTime,
  VirtualCamera,
  zoomBy,
  type CameraHandle,
} from 'koota-camera';
import { createRef, Suspense, type ReactNode } from 'react';
import { PerspectiveCamera, Sphere, Vector3 } from 'three';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { expectNear } from '../support/scene';
import { Model } from '../support/suspense';

let warnings: string[];
beforeEach(() => {
  warnings = [];
  vi.spyOn(console, 'warn').mockImplementation((text) => {
    if (text.startsWith('koota-camera')) warnings.push(text);
  });
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** What the compiler would refuse, as a JavaScript app might write it. */
const wrong = (value: unknown) => value as never;
const view = (props: object) => <CameraRenderer {...props} />;
const inView = (children: ReactNode) => <CameraRenderer>{children}</CameraRenderer>;
const shot = (props: object, children?: ReactNode) =>
  inView(<VirtualCamera {...props}>{children}</VirtualCamera>);
const both = (first: ReactNode, second: ReactNode) => (
  <>
    {first}
    {second}
  </>
);

/** Renders twice in StrictMode, with a second of frames after each. */
async function run(scene: () => ReactNode) {
  const app = await renderCanvas(scene(), { strict: true });
  app.step(10, 0.1);
  await app.render(scene());
  app.step(10, 0.1);
}

it.each<[RegExp, () => ReactNode]>([
  [/<CameraRenderer> has no "raduis". Did you mean radius\?/, () => view({ raduis: 5 })],
  [/"minDistance".* use radiusMin/, () => view({ minDistance: 5 })],
  [/"enableRotate".* use enableOrbit/, () => view({ enableRotate: false })],
  [/"position".*startFromCamera/, () => view({ position: [1, 2, 3] })],
  [/Use colliders on <CameraCollision>/, () => view({ colliderMeshes: [] })],
  [/<VirtualCamera> has no "radius". It belongs on .*<OrbitRig>/, () => shot({ radius: 5 })],
  [
    /<OrbitRig> has no "fov".*<VirtualCamera>/,
    () => shot({}, <OrbitRig {...{ fov: 9 }} zoom={1} />),
  ],
  [/blend has no "duraton". Did you mean duration/, () => view({ blend: { duraton: 1 } })],
  [/blends\[0\] has no "form". Did you mean from/, () => view({ blends: [{ form: 'a' }] })],
  [/<CameraRenderer> mouseButtons .*"LEFT".* left\?/, () => view({ mouseButtons: { LEFT: 0 } })],
  [/<OrbitRig> touches .* one\?/, () => shot({}, <OrbitRig touches={wrong({ ONE: 0 })} />)],
  [
    /steps\[0\] has no "blnd". Did you mean blend/,
    () => shot({ name: 'a' }, <ShotSequence steps={wrong([{ shot: 'a', hold: 9, blnd: {} }])} />),
  ],
  [/view is "mian".* Did you mean "main"/, () => both(view({}), <VirtualCamera view="mian" />)],
  [/view is "map", but it is inside "main"/, () => shot({ view: 'map' })],
  [
    /Two shots are named "a"/,
    () => inView(both(<VirtualCamera name="a" />, <VirtualCamera name="a" />)),
  ],
  [/Two views drive one camera/, () => both(view({}), view({}))],
  [/<CameraConfiner> .* Pass box or sphere or polygon/, () => inView(<CameraConfiner />)],
  [/<CameraCollision> .* Pass colliders or cast/, () => inView(<CameraCollision />)],
  [/<ScreenComposer> .* Pass target or lookAt/, () => shot({}, <ScreenComposer />)],
  [/<ChaseRig> has no subject/, () => shot({}, <ChaseRig />)],
])('warns once: %s', async (message, scene) => {
  await run(scene);
  expect(warnings).toEqual([expect.stringMatching(message)]);
});

it.each<[string, () => ReactNode]>([
  ['a shape that is still loading', () => inView(<CameraConfiner box={undefined} />)],
  ['a target that is still loading', () => shot({ target: null }, <ChaseRig />)],
  ['an idle shot that waits for the player', () => shot({ active: false }, <ChaseRig />)],
  ['a second view that is paused', () => both(view({}), view({ paused: true }))],
  ['a second view with a viewport', () => both(view({}), view({ viewport: [0, 0, 0.5, 0.5] }))],
  ['a view that is yet to join', () => both(view({ name: 'p1' }), <VirtualCamera view="p2" />)],
])('says nothing of %s', async (_, scene) => {
  await run(scene);
  expect(warnings).toEqual([]);
});

it('says nothing of a fallback’s shot that has the name of the hidden one', async () => {
  const scene = (isLoading: boolean) =>
    inView(
      <Suspense fallback={<VirtualCamera name="a" />}>
        <VirtualCamera name="a" />
        <Model isLoading={isLoading} />
      </Suspense>
    );
  const app = await renderCanvas(scene(false));
  for (const isLoading of [true, false]) {
    await app.render(scene(isLoading));
    app.step(2);
  }
  expect(warnings).toEqual([]);
});

it('warns of a view that never comes, once it has waited', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await renderCanvas(both(view({}), <VirtualCamera view="minimap" />));
  expect(warnings).toEqual([]);
  vi.advanceTimersByTime(5000);
  expect(warnings).toEqual([expect.stringMatching(/"minimap", and no view has that name/)]);
});

it('warns without React too', () => {
  const world = createWorld();
  onTestFinished(() => world.destroy());
  const camera = new PerspectiveCamera();
  const entity = world.spawn(IsCamera, CameraOrbit, CameraRef({ camera }));
  entity.add(OrbitRigState(wrong({ raduis: 5 })));
  entity.set(OrbitRigState, wrong({ maxDistance: 5 }));
  world.spawn(CameraShot({ view: 'mian' }));
  for (let frame = 0; frame < 10; frame++) {
    updateTime(world, 0.1);
    updateCamera(world);
  }
  expect(warnings).toEqual(
    [/mean radius/, /use radiusMax/, /mean "main"/].map((text) => expect.stringMatching(text))
  );
});

describe('the handle', () => {
  async function mount() {
    const ref = createRef<CameraHandle>();
    const app = await renderCanvas(<CameraRenderer ref={ref} theta={0} phi={Math.PI / 2} />);
    app.step();
    return { app, handle: ref.current! };
  }
  const broken = () => {
    throw new Error('Broken.');
  };

  it.each<[RegExp, (handle: CameraHandle) => unknown]>([
    [
      /goal has no "immediate". It belongs in the second argument/,
      (handle) => handle.flyTo(wrong({ position: [0, 0, 9], immediate: true })),
    ],
    [/dollyTo\(\) has no "duraton".* duration/, (one) => one.dollyTo(9, wrong({ duraton: 1 }))],
    [/options is a boolean.*immediate: true/, (handle) => handle.dollyTo(9, wrong(false))],
    [/shake\(\) has no "intensity". Use amplitude/, (one) => one.shake(wrong({ intensity: 1 }))],
    [/An ease threw.*linear/, (handle) => handle.dollyTo(9, { duration: 1, ease: broken })],
    [/An ease gave NaN/, (handle) => handle.dollyTo(9, { duration: 1, ease: () => NaN })],
  ])('warns once: %s', async (message, command) => {
    const { app, handle } = await mount();
    for (let i = 0; i < 2; i++) {
      command(handle);
      app.step(5);
    }
    expect(warnings).toEqual([expect.stringMatching(message)]);
  });

  it.each<[string, (handle: CameraHandle, none: never) => unknown, number[]]>([
    ['dollyTo', (handle, none) => handle.dollyTo(9, none), [0, 0, 9]],
    ['rotateTo', (handle, none) => handle.rotateTo(Math.PI / 2, Math.PI / 2, none), [20, 0, 0]],
    ['zoomTo', (handle, none) => handle.zoomTo(2, none), [0, 0, 20]],
    ['moveTo', (handle, none) => handle.moveTo([1, 0, 0], none), [1, 0, 20]],
    ['flyTo', (handle, none) => handle.flyTo({ position: [9, 0, 0] }, none), [9, 0, 0]],
    ['reset', (handle, none) => handle.reset(none), [0, 0, 20]],
    ['restore', (one, none) => one.restore({ ...one.save(), radius: 7 }, none), [0, 0, 7]],
    ['rotateBy', (handle, none) => rotateBy(handle, Math.PI, 0, none), [0, 0, -20]],
    ['zoomBy', (handle, none) => zoomBy(handle, 2, none), [0, 0, 10]],
    ['panBy', (handle, none) => panBy(handle, 3, 0, none), [3, 0, 20]],
    ['shake', (handle, none) => handle.shake(none), [0, 0, 20]],
  ])('%s takes null for no options', async (_, command, position) => {
    const { app, handle } = await mount();
    command(handle, wrong(null));
    app.step(60, 0.1);
    expectNear(app.camera.position, position);
    expect(warnings).toEqual([]);
  });

  it('fits with null for no options as it does with none', async () => {
    const { app, handle } = await mount();
    const ball = new Sphere(new Vector3(), 3);
    void handle.fit(ball, wrong(null));
    app.step(60, 0.1);
    // A tenth is left at each edge of the 75° lens.
    const halfAngle = Math.atan(0.8 * Math.tan((37.5 * Math.PI) / 180));
    expectNear(app.camera.position, [0, 0, 3 / Math.sin(halfAngle)]);
  });

  it('says nothing of an impulse’s own options', async () => {
    const { handle } = await mount();
    emitImpulse(handle.world, { position: [0, 0, 0], strength: 1, radius: 99, duration: 1 });
    expect(warnings).toEqual([]);
  });

  it.each<[RegExp, (handle: CameraHandle) => unknown]>([
    [/restore\(\) shift is/, (one) => one.restore({ ...one.save(), shift: [1e300, 0, 0] })],
    [/restore\(\) pan is/, (one) => one.restore({ ...one.save(), pan: [0, -1e300, 0] })],
    [/restore\(\) radius is/, (one) => one.restore({ ...one.save(), radius: 1e300 })],
    [/restore\(\) theta is/, (one) => one.restore({ ...one.save(), theta: 1e300 })],
    [
      /restore\(\) model.size is/,
      (one) => one.restore({ ...one.save(), model: { size: 1e308, distance: 1, gap: 1 } }),
    ],
    [/moveTo\(\) point is/, (handle) => handle.moveTo([1e300, 0, 0])],
    [/flyTo\(\) position is/, (handle) => handle.flyTo({ position: [1e300, 0, 0] })],
    [/panBy\(\) right is/, (handle) => panBy(handle, 1e300, 0)],
  ])('refuses a huge value by name, and stays put: %s', async (message, command) => {
    const { app, handle } = await mount();
    expect(() => command(handle)).toThrow(message);
    app.step(5);
    expectNear(app.camera.position, [0, 0, 20]);
  });
});
