import { useFrame } from '@react-three/fiber';
import {
  CameraRenderer,
  CameraShot,
  ChaseRig,
  ElasticRig,
  FirstPersonRig,
  FollowRig,
  GuideRig,
  OrbitRig,
  useCameraHandle,
  useCameraStatus,
  VirtualCamera,
  type CameraHandle,
} from 'koota-camera';
import { Component, createRef, Profiler, useRef, type ReactNode } from 'react';
import { Object3D, PerspectiveCamera, Vector3, type Group } from 'three';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LINEAR } from '../core/shots/support';
import { renderCanvas } from '../support/canvas';
import { expectNear } from '../support/scene';

describe.each([false, true])('StrictMode %s', (strict) => {
  it.each([
    ['OrbitRig', <OrbitRig theta={0} phi={Math.PI / 2} radius={2} />, [1, 0, 2]],
    ['FirstPersonRig', <FirstPersonRig eyeHeight={2} />, [1, 2, 0]],
    ['ChaseRig', <ChaseRig offset={[0, 1, 4]} />, [5, 1, 0]],
    ['FollowRig', <FollowRig offset={{ x: 0, y: 1, z: 4 }} />, [1, 1, 4]],
    ['ElasticRig', <ElasticRig preset="stiff" />, [1, 0, 10]],
    ['GuideRig', <GuideRig />, [1, 0, 0]],
  ])('<%s> places the camera in the first frame', async (_, rig, position) => {
    const target = new Object3D().translateX(1).rotateY(Math.PI / 2);
    const { step, camera } = await renderCanvas(
      <CameraRenderer target={target}>
        <VirtualCamera blend={{ duration: 0 }}>{rig}</VirtualCamera>
      </CameraRenderer>,
      { strict }
    );
    step();
    expectNear(camera.position, position, 1e-9);
  });

  it.each(['before', 'inside', 'after'])(
    'a shot mounted %s the view joins it, and leaves nothing',
    async (place) => {
      const view = createRef<CameraHandle>();
      const shot = createRef<CameraHandle>();
      const onBlendStart = vi.fn();
      const tree = (hasShot: boolean) => {
        const at = (where: string) =>
          hasShot &&
          where === place && (
            <VirtualCamera ref={shot} name="side" target={[3, 0, 0]}>
              <FollowRig />
            </VirtualCamera>
          );
        return (
          <>
            {at('before')}
            <CameraRenderer ref={view} onBlendStart={onBlendStart}>
              {at('inside')}
            </CameraRenderer>
            {at('after')}
          </>
        );
      };
      const { step, camera, render } = await renderCanvas(tree(true), { strict });
      step();
      expectNear(camera.position, [3, 0, 10], 0);
      expect(onBlendStart).not.toHaveBeenCalled();
      const { world } = view.current!;
      expect([...world.query(CameraShot)]).toEqual([shot.current!.entity]);
      await render(tree(false));
      step(36);
      expect(onBlendStart.mock.calls).toEqual([[{ from: 'side', to: 'main' }]]);
      expect([world.query(CameraShot).length, shot.current]).toEqual([0, null]);
      expect(camera.position.length()).toBeCloseTo(20, 9);
    }
  );

  it('an aim shot takes the heading and the drags, and hands the heading back on unmount', async () => {
    const view = createRef<CameraHandle>();
    const tree = (isAiming: boolean) => (
      <CameraRenderer ref={view} theta={1} halfLife={0}>
        {isAiming && (
          <VirtualCamera fov={40}>
            <OrbitRig radius={2} halfLife={0} inheritHeading />
          </VirtualCamera>
        )}
      </CameraRenderer>
    );
    const { step, camera, render, mouse } = await renderCanvas(tree(false), { strict });
    step();
    await render(tree(true));
    step(40);
    mouse.drag(400, 300, 100, 0);
    step();
    expect(camera).toMatchObject({ fov: 40 });
    expect(camera.position.length()).toBeCloseTo(2, 9);
    await render(tree(false));
    step(40);
    expect(view.current!.yaw).toBeCloseTo(0.5, 9);
    expect(camera.position.length()).toBeCloseTo(20, 9);
  });
});

