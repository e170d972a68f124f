import fc from 'fast-check';
import { CameraShot, setOptions, TwoShotRigState } from 'koota-camera/core';
import { Euler, Object3D, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createScene } from '../../support/scene';

const between = (min, max) =>
  fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((n) => min + ((max - min) * n) / 1e6);
const place = (from, to) => fc.tuple(between(from, to), between(0.2, 0.8));

function stage(options, scene = {}) {
  const made = createScene(scene);
  const shot = made.world.spawn(CameraShot, TwoShotRigState(options));
  made.step();
  /** Pixels from where a point is asked to be, by three.js's projection. */
  const missOf = (point, [x, y]) => {
    const seen = point.clone().project(made.camera);
    return {
      x: Math.abs((seen.x + 1) * 400 - x * 800),
      y: Math.abs((1 - seen.y) * 300 - y * 600),
      z: seen.z,
    };
  };
  return { ...made, shot, missOf };
}

/** Above 0 while `a` is to the left of `b`, seen from above. */
const sideOf = (camera, a, b) =>
  -new Vector3().subVectors(a, camera.position).cross(new Vector3().subVectors(b, camera.position))
    .y;

it('finds a level pose that is known to exist, with any lens', () => {
  // The subjects are put where a level camera sees them, at depths that give the angle.
  const poses = fc.record({
    yaw: between(-3, 3),
    pitch: between(-0.6, 0.6),
    angle: between(0, 1),
    depth: between(2, 30),
    screenA: place(0.1, 0.4),
    screenB: place(0.6, 0.9),
    fov: between(25, 70),
    isOffCentre: fc.boolean(),
  });
  const isFound = fc.property(
    poses,
    ({ yaw, pitch, angle, depth, screenA, screenB, fov, isOffCentre }) => {
      const camera = new PerspectiveCamera(fov, 4 / 3, 0.01);
      if (isOffCentre) camera.setViewOffset(800, 600, 120, -50, 800, 600);
      const known = camera.clone();
      known.quaternion.setFromEuler(new Euler(pitch, yaw, 0, 'YXZ'));
      const pointAt = ([x, y], z) => {
        const ray = new Vector3(2 * x - 1, 1 - 2 * y, 0).applyMatrix4(
          known.projectionMatrixInverse
        );
        return ray.multiplyScalar(-z / ray.z).applyQuaternion(known.quaternion);
      };
      const [a, b] = [pointAt(screenA, depth * 4 ** (2 * angle - 1)), pointAt(screenB, depth)];
      fc.pre(sideOf(known, a, b) > 0);
      const { missOf, destroy } = stage({ a, b, screenA, screenB, angle }, { camera });
      destroy();
      for (const { x, y, z } of [missOf(a, screenA), missOf(b, screenB)]) {
        expect(Math.hypot(x, y)).toBeLessThan(0.5);
        expect(Math.abs(z)).toBeLessThan(1);
      }
      expect(camera.matrixWorld.elements[1]).toBeCloseTo(0, 9);
      expect(sideOf(camera, a, b)).toBeGreaterThan(0);
    }
  );
  fc.assert(isFound, { seed: 18, numRuns: 500 });
});

it('keeps the places across the screen, the horizon and its side as any two move, at any angle', () => {
  const point = fc
    .tuple(between(-9, 9), between(0, 3), between(-9, 9))
    .map((xyz) => new Vector3(...xyz));
  const holds = fc.property(
    point,
    point,
    place(0.1, 0.4),
    place(0.6, 0.9),
    fc.boolean(),
    (a, b, screenA, screenB, isFlat) => {
      fc.pre(Math.hypot(a.x - b.x, a.z - b.z) > 2);
      const camera = isFlat
        ? new OrthographicCamera(-3, 5, 3, -3)
        : new PerspectiveCamera(50, 4 / 3);
      const { shot, step, missOf, destroy } = stage(
        { a, b, screenA, screenB, angle: 0 },
        { camera }
      );
      try {
        for (let frame = 0; frame <= 40; frame++) {
          const before = camera.quaternion.clone();
          a.y += 0.01;
          b.x += 0.02;
          setOptions(shot, TwoShotRigState, { angle: frame / 40 });
          step();
          expect(Math.max(missOf(a, screenA).x, missOf(b, screenB).x)).toBeLessThan(0.5);
          expect(camera.matrixWorld.elements[1]).toBeCloseTo(0, 9);
          if (!isFlat) expect(sideOf(camera, a, b)).toBeGreaterThan(0);
          expect(camera.quaternion.angleTo(before)).toBeLessThan(0.6);
        }
      } finally {
        destroy();
      }
    }
  );
  fc.assert(holds, { seed: 18, numRuns: 100 });
});

it.each([
  [0, 'a'],
  [1, 'b'],
])('at angle %d it looks over the shoulder of %s', (angle, nearer) => {
  const subjects = { a: new Vector3(-1, 1.6, 0), b: new Vector3(1, 1.6, 0) };
  const { camera } = stage({ ...subjects, angle });
  expect(camera.position.distanceTo(subjects[nearer])).toBeLessThan(1);
  expect(camera.position.y).toBeCloseTo(1.6, 9);
  expect(camera.position.z).toBeGreaterThan(0);
});

