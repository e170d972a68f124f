import {
  CameraShot,
  ChaseRigState,
  FollowRigState,
  OrbitRigState,
  setOptions,
} from 'koota-camera/core';
import { Object3D, OrthographicCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, DEG, EXACT, expectNear } from '../../support/scene';
import { createBlendScene, forwardOf, largestStep, offCentre, tiltOf, yawPitch } from './support';

/** A is live at x = 0, and B, at x = 10, has just been activated. */
function fromAToB({ view = {}, a = {}, b = {} } = {}) {
  const scene = createBlendScene({ view });
  const A = scene.addShot({ name: 'A', position: [0, 0, 0], ...a });
  scene.step();
  const B = scene.addShot({ name: 'B', position: [10, 0, 0], ...b });
  return { ...scene, A, B, showB: (active: boolean) => setOptions(B, CameraShot, { active }) };
}

describe('pace', () => {
  it('is 0.6 s, eased at both ends, by default', () => {
    const xs = fromAToB({ view: { blend: undefined } }).trace(36);
    // Smoothstep at a quarter, a half and the whole.
    expect([xs[8], xs[17], xs[35]]).toEqual([1.5625, 5, 10].map((x) => expect.closeTo(x, 9)));
    expect(xs[34]).toBeLessThan(10);
  });

  it.each([
    ['linear', 2.5],
    ['easeIn', 0.625],
    ['easeOut', 4.375],
    ['easeInOut', 1.5625],
    [Math.sqrt, 5],
    [() => NaN, 2.5],
  ])('follows the ease %s, at 20 and 240 Hz', (ease, x) => {
    for (const hz of [20, 240]) {
      const { run, camera } = fromAToB({ b: { blend: { ease } } });
      run(0.25, hz);
      expect(camera.position.x).toBeCloseTo(x, 9);
    }
  });

  it('comes from the first of: from and to, to, from, the shot, the view', () => {
    const rules = [
      { from: 'A', to: 'B', duration: 1 },
      { to: 'B', duration: 2 },
      { from: 'A', duration: 3 },
    ];
    const others = [
      { from: 'B', to: 'A', duration: 9 },
      { from: 'X', to: 'B', duration: 9 },
    ];
    const durations = [0, 1, 2, 3, 4].map((dropped) => {
      const blends = [...others, ...rules.slice(dropped).reverse()];
      const { trace } = fromAToB({
        view: { blends, blend: { duration: 5, ease: 'linear' } },
        b: { blend: dropped < 4 ? { duration: 4 } : undefined },
      });
      return Math.round(10 / 60 / trace(1)[0]);
    });
    expect(durations).toEqual([1, 2, 3, 4, 5]);
  });

  it('takes a field that the winning rule leaves out from the next', () => {
    const blends = [
      { from: 'A', to: 'B', ease: 'easeIn' },
      { to: 'B', duration: 2 },
    ];
    expect(fromAToB({ view: { blends } }).trace(60)[59]).toBeCloseTo(2.5, 9);
  });
});

describe('events and state', () => {
  it('tell of a blend’s start, progress and end', () => {
    const { step, events, handle } = fromAToB();
    step(15);
    expect(events).toEqual(['start A>B']);
    expect(handle.getState().blend).toEqual({ from: 'A', to: 'B', progress: expect.closeTo(0.25) });
    step(45);
    expect([events, handle.getState().blend]).toEqual([['start A>B', 'end A>B'], null]);
  });

  it('tell of a cut, for a duration of 0', () => {
    const { trace, events } = fromAToB({ b: { blend: { duration: 0 } } });
    expect([trace(2), events]).toEqual([[10, 10], ['cut A>B']]);
  });

  it('count progress up from the latest change, through a return to a blend still under way', () => {
    const { addShot, step, handle, events } = fromAToB();
    step(12);
    const C = addShot({ name: 'C', position: [20, 0, 0] });
    step(6);
    C.destroy();
    // B's own blend has 42 frames left.
    for (let frame = 1; frame < 42; frame++) {
      step();
      expect(handle.getState().blend!.progress).toBeCloseTo(frame / 42, 9);
    }
    step();
    expect(events).toEqual(['start A>B', 'start B>C', 'start C>B', 'end C>B']);
  });

  it('end with the view’s snap()', () => {
    const { step, trace, handle, events } = fromAToB();
    step(10);
    handle.snap();
    expect([trace(2), events.at(-1)]).toEqual([[10, 10], 'end A>B']);
  });
});