it('a shot joins the view that it names, even one that mounts later or anew', async () => {
  const map = new PerspectiveCamera();
  const tree = (key?: string) => (
    <>
      <VirtualCamera view="map" target={[0, 50, 0]}>
        <FollowRig />
      </VirtualCamera>
      <CameraRenderer />
      {key && <CameraRenderer key={key} name="map" camera={map} makeDefault={false} />}
    </>
  );
  const { step, camera, render } = await renderCanvas(tree());
  for (const key of ['first', 'second']) {
    map.position.set(0, 0, 0);
    await render(tree(key));
    step();
    expectNear(map.position, [0, 50, 10], 0);
    expect(camera.position.length()).toBeCloseTo(20, 9);
  }
});

it('one rig may take another’s place, and a changed prop applies', async () => {
  const tree = (rig: ReactNode) => (
    <CameraRenderer>
      <VirtualCamera blend={{ duration: 0 }}>{rig}</VirtualCamera>
    </CameraRenderer>
  );
  const { step, camera, render } = await renderCanvas(tree(null));
  for (const [rig, position] of [
    [<OrbitRig theta={0} phi={Math.PI / 2} />, [0, 0, 20]],
    [<ChaseRig offset={[1, 1, 1]} />, [1, 1, 1]],
    [<ChaseRig />, [0, 2, 8]],
    [<OrbitRig theta={0} phi={Math.PI / 2} radius={7} />, [0, 0, 7]],
  ] as const) {
    await render(tree(rig));
    step();
    expectNear(camera.position, position, 1e-9);
  }
});

it('a re-render with inline props undoes no look, and attaches no behavior again', async () => {
  const view = createRef<CameraHandle>();
  const onAttach = vi.fn();
  const tree = (y: number) => (
    <CameraRenderer ref={view}>
      <VirtualCamera
        position={[0, 0, 0]}
        behaviors={{ lift: { onAttach, update: (_ctx, pose) => void pose.position.setY(y) } }}
      >
        <FirstPersonRig yaw={1} />
      </VirtualCamera>
    </CameraRenderer>
  );
  const { step, camera, render, mouse } = await renderCanvas(tree(1));
  step();
  mouse.drag(400, 300, 100, 0);
  step();
  await render(tree(2));
  step();
  expect([view.current!.yaw, camera.position.y]).toEqual([expect.closeTo(0.7, 9), 2]);
  expect(onAttach).toHaveBeenCalledOnce();
});

it('hooks find a shot by name and follow a blend, with no render in its frames', async () => {
  const seen: string[] = [];
  let handle: CameraHandle | null = null;
  function Hud() {
    handle = useCameraHandle('far');
    const text = useCameraStatus(({ liveShot, isBlending }) => `${liveShot} ${isBlending}`);
    if (text !== seen.at(-1)) seen.push(text);
    return null;
  }
  const hud = <Hud />;
  const onRender = vi.fn();
  const tree = (hasShot: boolean) => (
    <Profiler id="all" onRender={onRender}>
      {hud}
      <CameraRenderer blend={LINEAR}>{hasShot && <VirtualCamera name="far" />}</CameraRenderer>
    </Profiler>
  );
  const { step, render } = await renderCanvas(tree(false));
  step();
  await render(tree(true));
  expect(handle!.entity.get(CameraShot)!.name).toBe('far');
  step();
  onRender.mockClear();
  step(58);
  expect(onRender).not.toHaveBeenCalled();
  step();
  expect(seen).toEqual(['main false', 'far true', 'far false']);
  await render(tree(false));
  expect(handle).toBe(null);
});

it('a shot reads a target that a later useFrame moves, in the same frame, from its first', async () => {
  function Scene({ active }: { active: boolean }) {
    const car = useRef<Group>(null!);
    return (
      <>
        <CameraRenderer blend={{ duration: 0 }}>
          <VirtualCamera active={active} target={car}>
            <ChaseRig />
          </VirtualCamera>
        </CameraRenderer>
        <Car ref={car} />
      </>
    );
  }
  function Car({ ref }: { ref: { current: Group } }) {
    useFrame(() => void ref.current.translateX(1));
    return <group ref={ref} />;
  }
  const { step, camera, render } = await renderCanvas(<Scene active={false} />);
  step(3);
  await render(<Scene active />);
  expect([4, 5].map(() => (step(), camera.position.x))).toEqual([4, 5]);
});

