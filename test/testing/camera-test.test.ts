import { CameraOrbit, CameraView, OrbitRigState, setOptions } from 'koota-camera/core';
import { createCameraTest, measureMotion } from 'koota-camera/testing';
import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { film, openCamera } from '../core/takes/support';

it('drags, wheels and holds keys as a user would, with no DOM', () => {
  expect(typeof document).toBe('undefined');
  const { view, drag, wheel, hold, step } = openCamera();
  setOptions(view, OrbitRigState, { theta: 0, phi: 1, radius: 10 });
  drag(100, -20);
  wheel(100);
  hold('ArrowRight', 0.51);
  step(5);
  const { theta, phi, radius } = view.get(CameraOrbit)!;
  expect(theta).toBeCloseTo(-0.5 + 1.2 * 0.51, 9);
  expect(phi).toBeCloseTo(1.1, 9);
  expect(radius).toBeCloseTo(10 * Math.exp(0.1), 9);
});

it('has the size that it is given, and can be made any number of times', () => {
  for (let i = 0; i < 20; i++) {
    const { camera, dispose } = createCameraTest({ width: 300, height: 600 });
    expect(camera.aspect).toBe(0.5);
    dispose();
    dispose();
  }
});

it.each([
  [({ step }) => step(-1), /step\(\) seconds is -1/],
  [({ drag }) => drag(5), /drag\(\) dy is undefined/],
  [({ hold }) => hold('w', 1), /Did you mean 'KeyW'/],
  [({ step, dispose }) => (dispose(), step()), /has been disposed/],
])('names a mistake: %#', (misuse, message) => {
  expect(() => misuse(openCamera())).toThrow(message);
});

function walk(jump: number) {
  const test = openCamera();
  const target = new Vector3();
  setOptions(test.view, CameraView, { target });
  const { take } = film(test, 120, (frame) => {
    target.x += 3 / 60 + (frame === 70 ? jump : 0);
    test.step();
  });
  return measureMotion(take);
}

it('measureMotion finds a steady walk smooth', () => {
  const { largestStep, largestTurn, largestVelocityBreak } = walk(0);
  expect(largestStep).toBeCloseTo(0.05, 3);
  expect(largestTurn).toBeLessThan(1e-3);
  expect(largestVelocityBreak).toBeLessThan(0.05);
});

it.each([0.02, 2])('measureMotion catches a planted jump of %d', (jump) => {
  const { largestStep, largestVelocityBreak } = walk(jump);
  expect(largestStep).toBeCloseTo(0.05 + jump, 2);
  expect(largestVelocityBreak).toBeCloseTo(60 * jump, 0);
});

it('measureMotion catches a sudden turn', () => {
  const test = openCamera();
  setOptions(test.view, OrbitRigState, { halfLife: 0 });
  const { take } = film(test, 20, (frame) => test.drag(frame === 9 ? 100 : 0, 0));
  expect(measureMotion(take).largestTurn).toBeCloseTo(0.5, 3);
});

it('names itself when measureMotion is given a bad take', () => {
  expect(() => measureMotion('{"version":')).toThrow(/^measureMotion\(\) text is not valid JSON/);
});