describe('an interruption', () => {
  it.each(['deactivated', 'unmounted'])('goes back in the time spent when B is %s', (how) => {
    const { trace, B, showB, events } = fromAToB();
    const xs = trace(18);
    if (how === 'unmounted') B.destroy();
    else showB(false);
    xs.push(...trace(18));
    expect(largestStep(xs)).toBeLessThan(0.17);
    expect([xs[17], xs[34], xs[35]]).toEqual([expect.closeTo(3), expect.closeTo(1 / 6), 0]);
    expect(events).toEqual(['start A>B', 'start B>A', 'end B>A']);
  });

  it('goes on when A is unmounted', () => {
    const { trace, A } = fromAToB();
    const xs = trace(18);
    A.destroy();
    xs.push(...trace(42));
    xs.forEach((x, i) => expect(x).toBeCloseTo((i + 1) / 6, 9));
  });

  it('every 0.1 s, 100 times, stays smooth and between the two', () => {
    const { trace, showB } = fromAToB();
    const xs = trace(18);
    for (let i = 0; i < 100; i++) xs.push(...(showB(i % 2 === 1), trace(6)));
    expect(largestStep(xs)).toBeLessThan(0.17);
    expect(xs.filter((x) => x < 0 || x > 10)).toEqual([]);
  });

  it('by a third shot sets out from the blend, which runs on', () => {
    const { addShot, step, camera } = fromAToB();
    step(30);
    addShot({ position: [0, 10, 0] });
    step(15);
    // A quarter of the way from (7.5, 0) to (0, 10).
    expectNear(camera.position, [5.625, 2.5, 0], 1e-9);
  });
});

describe('both ends', () => {
  function running() {
    const target = new Object3D();
    const scene = createBlendScene({ view: { target } });
    const A = scene.addShot({}, FollowRigState({ offset: [0, 0, 10] }));
    const run = (frames: number) => scene.step(frames, 1 / 60, () => (target.position.x += 0.5));
    run(5);
    const B = scene.addShot({}, FollowRigState({ offset: [0, 0, 20] }));
    return { ...scene, target, A, B, run };
  }

  it.each([false, true])('keep moving (the outgoing one unmounted: %s)', (isGone) => {
    const { A, run, camera, target } = running();
    if (isGone) A.destroy();
    run(30);
    expectNear(camera.position, [target.position.x, 0, 15], 1e-9);
  });

  it('but an unmounted one does not teleport with its target', () => {
    const { A, B, run, camera, target } = running();
    setOptions(B, CameraShot, { target: [0, 0, 0] });
    A.destroy();
    target.position.x = 1000;
    run(1);
    expect(camera.position.x).toBeLessThan(3.01);
  });

  it('and an unmounted one that stood still stays where it was', () => {
    const target = new Object3D();
    const { A, step, camera } = fromAToB({ view: { target } });
    const walk = () => (target.position.y += 1);
    step(5, 1 / 60, walk);
    A.destroy();
    step(25, 1 / 60, walk);
    expectNear(camera.position, [5, 0, 0], 1e-9);
  });
});

