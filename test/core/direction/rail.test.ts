import fc from 'fast-check';
import { RailRigState, setOptions } from 'koota-camera/core';
import {
  CatmullRomCurve3,
  CubicBezierCurve3,
  CurvePath,
  EllipseCurve,
  LineCurve3,
  Vector3,
} from 'three';
import { expect, it } from 'vitest';
import { expectNear } from '../../support/scene';
import { between, poseOf, sceneWith, SEEDED, watchMotion, withScene } from './support';

const v = (x: number, y = 0, z = 0) => new Vector3(x, y, z);
const CIRCLE = new EllipseCurve(0, 0, 10, 10);
const LINE = [v(0), v(100)];

function ride(options, shot = {}, scene = sceneWith()) {
  const entity = scene.addShot(shot, RailRigState(options));
  return {
    ...scene,
    state: () => entity.get(RailRigState)!,
    set: (changes) => setOptions(entity, RailRigState, changes),
  };
}

function polyline(...corners: Vector3[]) {
  const path = new CurvePath<Vector3>();
  corners.slice(1).forEach((corner, i) => path.add(new LineCurve3(corners[i], corner)));
  return path;
}

it('keeps its speed within 1% through points from 0.5 to 50 apart', () => {
  const gaps = fc.array(fc.tuple(fc.constantFrom(0.5, 2, 50), between(-1, 1), between(-1, 1)), {
    minLength: 3,
  });
  fc.assert(
    fc.property(gaps, (steps) =>
      withScene({}, (scene) => {
        const last = v(0);
        const curve = [
          v(0),
          ...steps.map(([x, y, z]) => last.add(v(x, (x * y) / 2, (x * z) / 2)).clone()),
        ];
        const { camera, state, step } = ride({ curve, speed: 6 }, {}, scene);
        step();
        for (const from = camera.position.clone(); ; from.copy(camera.position)) {
          step();
          if (state().progress === 1) break;
          const speed = camera.position.distanceTo(from) * 60;
          if (Math.abs(speed / 6 - 1) > 0.01) expect(speed).toBe(6);
        }
        expectNear(camera.position, last, 1e-9);
      })
    ),
    { ...SEEDED, numRuns: 15 }
  );
});

it('measures `progress` by arc length', () => {
  // Its parameter crawls at first: x = 100·t³.
  const curve = new CubicBezierCurve3(v(0), v(0), v(0), v(100));
  const { camera, set, step } = ride({ curve, progress: 0.25 });
  step();
  expectNear(camera.position, [25, 0, 0], 1e-9);
  set({ progress: 7 });
  step();
  expectNear(camera.position, [100, 0, 0], 1e-9);
});

it('eases to a new `progress`, and keeps its place when the curve is replaced', () => {
  const { camera, set, step, run } = ride({ curve: LINE, halfLife: 0.5 });
  step();
  set({ progress: 0.8 });
  run(1);
  expectNear(camera.position, [60, 0, 0]);
  run(12);
  set({
    curve: [
      [0, 0, 0],
      [0, 10, 0],
    ],
  });
  step();
  expectNear(camera.position, [0, 8, 0]);
});

it.each([30, 240])('a closed rail wraps, forward and back, at %i Hz', (hz) => {
  for (const speed of [20, -20]) {
    const { camera, run, state } = ride({ curve: CIRCLE, speed, halfLife: 0.3 });
    run(5, hz);
    expectNear(camera.position, [10 * Math.cos(speed / 2), 10 * Math.sin(speed / 2), 0]);
    expect(state().progress).toBeCloseTo((2 + speed / 2 / (2 * Math.PI)) % 1, 4);
  }
});

it('`closed` joins points into a loop, and easing crosses the seam the short way', () => {
  const curve = [v(10), v(0, 0, 10), v(-10), v(0, 0, -10)];
  const { camera, set, step, run } = ride({ curve, closed: true, progress: 0.95, halfLife: 1 });
  step();
  expectNear(camera.position, new CatmullRomCurve3(curve, true).getPointAt(0.95), 0.01);
  set({ progress: 0.05 });
  run(1);
  expectNear(camera.position, curve[0]);
});

