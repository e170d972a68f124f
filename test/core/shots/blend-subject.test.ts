import fc from 'fast-check';
import { Vector3, type PerspectiveCamera } from 'three';
import { describe, expect, it } from 'vitest';
import { arcsUnderGround, playBlend, reversedBlend } from '../../../bench/feel/blends';
import { DEG, expectNear } from '../../support/scene';
import { forwardOf, largestVelocityBreak, offCentre, tiltOf, yawPitch } from './support';

const ORIGIN = new Vector3();
const at = (x: number, y: number, z: number, more = {}) => ({
  position: new Vector3(x, y, z),
  lookAt: ORIGIN,
  ...more,
});

/** The height on screen of a short stick at the origin, by three.js's projection. */
const sizeIn = (camera: PerspectiveCamera) =>
  new Vector3(0, 1e-3, 0).applyQuaternion(camera.quaternion).project(camera).y -
  ORIGIN.clone().project(camera).y;

const largestTurn = (frames: PerspectiveCamera[]) =>
  Math.max(...frames.slice(1).map(({ quaternion }, i) => quaternion.angleTo(frames[i].quaternion)));

it('meets the figures of the feel benchmark', () => {
  expect(reversedBlend()).toBeLessThan(0.15);
  expect(arcsUnderGround()).toBe(0);
});

it('an arc between two shots at eye height stays there, and on its subject', () => {
  const lookAt = new Vector3(0, 6, 0);
  for (const camera of playBlend(at(0, 1.7, 30, { lookAt }), at(0, 1.7, 4, { lookAt }))) {
    expect(camera.position.y).toBeCloseTo(1.7, 9);
    expect(offCentre(lookAt, camera)).toBeLessThan(1e-9);
  }
});

it.each([
  ['level', {}],
  [
    'rolled',
    {
      behaviors: {
        roll: { update: (_, pose) => (pose.rotation.multiply(yawPitch(0, 0, 0.5)), pose) },
      },
    },
  ],
])('a straight path keeps the subject in the middle: %s', (_, more) => {
  const frames = playBlend(at(40, 2, 0), at(0, 0, 5, more), { path: 'linear' });
  expectNear(frames[30].position, [20, 1, 2.5], 1e-9);
  for (const camera of frames) expect(offCentre(ORIGIN, camera)).toBeLessThan(1e-6);
});

it.each([
  ['right over it', at(0, 5, 10), at(0, 5, -10)],
  ['to straight above it', at(10, 2, 0), at(0, 20, 0)],
])('a straight path %s keeps the subject in frame, level, with no flip', (_, from, to) => {
  const frames = playBlend(from, to, { path: 'linear' }, 240);
  expect(largestTurn(frames)).toBeLessThan(6 * DEG);
  for (const camera of frames) {
    expect(offCentre(ORIGIN, camera)).toBeLessThan(0.85);
    expect(tiltOf(camera)).toBeLessThan(1e-9);
  }
});

it.each([
  ['fov', { fov: 15 }, { fov: 80 }, Math.tan(40 * DEG) / Math.tan(7.5 * DEG)],
  ['zoom', { zoom: 6 }, { zoom: 1 }, 6],
])('a subject of one size in both shots keeps it through a change of %s', (_, far, near, ratio) => {
  for (const path of ['auto', 'linear'] as const) {
    const frames = playBlend(at(0, 0, 3 * ratio, far), at(1.8, 0, 2.4, near), { path });
    for (const camera of frames) expect(sizeIn(camera) / sizeIn(frames[0])).toBeCloseTo(1, 3);
  }
});

it.each(['auto', 'linear'] as const)(
  'on path %s, aim, size and height stay between the ends',
  (path) => {
    const between = (min: number, max: number) =>
      fc.nat(1000).map((n) => min + ((max - min) * n) / 1000);
    const isArc = path === 'auto';
    const end = fc.record({
      radius: between(2, 60),
      phi: isArc ? between(0.01, 3.1) : between(1, 2),
      theta: isArc ? between(-3.1, 3.1) : between(-0.8, 0.8),
      fov: between(15, 60),
    });
    fc.assert(
      fc.property(fc.tuple(end, end), (ends) => {
        const [from, to] = ends.map(({ radius, phi, theta, fov }) => ({
          position: new Vector3().setFromSphericalCoords(radius, phi, theta),
          lookAt: ORIGIN,
          fov,
        }));
        const [slow, frames] = [30, 240].map((hz) => playBlend(from, to, { path }, hz));
        slow.forEach(({ position }, i) => expectNear(position, frames[8 * i].position, 1e-8));
        const range = (values: number[]) => {
          const [low, high] = [values[0], values.at(-1)!].sort((a, b) => a - b);
          return { low, high, least: Math.min(...values), most: Math.max(...values) };
        };
        const height = range(frames.map(({ position }) => position.y));
        expect(Math.max(height.low - height.least, height.most - height.high)).toBeLessThan(1e-9);
        const size = range(frames.map(sizeIn));
        expect(Math.max(size.low / size.least, size.most / size.high)).toBeLessThan(1.02);
        expect(Math.max(...frames.map((camera) => offCentre(ORIGIN, camera)))).toBeLessThan(1e-5);
        expect(Math.max(...frames.map(tiltOf))).toBeLessThan(1e-9);
        if (from.position.distanceTo(to.position) < 0.1) return;
        expect(largestVelocityBreak(frames.map(({ position }) => position))).toBeLessThan(0.15);
      }),
      { seed: 2, numRuns: 40, endOnFailure: true }
    );
  }
);

describe("aim: 'slide'", () => {
  it('looks at a point that slides from one subject to the other', () => {
    const [a, b] = [new Vector3(0, 0, -3), new Vector3(40, 5, -20)];
    const frames = playBlend(at(0, 0, 0, { lookAt: a }), at(10, 0, 0, { lookAt: b }), {
      aim: 'slide',
      ease: 'linear',
    });
    frames.forEach((camera, i) => {
      expectNear(camera.position, [i / 6, 0, 0], 1e-9);
      expect(offCentre(a.clone().lerp(b, i / 60), camera)).toBeLessThan(1e-9);
    });
  });

  it('sets out from straight ahead of a shot that has no subject', () => {
    const frames = playBlend({}, at(0, 0, 0, { lookAt: [10, 0, 0] }), {
      aim: 'slide',
      ease: 'linear',
    });
    // A quarter of the way from (0, 0, −10) to (10, 0, 0).
    expectNear(forwardOf(frames[15]), new Vector3(2.5, 0, -7.5).normalize(), 1e-9);
  });
});
