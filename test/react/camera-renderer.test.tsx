import { renderHook } from '@testing-library/react';
import { createWorld, universe } from 'koota';
import { WorldProvider } from 'koota/react';
import {
  CameraOrbit,
  CameraRef,
  CameraRenderer,
  IsCamera,
  IsSnapBack,
  pollCameraInput,
  updateCamera,
  updateTime,
  useCameraHandle,
  useCameraStatus,
  type CameraHandle,
} from 'koota-camera';
import { act, Component, createRef, Suspense, use, useState, type ReactNode } from 'react';
import { OrthographicCamera, PerspectiveCamera } from 'three';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { expectNear } from '../support/scene';
import { sphericalOf } from '../support/seen';

function ownWorld() {
  const world = createWorld();
  onTestFinished(() => world.destroy());
  return world;
}

describe('its entity', () => {
  it('has the four traits, in the provider’s world, and goes on unmount', async () => {
    const world = ownWorld();
    const ref = createRef<CameraHandle>();
    const app = await renderCanvas(
      <WorldProvider world={world}>
        <CameraRenderer ref={ref} />
      </WorldProvider>
    );
    expect([...world.query(IsCamera, CameraOrbit, IsSnapBack, CameraRef)]).toEqual([
      ref.current!.entity,
    ]);
    expect(app.state().controls).toBe(ref.current);
    await app.render(null);
    expect([world.query(IsCamera).length, app.state().controls]).toEqual([0, null]);
  });

  it('is one, and turns the same, over 20 StrictMode mounts that leave no world', async () => {
    const ref = createRef<CameraHandle>();
    const app = await renderCanvas(<CameraRenderer />, { strict: true });
    const worlds = universe.worlds.filter(Boolean).length;
    for (let mount = 0; mount < 20; mount++) {
      await app.render(null);
      await app.render(<CameraRenderer ref={ref} halfLife={0} theta={0} />);
      app.mouse.drag(100, 100, 50, 0);
      app.step();
      expect(sphericalOf(app.camera).theta).toBeCloseTo(-0.25, 9);
      expect(ref.current!.world.query(IsCamera)).toHaveLength(1);
    }
    expect(universe.worlds.filter(Boolean)).toHaveLength(worlds);
  });

  it('keeps the user’s turn while a sibling suspends', async () => {
    let load;
    const model = new Promise((resolve) => (load = resolve));
    const Model = () => (use(model), null);
    const scene = (hasModel) => (
      <Suspense>
        <CameraRenderer halfLife={0} theta={0} />
        {hasModel && <Model />}
      </Suspense>
    );
    const app = await renderCanvas(scene(false));
    app.mouse.drag(100, 100, 50, 0);
    app.step();
    await app.render(scene(true));
    await act(async () => load());
    app.step();
    expect(sphericalOf(app.camera).theta).toBeCloseTo(-0.25, 9);
  });

  it('comes back after world.reset()', async () => {
    const world = ownWorld();
    const app = await renderCanvas(<CameraRenderer world={world} halfLife={0} theta={0} />);
    await act(async () => world.reset());
    app.mouse.drag(100, 100, 50, 0);
    app.step();
    expect(sphericalOf(app.camera).theta).toBeCloseTo(-0.25, 9);
  });
});