it('tracks the nearest point smoothly, from far off and across the seam', () => {
  const target = v(40);
  const { camera, step } = ride({ curve: CIRCLE, track: true }, { target });
  for (const radius of [40, 6]) {
    target.set(radius, 0, 3);
    for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 500) {
      target.set(radius * Math.cos(-angle), radius * Math.sin(-angle), 3);
      step();
      if (camera.position.distanceTo(target.clone().setZ(0).setLength(10)) > 1e-4) {
        expectNear(camera.position, target.clone().setZ(0).setLength(10), 1e-4);
      }
    }
  }
});

it('never hops between two near stretches; snap() picks the nearest anew', () => {
  const curve = polyline(v(0), v(40), v(40, 0, 2), v(0, 0, 2));
  const visits = fc.array(fc.tuple(between(2, 25), between(-1, 3)), { minLength: 5 });
  fc.assert(
    fc.property(visits, (places) =>
      withScene({}, (scene) => {
        const target = v(10);
        const { camera, step, handle } = ride({ curve, track: true }, { target }, scene);
        step();
        for (const [x, z] of places) {
          step(10, 1 / 60, () => target.lerp(v(x, 0, z), 0.3));
          expectNear(camera.position, [target.x, 0, 0]);
        }
        target.set(5, 0, 1.9);
        handle.snap();
        step();
        expectNear(camera.position, [5, 0, 2]);
      })
    ),
    { ...SEEDED, numRuns: 15 }
  );
});

it('follows a target that cuts a corner, along the rail and with no jump', () => {
  const target = v(0, 0, 3);
  const { camera, step, run } = ride(
    { curve: polyline(v(0), v(20), v(20, 0, 20)), track: true },
    { target }
  );
  step();
  const watch = watchMotion(camera);
  run(6, 60, (time) => {
    watch();
    target.set(Math.min(5 * time, 17), 0, 3 + Math.max(5 * time - 17, 0));
  });
  expectNear(camera.position, [20, 0, 16]);
  expect(watch().step).toBeLessThan(0.6);
});

it('trails a tracked target by the same distance at 30 and 240 Hz, then rests', () => {
  for (const hz of [30, 240]) {
    const target = v(0, 0, 4);
    const { camera, step, run } = ride(
      { curve: LINE, track: true, halfLife: 0.2 * Math.LN2 },
      { target }
    );
    step();
    run(4, hz, (time) => (target.x = 10 * time));
    expectNear(camera.position, [38, 0, 0]);
    run(4, hz);
    const resting = poseOf(camera);
    step(5);
    expect(poseOf(camera)).toEqual(resting);
  }
});

it.each([
  [{}, { target: [50, 0, -9] }, [0, 0, -1]],
  [{}, {}, [1, 0, 0]],
  [{ face: 'forward', speed: -1e-6 }, { target: [50, 0, -9] }, [-1, 0, 0]],
  [{ face: 'forward' }, { lookAt: [50, 0, 9] }, [0, 0, 1]],
  [{ face: 'none' }, { target: [50, 0, 9] }, [0, 0, -1]],
])('with %j in a shot with %j, it looks along %j', (options, shot, direction) => {
  const { camera, step } = ride({ curve: LINE, progress: 0.5, ...options }, shot);
  step();
  expectNear(camera.getWorldDirection(v(0)), direction);
});

it('stands on a rail of no length', () => {
  const { camera, step } = ride({ curve: [v(3), v(3)], speed: 2 });
  step(3);
  expectNear(camera.position, [3, 0, 0]);
});

it.each([
  [undefined, 'undefined'],
  [[], '[]'],
  [[[1, 2, 3]], '[…]'],
  [[v(0), v(NaN)], '[…, …]'],
  [new CatmullRomCurve3([v(0)]), '{'],
  [new CurvePath(), '{'],
])('refuses the curve %#', (curve, shown) => {
  expect(() => ride({ curve })).toThrow(`<RailRig> curve is ${shown}`);
});
