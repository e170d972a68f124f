import { createWorld, Or, trait, type Entity } from 'koota';
import { useQuery, useTrait, WorldProvider } from 'koota/react';
import {
  CameraOrbit,
  CameraOutput,
  CameraRenderer,
  FollowRig,
  IsCamera,
  IsLive,
  OrbitRigState,
  VirtualCamera,
  type CameraHandle,
} from 'koota-camera';
import { act, createRef } from 'react';
import { Vector3 } from 'three';
import { describe, expect, it, onTestFinished } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { expectNear } from '../support/scene';
import { sphericalOf } from '../support/seen';

const FRONT = { halfLife: 0, theta: 0, phi: Math.PI / 2, radius: 10 };

function ownWorld() {
  const world = createWorld();
  onTestFinished(() => world.destroy());
  return world;
}

/** Mounts a view, and beside it a component that calls `useValue` and keeps each result. */
async function renderReader<Value>(useValue: (view: Entity) => Value) {
  const world = ownWorld();
  const ref = createRef<CameraHandle>();
  const values: Value[] = [];
  function Reader() {
    values.push(useValue(ref.current!.entity));
    return null;
  }
  const tree = (isReading: boolean, hasShot = false) => (
    <WorldProvider world={world}>
      <CameraRenderer ref={ref} {...FRONT}>
        {hasShot && <VirtualCamera />}
      </CameraRenderer>
      {isReading && <Reader />}
    </WorldProvider>
  );
  const app = await renderCanvas(tree(false));
  app.step();
  await app.render(tree(true));
  return { app, values, view: ref.current!.entity, addShot: () => app.render(tree(true, true)) };
}

describe('Koota’s hooks', () => {
  it('useTrait follows the orbit, with no render at rest', async () => {
    const { app, values } = await renderReader(function useTheta(view) {
      return useTrait(view, CameraOrbit)!.theta;
    });
    app.mouse.drag(100, 100, 100, 0);
    app.step();
    expect(values.at(-1)).toBeCloseTo(-0.5, 9);
    values.length = 0;
    app.step(10);
    expect(values).toEqual([]);
  });

  it('useTrait follows the output, with no render at rest', async () => {
    const { app, values } = await renderReader(function useDistance(view) {
      return useTrait(view, CameraOutput)!.focusDistance;
    });
    // 10 e^0.1, then 10 e^0.2.
    for (const distance of [11.0517, 12.214]) {
      app.wheel(100);
      app.step();
      expect(values.at(-1)).toBeCloseTo(distance, 3);
    }
    values.length = 0;
    app.step(10);
    expect(values).toEqual([]);
  });

  it('useQuery follows the live shot', async () => {
    const { app, values, view, addShot } = await renderReader(function useLive() {
      return [...useQuery(IsLive)];
    });
    expect(values.at(-1)).toEqual([view]);
    await addShot();
    app.step();
    expect(values.at(-1)).toHaveLength(1);
    expect(values.at(-1)).not.toContain(view);
  });
});

it('an option written through Koota lasts through a render with the same props', async () => {
  const world = ownWorld();
  const app = await renderCanvas(<CameraRenderer world={world} {...FRONT} />);
  app.step();
  world.query(OrbitRigState).updateEach(([orbit]) => void (orbit.radius = 15));
  await app.render(<CameraRenderer world={world} {...FRONT} />);
  app.step();
  expectNear(app.camera.position, [0, 0, 15]);
});

describe.each([false, true])('with StrictMode %s', (strict) => {
  const tree = (world, ref, hasShot: boolean) => (
    <CameraRenderer world={world} ref={ref} {...FRONT} blend={{ duration: 0 }}>
      <VirtualCamera active={hasShot} target={[1, 0, 0]}>
        <FollowRig offset={[0, 3, 4]} />
      </VirtualCamera>
    </CameraRenderer>
  );

  async function expectAlive(app, world, ref) {
    app.step();
    app.mouse.drag(100, 100, 100, 0);
    app.step();
    expect(sphericalOf(app.camera).theta).toBeCloseTo(-0.5, 9);
    expect([...world.query(IsCamera)]).toEqual([ref.current.entity]);
    expect(app.state().controls).toBe(ref.current);

    await app.render(tree(world, ref, true));
    app.step();
    expectNear(app.camera.position, [1, 3, 4]);
  }

  it('a new world that has a destroyed one’s id works', async () => {
    let world = createWorld();
    onTestFinished(() => world.destroy());
    const { id } = world;
    const ref = createRef<CameraHandle>();
    const app = await renderCanvas(tree(world, ref, false), { strict });
    app.step();
    await act(async () => {
      world.destroy();
      world = createWorld();
    });
    expect(world.id).toBe(id);
    await app.render(tree(world, ref, false));
    await expectAlive(app, world, ref);
  });

  it('a view whose entity is destroyed comes back, with its shots', async () => {
    const world = ownWorld();
    const ref = createRef<CameraHandle>();
    const app = await renderCanvas(tree(world, ref, false), { strict });
    app.step();
    await act(async () => ref.current!.entity.destroy());
    await expectAlive(app, world, ref);
  });
});

it('Or finds traits from before and after a view mounts', async () => {
  const [Enemy, Boss, Health] = [trait(), trait(), trait({ points: 3 })];
  const world = ownWorld();
  const enemy = world.spawn(Enemy, Health);
  const app = await renderCanvas(<CameraRenderer world={world} />);
  app.step();
  const boss = world.spawn(Boss);
  expect([...world.query(Or(Enemy, Boss))]).toEqual([enemy, boss]);
});

it('a render with inline behaviors gives a smoothed shot no jolt', async () => {
  const target = new Vector3();
  const tree = () => (
    <CameraRenderer>
      <VirtualCamera
        target={target}
        positionHalfLife={0.1}
        behaviors={{ lift: { update: (_ctx, pose) => void (pose.position.y += 1) } }}
      >
        <FollowRig />
      </VirtualCamera>
    </CameraRenderer>
  );
  const app = await renderCanvas(tree());
  function travel() {
    const before = app.camera.position.x;
    target.x += 0.5;
    app.step();
    return app.camera.position.x - before;
  }
  // After 30 half-lives the camera keeps the target's pace: 30 units a second, or 0.5 a frame.
  for (let frame = 0; frame < 180; frame++) travel();
  expect(travel()).toBeCloseTo(0.5, 6);
  await app.render(tree());
  expect(travel()).toBeCloseTo(0.5, 6);
  expect(travel()).toBeCloseTo(0.5, 6);
});