describe('its props', () => {
  it('may be inline, with an onChange that sets state, and a drag never breaks', async () => {
    function App() {
      const [, setCount] = useState(0);
      return (
        <CameraRenderer
          center={[0, 0, 0]}
          theta={0}
          halfLife={0}
          snapBack={false}
          panSensitivity={0.05}
          mouseButtons={{ middle: 'zoom' }}
          onChange={() => setCount((count) => count + 1)}
        />
      );
    }
    const app = await renderCanvas(<App />);
    for (const x of [5, 10]) {
      app.mouse.down(400, 300, { shiftKey: true });
      for (let move = 1; move <= 10; move++) {
        app.mouse.move(400 - 10 * move, 300, { shiftKey: true });
        app.step();
      }
      app.mouse.up(300, 300);
      app.step(30);
      expect(app.camera.position.x).toBeCloseTo(x, 9);
    }
  });

  it('ease there when they change, and otherwise leave what the user did', async () => {
    const app = await renderCanvas(<CameraRenderer theta={0} radius={20} halfLife={0.25} />);
    app.mouse.drag(100, 100, 50, 0);
    app.step(400);
    await app.render(<CameraRenderer theta={0} radius={10} halfLife={0.25} />);
    app.step(15);
    expect(sphericalOf(app.camera).radius).toBeCloseTo(15, 9);
    expect(sphericalOf(app.camera).theta).toBeCloseTo(-0.25, 9);
  });

  it('follow a new default camera, or the one given', async () => {
    const app = await renderCanvas(<CameraRenderer radius={7} />);
    app.step(5);
    const [flat, own] = [new OrthographicCamera(), new PerspectiveCamera()];
    await act(async () => app.state().set({ camera: flat }));
    app.step();
    await app.render(<CameraRenderer radius={7} camera={own} />);
    app.step();
    expectNear(flat.position, [3.5, 7 * Math.SQRT1_2, 3.5]);
    expectNear(own.position, flat.position);
  });

  it('with autoUpdate off leave the systems to the app', async () => {
    const world = ownWorld();
    const app = await renderCanvas(<CameraRenderer world={world} autoUpdate={false} />);
    app.step(2);
    expectNear(app.camera.position, [0, 0, 5]);
    updateTime(world, 1 / 60);
    pollCameraInput(world);
    updateCamera(world);
    expect(app.camera.position.length()).toBeCloseTo(20, 9);
  });

  it.each([
    [{ halfLife: -0.2 }, '<CameraRenderer> halfLife is -0.2. Pass 0 or more seconds'],
    [{ radiusMin: 9, radiusMax: 3 }, '<CameraRenderer> radiusMin is 9'],
    [{ updatePriority: 1 }, '<CameraRenderer> updatePriority is 1'],
    [{ camera: { current: null } }, 'not a ref'],
    [{ target: 'player' }, '<CameraRenderer> target is "player"'],
  ])('%j throws, naming the component', async (props, message) => {
    const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => quiet.mockRestore());
    const caught = vi.fn();
    class Boundary extends Component<{ children: ReactNode }> {
      state = { hasFailed: false };
      static getDerivedStateFromError = () => ({ hasFailed: true });
      componentDidCatch = (error) => caught(error.message);
      render = () => !this.state.hasFailed && this.props.children;
    }
    await renderCanvas(
      <Boundary>
        <CameraRenderer {...props} />
      </Boundary>
    );
    expect(caught).toHaveBeenCalledWith(expect.stringContaining(message));
  });
});

describe('the hooks, outside the canvas', () => {
  it('find the handle by name once it mounts, and lose it on unmount', async () => {
    const ref = createRef<CameraHandle>();
    const { result } = renderHook(() => [useCameraHandle('side'), useCameraHandle('other')]);
    const app = await renderCanvas(<CameraRenderer ref={ref} name="side" />);
    expect(result.current[0]).toBe(ref.current);
    expect(result.current[1]).toBe(null);
    await app.render(null);
    expect(result.current[0]).toBe(null);
  });

  it('render once for each change of status, not once a frame', async () => {
    const app = await renderCanvas(<CameraRenderer />);
    app.step();
    const seen: string[] = [];
    renderHook(() => {
      const status = useCameraStatus(({ isDragging, isMoving }) => ({ isDragging, isMoving }));
      seen.push(`${status.isDragging} ${status.isMoving}`);
    });
    act(() => void app.mouse.down(100, 100));
    app.mouse.move(150, 100);
    app.step(20);
    act(() => void app.mouse.up(150, 100));
    app.step(200);
    expect(seen).toEqual(['false false', 'true false', 'true true', 'false true', 'false false']);
  });
});