it('on demand, a blend and a spring ask for frames until they rest', async () => {
  const target = new Vector3();
  const tree = (active: boolean) => (
    <CameraRenderer blend={LINEAR} target={target}>
      <VirtualCamera active={active}>
        <ElasticRig preset="stiff" />
      </VirtualCamera>
    </CameraRenderer>
  );
  const { step, state, render, camera } = await renderCanvas(tree(false));
  const invalidate = vi.fn();
  state().set({ invalidate });
  /** Runs frames for as long as each asks for another. */
  const countFrames = () => {
    let frames = 0;
    for (; invalidate.mock.calls.length > 0 && frames < 1000; frames++) {
      invalidate.mockClear();
      step();
    }
    return frames;
  };
  step(3);
  invalidate.mockClear();
  await render(tree(true));
  expect(countFrames()).toBe(61);
  target.x = 1;
  invalidate();
  expect(countFrames()).toBeLessThan(120);
  expectNear(camera.position, [1, 0, 10], 0);
});

describe('an error boundary', () => {
  class Boundary extends Component<{ children: ReactNode; onError(message: string): void }> {
    override state = { hasFailed: false };
    static getDerivedStateFromError = () => ({ hasFailed: true });
    override componentDidCatch = (error: Error) => this.props.onError(error.message);
    override render = () => (this.state.hasFailed ? null : this.props.children);
  }

  it.each([
    [
      'has two rigs, <ChaseRig> and <OrbitRig>',
      <VirtualCamera>
        <ChaseRig />
        <OrbitRig />
      </VirtualCamera>,
    ],
    [
      'has two rigs, <FollowRig> and <FollowRig>',
      <VirtualCamera>
        <FollowRig />
        <FollowRig />
      </VirtualCamera>,
    ],
    ['Put each in a <VirtualCamera>', <ChaseRig />],
    ['<VirtualCamera> fov is 0', <VirtualCamera fov={0} />],
    [
      '<OrbitRig> halfLife is -0.2',
      <VirtualCamera>
        <OrbitRig halfLife={-0.2} />
      </VirtualCamera>,
    ],
  ])('catches "%s", and the view goes on', async (message, children) => {
    // R3F also reports what a boundary has caught.
    const quiet = (event: Event) => event.preventDefault();
    const spy = vi.spyOn(console, 'error').mockImplementation(() => {});
    window.addEventListener('error', quiet);
    onTestFinished(() => (spy.mockRestore(), window.removeEventListener('error', quiet)));
    const onError = vi.fn();
    const { step, camera } = await renderCanvas(
      <CameraRenderer>
        <Boundary onError={onError}>{children}</Boundary>
      </CameraRenderer>
    );
    step();
    expect(onError).toHaveBeenCalledWith(expect.stringContaining(message));
    expect(camera.position.length()).toBeCloseTo(20, 9);
  });
});

it.each(['inside', 'beside'])(
  'many named shots %s a view come and go with work that does not grow',
  async (place) => {
    const selector = vi.fn(() => 0);
    const Hud = () => (useCameraStatus(selector), null);
    const hud = <Hud />;
    const tree = (count: number) => {
      const shots = Array.from({ length: count }, (_, i) => (
        <VirtualCamera key={i} name={`shot ${i}`} target={[i, 0, 0]}>
          <FollowRig />
        </VirtualCamera>
      ));
      return (
        <>
          {hud}
          <CameraRenderer>{place === 'inside' && shots}</CameraRenderer>
          {place === 'beside' && shots}
        </>
      );
    };
    const { step, camera, render } = await renderCanvas(tree(0));
    selector.mockClear();
    await render(tree(500));
    step();
    expect(camera.position.x).toBe(499);
    await render(tree(0));
    // Every subscriber hears every notice, so one notice for each shot would be quadratic.
    expect(selector.mock.calls.length).toBeLessThan(10);
  }
);