describe('rotation and lens', () => {
  it('stay level from a shallow look to straight down', () => {
    const { step, camera } = fromAToB({
      a: { rotation: yawPitch(0, -30 * DEG) },
      b: { rotation: yawPitch(90 * DEG, -90 * DEG) },
    });
    for (let frame = 1; frame <= 60; frame++) {
      const before = camera.quaternion.clone();
      step();
      expect(tiltOf(camera)).toBeLessThan(1e-9);
      expect(before.angleTo(camera.quaternion)).toBeLessThan(2 * DEG);
      const wanted = yawPitch(1.5 * frame * DEG, -(30 + frame) * DEG);
      expect(camera.quaternion.angleTo(wanted)).toBeLessThan(1e-6);
    }
  });

  it('take the shortest turn between rolled shots, as three.js does', () => {
    const [from, to] = [yawPitch(0.3, 0.2, 1), yawPitch(-2, 1, -0.5)];
    const { step, camera } = fromAToB({ a: { rotation: from }, b: { rotation: to } });
    step(20);
    expect(camera.quaternion.angleTo(from.clone().slerp(to, 1 / 3))).toBeLessThan(1e-6);
  });

  it('keep the side that they set out on, when the far end passes half a turn', () => {
    const rotation = yawPitch(170 * DEG);
    const { step, camera } = fromAToB({ b: { rotation } });
    step(30, 1 / 60, (frame) => rotation.copy(yawPitch((170 + frame) * DEG)));
    expect(camera.quaternion.angleTo(yawPitch(100 * DEG))).toBeLessThan(1e-6);
  });

  it('blend the field of view and the clip planes', () => {
    const { step, camera } = fromAToB({ b: { fov: 20, near: 1.1, far: 2000 } });
    step(30);
    expect([camera.fov, camera.near, camera.far]).toEqual(
      [40, 0.6, 1500].map((value) => expect.closeTo(value, 9))
    );
  });

  it('blend zoom by the size of the view, so that what both ends see stays in view', () => {
    const camera = new OrthographicCamera(-10, 10, 10, -10);
    const { addShot, step } = createBlendScene({ camera: camera as never });
    addShot({ position: [0, 0, 5], zoom: 1 });
    step();
    addShot({ position: [9, 0, 5], zoom: 50 });
    for (let frame = 0; frame < 60; frame++) {
      step();
      expect(offCentre(new Vector3(9, 0, 0), camera)).toBeLessThan(0.9);
    }
  });

  it('hold the lens in range under an ease that overshoots', () => {
    const { step, camera } = fromAToB({ b: { fov: 10, blend: { ease: () => 1.5 } } });
    step();
    expect([camera.position.x, camera.fov]).toEqual([15, expect.closeTo(10, 9)]);
  });
});

describe('the path', () => {
  it.each([
    ['auto', [10 * Math.sin(80 * DEG), 0, 10 * Math.cos(80 * DEG)]],
    ['linear', [5 * Math.sin(160 * DEG), 0, 5 + 5 * Math.cos(160 * DEG)]],
  ])('%s, between two orbits of one subject', (path, middle) => {
    const orbit = { ...EXACT, theta: 0, phi: Math.PI / 2, radius: 10 };
    const { addShot, step, camera } = createBlendScene({ orbit });
    step();
    addShot({ blend: { path } }, OrbitRigState({ ...orbit, theta: 160 * DEG }));
    step(30);
    expectNear(camera.position, middle, 1e-9);
  });

  it('goes straight between shots that look at different things', () => {
    const { step, camera } = fromAToB({ a: { lookAt: [0, 0, -3] }, b: { lookAt: [13, 0, 0] } });
    step(30);
    expectNear(camera.position, [5, 0, 0], 1e-9);
    expectNear(forwardOf(camera), [Math.SQRT1_2, 0, -Math.SQRT1_2], 1e-9);
  });

  it('arcs round a moving target to a chase from behind, and on to a third shot', () => {
    const target = new Object3D();
    const orbit = { ...EXACT, theta: 3, phi: 1.4, radius: 8 };
    const { addShot, step, camera } = createBlendScene({ view: { target }, orbit });
    step();
    addShot({}, ChaseRigState);
    for (let frame = 0; frame < 100; frame++) {
      if (frame === 40) addShot({}, OrbitRigState({ ...orbit, theta: -1 }));
      target.position.z -= 0.5;
      step();
      expect(camera.position.distanceTo(target.position)).toBeGreaterThan(7.5);
      expect(offCentre(target.position, camera)).toBeLessThan(0.5);
    }
  });

  it('arcs level in a Z-up scene', () => {
    const view = { up: [0, 0, 1], blend: { duration: 1, ease: 'linear' } };
    const { addShot, step, camera } = createScene({ view });
    addShot({ position: [10, 0, 0], lookAt: [0, 0, 0] });
    step();
    addShot({ position: [0, 10, 0], lookAt: [0, 0, 0] });
    step(30);
    expectNear(camera.position, [10 * Math.SQRT1_2, 10 * Math.SQRT1_2, 0], 1e-9);
    expectNear(new Vector3(0, 1, 0).applyQuaternion(camera.quaternion), [0, 0, 1], 1e-9);
  });
});

it('does not jump when one end comes to rest after exactly one barrel roll', () => {
  const { B, step, camera } = fromAToB({ view: { blend: { duration: 4, ease: 'linear' } } });
  for (let frame = 1; frame <= 90; frame++) {
    setOptions(B, CameraShot, { rotation: [0, 0, Math.min(frame / 60, 1) * 2 * Math.PI] });
    step();
  }
  // 1.5 s of 4 is three eighths of the whole turn.
  expect(camera.quaternion.angleTo(yawPitch(0, 0, 135 * DEG))).toBeLessThan(1e-6);
});