it('stays finite, and turns at a bounded rate, as they pass through each other', () => {
  const [a, b] = [new Vector3(-1, 1, 0), new Vector3(0, 1, 0)];
  const { camera, step } = stage({ a, b, angle: 0.2 });
  for (let frame = 1; frame <= 64; frame++) {
    const before = camera.quaternion.clone();
    a.x = frame / 32 - 1;
    step();
    expect(camera.matrixWorld.elements.every(Number.isFinite)).toBe(true);
    expect(camera.quaternion.angleTo(before)).toBeLessThan((4 * Math.PI) / 60 + 1e-9);
  }
  expect(sideOf(camera, a, b)).toBeGreaterThan(0);
});

it('is level in a scene whose up is Z, and refuses places one above the other', () => {
  const [a, b] = [new Vector3(0, 0, 1), new Vector3(3, 1, 1.2)];
  const { camera, missOf, shot } = stage({ a, b, angle: 0.1 }, { view: { up: [0, 0, 1] } });
  expect(camera.matrixWorld.elements[2]).toBeCloseTo(0, 9);
  expect(missOf(b, [0.67, 0.4]).y).toBeLessThan(0.5);
  expect(() => setOptions(shot, TwoShotRigState, { screenB: [0.33, 0.9] })).toThrow(
    /screenB is \[0.33, 0.9\]/
  );
});

/** The camera's pitch in each frame, in degrees. */
function pitchesOf({ camera, step }, frames: number, before: (time: number) => void) {
  return Array.from({ length: frames }, (_, frame) => {
    before(frame / 60);
    step();
    return (Math.asin(camera.getWorldDirection(new Vector3()).y) * 180) / Math.PI;
  });
}
const rangeOf = (values: number[]) => Math.max(...values) - Math.min(...values);

it.each([
  { angle: 0.498, height: 0 },
  { angle: 0.49, height: 0.1 },
  { angle: 0.48, height: 0.37 },
  { angle: 0.5, height: 0.5, screenB: [0.67, 0.3] },
  { angle: 0.1, height: 0.75, pitchMax: 0.3 },
  { angle: 0.3, height: 0.75, pitchMax: 0.3 },
])('a head that bobs by 3 cm does not rock the camera, with %j', ({ height, ...options }) => {
  for (const more of [-0.3, -0.2, -0.1, 0]) {
    const [a, b] = [new Vector3(-1, 1, 0), new Vector3(1, 1 + height + more * height, 0)];
    const { y } = b;
    const made = stage({ a, b, ...options });
    const pitches = pitchesOf(made, 120, (time) => (b.y = y + 0.03 * Math.sin(4 * Math.PI * time)));
    made.destroy();
    expect(rangeOf(pitches.slice(-30))).toBeLessThan(2.5);
  }
});

it.each([2, 10])('an angle that crosses 0.5 in a sweep of %d s makes no dive', (seconds) => {
  const [a, b] = [new Vector3(-1, 1.5, 0), new Vector3(1, 1.8, 0)];
  const made = stage({ a, b, angle: 0 });
  const pitches = pitchesOf(made, 60 * seconds, (time) =>
    setOptions(made.shot, TwoShotRigState, { angle: time / seconds })
  );
  expect(Math.max(...pitches.map(Math.abs))).toBeLessThan(30);
  expect(made.missOf(b, [0.67, 0.4]).y).toBeLessThan(0.5);
});

it('cuts, and does not swing, to a far angle or another subject', () => {
  const [a, b, c] = [new Object3D(), new Object3D(), new Object3D()];
  b.position.set(2, 0.5, 0);
  c.position.set(-1, -0.4, 2);
  const { shot, step, missOf } = stage({ a, b, angle: 0.1 });
  for (const [change, subject] of [
    [{ angle: 0.9 }, b],
    [{ b: c }, c],
  ] as const) {
    setOptions(shot, TwoShotRigState, change);
    step();
    const { x, y } = missOf(subject.position, [0.67, 0.4]);
    expect(Math.hypot(x, y)).toBeLessThan(0.5);
  }
});

it.each([
  ['perspective', () => new PerspectiveCamera(50, 4 / 3)],
  ['orthographic', () => new OrthographicCamera(-4, 4, 3, -3)],
])('places both within what the insets leave free, in %s', (_, createCamera) => {
  const [a, b] = [new Vector3(-1, 1.6, 0), new Vector3(1, 1.6, 0)];
  const { missOf, destroy } = stage(
    { a, b, screenA: [0.25, 0.5], screenB: [0.75, 0.5] },
    { camera: createCamera(), view: { insets: { right: 400, bottom: 300 } } }
  );
  const misses = [missOf(a, [0.125, 0.25]), missOf(b, [0.375, 0.25])];
  destroy();
  for (const { x, y } of misses) expect(Math.hypot(x, y)).toBeLessThan(0.5);
});
