import {
  CameraNoise,
  CameraRenderer,
  CameraZone,
  FollowRig,
  GroupFraming,
  LockOnRig,
  RailRig,
  ScreenComposer,
  ShotSequence,
  targetGroup,
  VirtualCamera,
  type SequenceHandle,
  type ShotSequenceProps,
} from 'koota-camera';
import { Component, createRef, type ReactNode } from 'react';
import { Box3, Vector3 } from 'three';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { renderCanvas } from '../support/canvas';
import { expectNear } from '../support/scene';

const cutscene = (props: ShotSequenceProps = {}) => (
  <>
    <ShotSequence
      steps={[
        { shot: 'a', hold: 1, blend: { duration: 0 } },
        { shot: 'b', hold: 1, blend: { duration: 1, ease: (t) => t } },
      ]}
      {...props}
    />
    <CameraRenderer />
    <VirtualCamera name="a" position={[10, 0, 0]} />
    <VirtualCamera name="b" position={[20, 0, 0]} />
  </>
);

describe.each([false, true])('with StrictMode %s', (strict) => {
  const inShot = (shot: object, children: ReactNode) => (
    <CameraRenderer>
      <VirtualCamera {...shot}>{children}</VirtualCamera>
    </CameraRenderer>
  );
  const config = { strict, camera: { fov: 90 }, rect: { width: 600, height: 600 } };

  it('a sequence mounted before its view and shots plays through renders, and obeys its ref', async () => {
    const ref = createRef<SequenceHandle>();
    const onEnd = vi.fn();
    const app = await renderCanvas(cutscene({ ref, onEnd }), config);
    for (let i = 0; i < 9; i++) {
      app.step(10);
      await app.render(cutscene({ ref, onEnd }));
    }
    expectNear(app.camera.position, [15, 0, 0]);
    await app.render(cutscene({ ref, onEnd, playing: false }));
    ref.current!.seek(1.25);
    app.step(5);
    expectNear(app.camera.position, [12.5, 0, 0]);
    ref.current!.skip();
    app.step(2);
    expect(onEnd).toHaveBeenCalledOnce();
  });

  it('an inline group fades to the members of the next render', async () => {
    const [left, right] = [new Vector3(-5, 0, 0), new Vector3(5, 0, 0)];
    const brawl = (...fighters: Vector3[]) =>
      inShot(
        { target: targetGroup(fighters.map((target) => ({ target }))) },
        <>
          <FollowRig />
          <GroupFraming padding={0} halfLife={0} />
        </>
      );
    const app = await renderCanvas(brawl(left, right), config);
    app.step();
    expectNear(app.camera.position, [0, 0, 6.414]);
    await app.render(brawl(right));
    app.step();
    expect(app.camera.position.x).toBeLessThan(0.1);
    app.step(30);
    expectNear(app.camera.position, [5, 0, 1.414]);
  });

  it('a render does not send a rail back to its `progress`', async () => {
    const rail = () =>
      inShot(
        {},
        <RailRig curve={[new Vector3(), new Vector3(10, 0, 0)]} progress={0.1} speed={2} />
      );
    const app = await renderCanvas(rail(), config);
    app.step(60);
    await app.render(rail());
    app.step(60);
    expectNear(app.camera.position, [5, 0, 0]);
  });

  it('a zone gates a composed shot', async () => {
    const target = new Vector3(-9, 0, 0);
    const box = new Box3(new Vector3(0, -1, -1), new Vector3(9, 1, 1));
    const app = await renderCanvas(
      inShot(
        { target, blend: { duration: 0 } },
        <>
          <CameraZone box={box} />
          <FollowRig />
          <ScreenComposer mode="move" screen={[0.25, 0.5]} />
        </>
      ),
      config
    );
    app.step();
    expect(app.camera.position.y).toBeGreaterThan(10);
    target.x = 1;
    app.step();
    expectNear(app.camera.position, [6, 0, 10]);
  });

  it('noise sways a lock-on, and unmounts without a trace', async () => {
    const duel = (isNoisy: boolean) =>
      inShot(
        { target: [0, 0, 0] },
        <>
          <LockOnRig enemy={[0, 0, -6]} />
          {isNoisy && <CameraNoise />}
        </>
      );
    const app = await renderCanvas(duel(true), config);
    app.step(10);
    expect(app.camera.position.distanceTo(new Vector3(2, 2.5, 5))).toBeGreaterThan(0.005);
    await app.render(duel(false));
    app.step();
    expectNear(app.camera.position, [2, 2.5, 5], 1e-12);
  });
});

it('a sequence that names a missing shot throws to an error boundary', async () => {
  const caught: string[] = [];
  class Boundary extends Component<{ children: ReactNode }> {
    override state = { hasFailed: false };
    static getDerivedStateFromError = () => ({ hasFailed: true });
    override componentDidCatch = (error: Error) => caught.push(error.message);
    override render = () => (this.state.hasFailed ? null : this.props.children);
  }
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  const onError = (event: Event) => event.preventDefault();
  window.addEventListener('error', onError);
  onTestFinished(() => {
    quiet.mockRestore();
    window.removeEventListener('error', onError);
  });
  const steps = [{ shot: 'crane', hold: 1 }];
  const app = await renderCanvas(<Boundary>{cutscene({ steps, playing: false })}</Boundary>);
  app.step();
  expect(caught).toEqual([expect.stringContaining('<ShotSequence> steps[0] shot is "crane"')]);
});
