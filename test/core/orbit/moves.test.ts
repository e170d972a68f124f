import { IsSnapBack } from 'koota-camera/core';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, DEG, EXACT, expectNear } from '../../support/scene';

const LEVEL = Math.PI / 2;
const LINEAR = { duration: 1, ease: 'linear' } as const;

function start(orbit = {}, rest = {}) {
  const scene = createScene({ orbit: { theta: 0, phi: LEVEL, radius: 10, ...orbit }, ...rest });
  scene.step();
  return scene;
}

describe('a move', () => {
  it.each([
    [179, -179, {}, 2],
    [730, 0, {}, -10],
    [160, -160, { thetaMin: -170 * DEG, thetaMax: 170 * DEG }, -320],
  ])('turns from %i° to %i° by the shortest arc allowed', async (from, to, limits, travel) => {
    const { handle, orbit, step } = start({ theta: from * DEG, ...limits });
    const before = orbit().theta;
    const result = handle.rotateTo(to * DEG, LEVEL);
    step(200);
    expect((orbit().theta - before) / DEG).toBeCloseTo(travel, 6);
    expect(await result).toBe('arrived');
  });

  it('keeps to its duration and ease, and ends exactly', async () => {
    const { handle, orbit, run } = start(EXACT);
    const result = handle.dollyTo(4, LINEAR);
    run(0.25);
    expect(orbit().radius).toBeCloseTo(8.5, 9);
    run(0.75);
    expect(orbit().radius).toBe(4);
    expect(await result).toBe('arrived');
  });

  it('with immediate, is there in the next frame', async () => {
    const { handle, camera, step } = start();
    await handle.zoomTo(2, { immediate: true });
    step();
    expect(camera.zoom).toBe(2);
  });

  it('arrives at a limit when its goal lies past it', async () => {
    const { handle, orbit, step } = start({ radiusMax: 30 });
    const result = handle.dollyTo(500);
    step(200);
    expect([await result, orbit().radius]).toEqual(['arrived', 30]);
  });

  it.each([
    ['input', ({ input }) => input({ scrollDelta: 1 })],
    ['a later move of the same value', ({ handle }) => void handle.dollyTo(12)],
    ['a pause', ({ setView }) => setView({ paused: true })],
    ['the end of the view', ({ entity }) => entity.destroy()],
    ['the end of the world', ({ world }) => world.reset()],
  ])('is interrupted by %s, with no jump', async (_, interrupt) => {
    const scene = start();
    const result = scene.handle.dollyTo(20, LINEAR);
    scene.run(0.5);
    interrupt(scene);
    scene.step();
    expect(await result).toBe('interrupted');
    expect(Math.abs(scene.camera.position.length() - 15)).toBeLessThan(0.35);
  });

  it('runs beside a move of another value', async () => {
    const { handle, run, camera } = start();
    const results = [handle.dollyTo(20, LINEAR), handle.rotateTo(LEVEL, LEVEL, LINEAR)];
    run(1);
    expect(await Promise.all(results)).toEqual(['arrived', 'arrived']);
    expectNear(camera.position, [20, 0, 0], 1e-9);
  });

  it('never hangs on a frozen orbit or a destroyed view', async () => {
    const { handle, step, entity } = start({ halfLife: Infinity });
    const frozen = handle.dollyTo(20);
    step();
    entity.destroy();
    expect([await frozen, await handle.dollyTo(8)]).toEqual(['interrupted', 'interrupted']);
  });

  it('throws at the call on a bad argument', () => {
    const { handle } = start();
    expect(() => handle.rotateTo(NaN, 1)).toThrow('rotateTo() theta is NaN');
    expect(() => handle.dollyTo(-1)).toThrow('dollyTo() radius is -1');
    expect(() => handle.zoomTo(0)).toThrow('zoomTo() zoom is 0');
    expect(() => handle.moveTo([1, 2] as never)).toThrow('moveTo() point is [1, 2]');
    expect(() => handle.reset({ duration: -1 })).toThrow('reset() duration is -1');
    expect(() => handle.flyTo({})).toThrow('flyTo() position is undefined');
  });
});

describe('the lasting shift', () => {
  it('outlasts snap-back, goes along with the target, and is cleared by reset()', () => {
    const target = new Vector3();
    const { handle, camera, step } = start({}, { traits: [IsSnapBack], view: { target } });
    void handle.moveTo([3, 0, 0]);
    void handle.dollyTo(15);
    step(600);
    target.y = 2;
    step();
    expectNear(camera.position, [3, 2, 15], 1e-9);
    void handle.reset();
    step(300);
    expectNear(camera.position, [0, 2, 10], 1e-9);
  });

  it('flyTo ends at the position, looking at the target, even inside the default radius', () => {
    const { handle, camera, run } = start();
    void handle.flyTo({ position: [5, 2, 1], target: [4, 1, 1] }, { duration: 1 });
    run(1);
    expectNear(camera.position, [5, 2, 1], 1e-9);
    expectNear(camera.getWorldDirection(new Vector3()), [-Math.SQRT1_2, -Math.SQRT1_2, 0]);
  });
});

describe('as default controls', () => {
  it('adopts the camera and target that outside code has set', () => {
    const { handle, camera, step, orbit } = start({ theta: 1, phi: 1 }, { traits: [IsSnapBack] });
    handle.target.set(1, 0, 0);
    camera.position.set(1, 0, 8);
    handle.update();
    step(10);
    expectNear(camera.position, [1, 0, 8]);
    expect(orbit().radius).toBeCloseTo(8, 9);
  });

  it('goes on easing when update() is called in every frame', () => {
    const { handle, run, orbit } = start({ halfLife: 0.5 });
    void handle.dollyTo(20);
    run(0.5, 60, () => handle.update());
    expect(orbit().radius).toBeCloseTo(15, 9);
  });

  it('has the limits under drei’s names, and the live direction', () => {
    const { handle } = start({ theta: 0.5, phi: 1 });
    expect([handle.minPolarAngle, handle.maxDistance]).toEqual([0.1, 200]);
    expect(handle.yaw).toBeCloseTo(0.5, 9);
    expect(handle.pitch).toBeCloseTo(1 - LEVEL, 9);
  });

  it('sends start, change, end and rest in order', () => {
    const { handle, input, step } = start({ halfLife: 0 });
    const heard: string[] = [];
    for (const type of ['start', 'change', 'end', 'rest'] as const) {
      handle.addEventListener(type, () => heard.push(type));
    }
    input({ isDragging: true, deltaX: 10 });
    step(3);
    input({ isDragging: false });
    step(3);
    expect(heard).toEqual(['start', 'change', 'end', 'rest']);
  });
});
