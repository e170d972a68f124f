import { PerspectiveCamera } from '@react-three/drei';
import {
  CameraCollision,
  CameraRenderer,
  ChaseRig,
  FirstPersonRig,
  FreeControls,
  IsCamera,
  OrbitRig,
  ShotSequence,
  VirtualCamera,
  type CameraHandle,
  type SequenceHandle,
} from 'koota-camera';
import { CameraShot, CameraView, OrbitRigState, setOptions } from 'koota-camera/core';
import { Activity, createRef, Suspense, useState, type ReactNode } from 'react';
import type { Object3D } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { expectNear } from '../support/scene';
import { sphericalOf } from '../support/seen';
import { Model } from '../support/suspense';

const CUT = { duration: 0 };
const LEVEL = { theta: 0, phi: Math.PI / 2, halfLife: 0 };

const Tab = ({ isShown, children }: { isShown: boolean; children: ReactNode }) => (
  <Activity mode={isShown ? 'visible' : 'hidden'}>{children}</Activity>
);

describe.each([false, true])('with StrictMode %s', (strict) => {
  /** A canvas that shows `scene(…)`; `show` renders it again and runs a few frames. */
  async function mount<Args extends unknown[]>(
    scene: (...args: Args) => ReactNode,
    ...first: NoInfer<Args>
  ) {
    const app = await renderCanvas(scene(...first), { strict });
    app.step(2);
    return Object.assign(app, {
      async show(...args: Args) {
        await app.render(scene(...args));
        app.step(2);
      },
      turn() {
        app.mouse.drag(500, 100, 100, 0);
        app.step(2);
      },
      seen: () => sphericalOf(app.camera),
    });
  }

  describe('Suspense', () => {
    it('swaps rigs in the change that suspends a sibling', async () => {
      const shot = createRef<CameraHandle>();
      const scene = (isChase: boolean, isLoading: boolean) => (
        <Suspense>
          <CameraRenderer blend={CUT} target={[0, 0, 0]}>
            <VirtualCamera ref={shot}>{isChase ? <ChaseRig /> : <OrbitRig />}</VirtualCamera>
          </CameraRenderer>
          <Model isLoading={isLoading} />
        </Suspense>
      );
      const app = await mount(scene, false, false);
      await app.show(true, true);
      await app.show(true, false);
      expect(shot.current!.getState().perspectiveId).toBe('chase');
    });

    it('gives a shot the fallback’s rig, and then its own back as it was', async () => {
      const scene = (isLoading: boolean) => (
        <CameraRenderer blend={CUT}>
          <VirtualCamera>
            <Suspense fallback={<OrbitRig {...LEVEL} radius={40} />}>
              <OrbitRig {...LEVEL} radius={10} />
              <Model isLoading={isLoading} />
            </Suspense>
          </VirtualCamera>
        </CameraRenderer>
      );
      const app = await mount(scene, false);
      app.turn();
      await app.show(true);
      expectNear(app.camera.position, [0, 0, 40]);
      await app.show(false);
      expectNear(app.camera.position, [10 * Math.sin(-0.5), 0, 10 * Math.cos(-0.5)]);
    });

    const wall = (ref) => (
      <mesh ref={ref} position={[0, 0, 3.5]}>
        <boxGeometry args={[20, 20, 1]} />
      </mesh>
    );
    const guarded = (colliders) => (
      <CameraRenderer {...LEVEL} radius={10}>
        <CameraCollision colliders={colliders} />
      </CameraRenderer>
    );
    const level = createRef<Object3D>();
    function InState({ isLoading }) {
      const [object, setObject] = useState<Object3D | null>(null);
      return (
        <>
          {guarded(object)}
          <Suspense>
            {wall(setObject)}
            <Model isLoading={isLoading} />
          </Suspense>
        </>
      );
    }

    it.each<[string, (isLoading: boolean) => ReactNode]>([
      [
        'a ref in the same boundary',
        (isLoading) => (
          <Suspense>
            {guarded(level)}
            {wall(level)}
            <Model isLoading={isLoading} />
          </Suspense>
        ),
      ],
      [
        'a listed ref, deep in a boundary of its own',
        (isLoading) => (
          <>
            {guarded([level])}
            <Suspense>
              <group>{wall(level)}</group>
              <Model isLoading={isLoading} />
            </Suspense>
          </>
        ),
      ],
      ['kept in state', (isLoading) => <InState isLoading={isLoading} />],
    ])('keeps a wall that is %s', async (_, scene) => {
      const app = await mount(scene, false);
      const { z } = app.camera.position;
      expect(z).toBeLessThan(3);
      await app.show(true);
      app.step(120);
      expect(app.camera.position.z).toBeCloseTo(z, 6);
      await app.show(false);
      expect(app.camera.position.z).toBeCloseTo(z, 6);
    });

    it('lets go of a wall that unmounts while it is hidden', async () => {
      const scene = (hasLevel: boolean, isLoading: boolean) => (
        <>
          {guarded(level)}
          {hasLevel && (
            <Suspense>
              {wall(level)}
              <Model isLoading={isLoading} />
            </Suspense>
          )}
        </>
      );
      const app = await mount(scene, true, false);
      await app.show(true, true);
      await app.show(false, true);
      app.step(100, 0.1);
      expect(app.camera.position.z).toBeCloseTo(10, 3);
    });

    it.each([false, true])(
      'hands the camera to a fallback’s view and back (orthographic: %s)',
      async (orthographic) => {
        const view = createRef<CameraHandle>();
        const scene = (isLoading: boolean) => (
          <Suspense fallback={<CameraRenderer {...LEVEL} radius={40} fov={20} zoom={5} />}>
            <CameraRenderer ref={view} {...LEVEL} radius={10} orthographic={orthographic} />
            <Model isLoading={isLoading} />
          </Suspense>
        );
        const app = await mount(scene, false);
        const handle = view.current!;
        void handle.zoomTo(2, { immediate: true });
        app.turn();
        await app.show(true);
        expectNear(app.camera.position, [0, 0, 40]);
        app.turn();
        app.turn();
        expect(app.seen().theta).toBeCloseTo(-1, 9);
        await app.show(false);
        expectNear(app.camera.position, [10 * Math.sin(-0.5), 0, 10 * Math.cos(-0.5)]);
        expect(app.camera).toMatchObject(orthographic ? { zoom: 2 } : { zoom: 2, fov: 75 });
        // StrictMode runs every effect again in a tree that is shown again.
        expect(view.current === handle).toBe(!strict);
        expect(app.state().controls === view.current).toBe(true);
        app.turn();
        expect(app.seen().theta).toBeCloseTo(-1, 9);
      }
    );

    it('shows a view whose key changed while it was suspended', async () => {
      const scene = (radius: number, isLoading: boolean) => (
        <Suspense>
          <CameraRenderer key={radius} {...LEVEL} radius={radius} fov={radius} />
          <Model isLoading={isLoading} />
        </Suspense>
      );
      const app = await mount(scene, 40, false);
      await app.show(10, true);
      await app.show(10, false);
      expectNear(app.camera.position, [0, 0, 10]);
      expect(app.camera).toMatchObject({ fov: 10 });
      await app.render(null);
      expect(app.camera).toMatchObject({ fov: 75 });
    });
  });

  describe('Activity', () => {
    it('keeps the orbit, its shift and its home, and leaves nothing while hidden', async () => {
      const view = createRef<CameraHandle>();
      const scene = (isShown: boolean) => (
        <Tab isShown={isShown}>
          <CameraRenderer ref={view} {...LEVEL} radius={10} />
        </Tab>
      );
      const app = await mount(scene, true);
      const { world } = view.current!;
      void view.current!.flyTo({ position: [1, 2, 5], target: [1, 2, 3] });
      app.turn();
      const left = app.camera.position.toArray();
      await app.show(false);
      expect([world.query(IsCamera).length, app.state().controls]).toEqual([0, null]);
      app.turn();
      await app.show(true);
      expectNear(app.camera.position, left);
      void view.current!.reset();
      app.step(2);
      expectNear(app.camera.position, [0, 0, 10]);
    });

    it('keeps options written to its entities, until a prop or the key changes', async () => {
      const view = createRef<CameraHandle>();
      const shot = createRef<CameraHandle>();
      const scene = (isShown: boolean, fov = 50, key = 0) => (
        <Tab isShown={isShown}>
          <CameraRenderer key={key} ref={view} {...LEVEL} radius={10} fov={fov} blend={CUT}>
            <VirtualCamera ref={shot} active={false} position={[7, 8, 9]} />
          </CameraRenderer>
        </Tab>
      );
      const app = await mount(scene, true);
      const fov = () => (app.camera as { fov: number }).fov;
      async function hideAndShow(fov?: number) {
        app.step(2);
        await app.show(false, fov);
        await app.show(true, fov);
      }
      setOptions(view.current!.entity, OrbitRigState, { radius: 6, offset: [0, 2, 0] });
      setOptions(view.current!.entity, CameraView, { fov: 30 });
      await hideAndShow();
      await hideAndShow();
      expectNear([...app.camera.position, fov()], [0, 2, 6, 30]);

      // The prop's own value is a change too.
      setOptions(view.current!.entity, OrbitRigState, { radius: 10 });
      await hideAndShow(60);
      expectNear([...app.camera.position, fov()], [0, 2, 10, 60]);

      setOptions(shot.current!.entity, CameraShot, { active: true });
      await hideAndShow(60);
      expectNear(app.camera.position, [7, 8, 9]);
      await app.show(true, 60, 1);
      expectNear(app.camera.position, [0, 0, 10]);
    });

    it('obeys a prop that changed while it was hidden, and keeps the rest', async () => {
      const scene = (isShown: boolean, radius: number) => (
        <Tab isShown={isShown}>
          <CameraRenderer {...LEVEL} radius={radius} />
        </Tab>
      );
      const app = await mount(scene, true, 10);
      app.turn();
      await app.show(false, 30);
      await app.show(true, 30);
      expectNear(app.camera.position, [30 * Math.sin(-0.5), 0, 30 * Math.cos(-0.5)]);
    });

    it.each([
      ['views', (children) => children, (props) => <CameraRenderer {...props} />],
      [
        'rigs',
        (children) => (
          <CameraRenderer blend={CUT}>
            <VirtualCamera>{children}</VirtualCamera>
          </CameraRenderer>
        ),
        (props) => <OrbitRig {...props} />,
      ],
    ])('switches between two %s, each with its own orbit', async (_, around, orbit) => {
      const scene = (tab: number) =>
        around(
          [10, 20].map((radius, i) => (
            <Tab key={i} isShown={tab === i}>
              {orbit({ ...LEVEL, radius })}
            </Tab>
          ))
        );
      const app = await mount(scene, 0);
      app.turn();
      await app.show(1);
      expectNear(app.camera.position, [0, 0, 20]);
      await app.show(0);
      expectNear(app.camera.position, [10 * Math.sin(-0.5), 0, 10 * Math.cos(-0.5)]);
    });

    it.each([
      ['a first-person look', <FirstPersonRig key="" />],
      ['a free flight', <FreeControls key="" halfLife={0} />],
    ])('keeps %s', async (_, part) => {
      const scene = (isShown: boolean) => (
        <Tab isShown={isShown}>
          <CameraRenderer>
            <VirtualCamera position={[1, 2, 3]}>{part}</VirtualCamera>
          </CameraRenderer>
        </Tab>
      );
      const app = await mount(scene, true);
      app.keys.down('KeyW');
      app.turn();
      app.keys.up('KeyW');
      app.step(60);
      const left = app.camera.clone();
      expect(Math.abs(left.quaternion.y)).toBeGreaterThan(0.05);
      await app.show(false);
      await app.show(true);
      expectNear(app.camera.position, left.position.toArray());
      expect(app.camera.quaternion.angleTo(left.quaternion)).toBeCloseTo(0, 6);
    });

    it('keeps live the shot that won a tie', async () => {
      const scene = (isShown: boolean, isFirstActive: boolean) => (
        <Tab isShown={isShown}>
          <CameraRenderer blend={CUT}>
            <VirtualCamera position={[1, 0, 0]} active={isFirstActive} />
            <VirtualCamera position={[2, 0, 0]} />
          </CameraRenderer>
        </Tab>
      );
      const app = await mount(scene, true, false);
      await app.show(true, true);
      await app.show(false, true);
      await app.show(true, true);
      expectNear(app.camera.position, [1, 0, 0]);
    });

    it('goes on with a sequence from where it was hidden', async () => {
      const sequence = createRef<SequenceHandle>();
      const steps = ['a', 'b'].map((shot) => ({ shot, hold: 1 }));
      const scene = (isShown: boolean) => (
        <Tab isShown={isShown}>
          <CameraRenderer blend={CUT}>
            <VirtualCamera name="a" position={[1, 0, 0]} />
            <VirtualCamera name="b" position={[2, 0, 0]} />
            <ShotSequence ref={sequence} steps={steps} />
          </CameraRenderer>
        </Tab>
      );
      const app = await mount(scene, true);
      app.step(12, 0.1);
      await app.show(false);
      app.step(20, 0.1);
      await app.show(true);
      expect(sequence.current!.time).toBeCloseTo(1.25, 1);
      expectNear(app.camera.position, [2, 0, 0]);
    });

    it('does not crash a sequence whose shot comes back later than it does', async () => {
      const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
      const scene = (isShown: boolean, hasShot: boolean) => (
        <Tab isShown={isShown}>
          <CameraRenderer blend={CUT}>
            <Tab isShown={hasShot}>
              <VirtualCamera name="a" position={[1, 0, 0]} />
            </Tab>
            <ShotSequence steps={[{ shot: 'a', hold: 9 }]} />
          </CameraRenderer>
        </Tab>
      );
      const app = await mount(scene, true, true);
      await app.show(false, false);
      await app.show(true, false);
      await app.show(true, true);
      warn.mockRestore();
      expectNear(app.camera.position, [1, 0, 0]);
    });
  });

  describe('startFromCamera', () => {
    const scene = (hasCamera: boolean, isLoading: boolean) => (
      <>
        <CameraRenderer startFromCamera halfLife={0} />
        <Suspense>
          {hasCamera && <PerspectiveCamera makeDefault position={[3, 2, 7]} />}
          <Model isLoading={isLoading} />
        </Suspense>
      </>
    );

    it('starts from a camera that arrives late, and stays while that is hidden', async () => {
      const app = await mount(scene, true, true);
      expectNear(app.camera.position, [0, 0, 5]);
      for (const isLoading of [false, true, false]) {
        await app.show(true, isLoading);
        expectNear(app.camera.position, [3, 2, 7]);
      }
    });

    it('keeps the user’s view if the camera arrives after a drag', async () => {
      const app = await mount(scene, false, false);
      app.turn();
      await app.show(true, false);
      expectNear(app.camera.position, [5 * Math.sin(-0.5), 0, 5 * Math.cos(-0.5)]);
    });
  });
});
