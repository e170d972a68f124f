import { ElasticRigState, setOptions } from 'koota-camera/core';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, expectNear } from '../../support/scene';
import { forwardOf } from '../shots/support';

const SPEED = 10;

function mount(options = {}, shotOptions = {}) {
  const target = new Vector3();
  const scene = createScene();
  const shot = scene.addShot({ target, ...shotOptions }, ElasticRigState({ ...options }));
  scene.step();
  /** How far the camera trails after each frame, for a target that moves along x. */
  const errors = (seconds: number, hz: number, xAt = (t: number) => SPEED * t) =>
    Array.from({ length: Math.round(seconds * hz) }, (_, i) => {
      target.x = xAt((i + 1) / hz);
      scene.step(1, 1 / hz);
      return target.x - scene.camera.position.x;
    });
  return { ...scene, target, shot, errors };
}

/** e'' + kd·e' + kp·e = 0, with e(0) = 0 and e'(0) = SPEED. */
function closedForm(kp: number, kd: number, t: number) {
  const discriminant = (kd * kd) / 4 - kp;
  const rate = Math.sqrt(Math.abs(discriminant));
  const swing = discriminant > 0 ? Math.sinh(rate * t) : Math.sin(rate * t);
  return (SPEED * Math.exp((-kd * t) / 2) * swing) / rate;
}

describe.each([30, 60, 240])('at %i Hz, a target that sets off at constant speed', (hz) => {
  it.each([
    [{}, 6, 7.2],
    [{ preset: 'natural' }, 6, 7.2],
    [{ preset: 'wobbly' }, 12, 0.3],
    [{ preset: 'stiff' }, 720, 54],
    [{ preset: 'stiff', kp: 50 }, 50, 54],
    [{ preset: 'wobbly', kd: 0 }, 12, 0],
  ])('is trailed by the closed form, with %j', (options, kp, kd) => {
    mount(options)
      .errors(4, hz)
      .forEach((error, i) => expect(error).toBeCloseTo(closedForm(kp, kd, (i + 1) / hz), 5));
  });

  it('is trailed as fine steps say, with ki above 0', () => {
    const [kp, ki, kd] = [6, 9, 7.2];
    const STEPS = 240_000 / hz;
    const h = 1 / hz / STEPS;
    let [integral, error, velocity] = [0, 0, 0];
    for (const got of mount({ ki }).errors(4, hz)) {
      for (let i = 0; i < STEPS; i++) {
        velocity += h * (kp * error + ki * integral + kd * (SPEED - velocity));
        error += h * (SPEED - velocity);
        integral += h * error;
      }
      expect(Math.abs(got - error)).toBeLessThan(0.001);
    }
  });
});

it('has no lag at constant speed, and trails by a / kp under acceleration', () => {
  expect(mount().errors(20, 30).at(-1)).toBeCloseTo(0, 5);
  expect(
    mount()
      .errors(20, 240, (t) => 1.5 * t * t)
      .at(-1)
  ).toBeCloseTo(3 / 6, 3);
});

it.each([0, 0.3, 54])('stays close at kp 1e6, kd %d and dt 0.1', (kd) => {
  // An undamped swing reaches SPEED / √kp.
  for (const error of mount({ kp: 1e6, kd }).errors(30, 10)) {
    expect(Math.abs(error)).toBeLessThanOrEqual(0.01 + 1e-9);
  }
});

it.each(['natural', 'wobbly', 'stiff'])('%s, 1 unit off, is no further after 60 s', (preset) => {
  const { shot, step, camera } = mount({ preset });
  setOptions(shot, ElasticRigState, { offset: [1, 0, 10] });
  step(1, 60);
  expect(camera.position.x).toBeGreaterThan(0);
  expect(Math.abs(1 - camera.position.x)).toBeLessThanOrEqual(1);
});

it('strays no further than maxOffset', () => {
  const errors = mount({ preset: 'wobbly', maxOffset: 1.5 }).errors(5, 60);
  const furthest = Math.max(...errors.map(Math.abs));
  expect(furthest).toBeLessThanOrEqual(1.5 + 1e-9);
  expect(furthest).toBeGreaterThan(1.499);
});

it('aims at lookAt from where the spring has put it', () => {
  const lookAt = new Vector3(1, 2, 3);
  const { errors, camera } = mount({}, { lookAt });
  errors(0.5, 60);
  expectNear(forwardOf(camera), lookAt.clone().sub(camera.position).normalize(), 1e-9);
});

it.each([
  [{ preset: 'loose' }, 'preset is "loose"'],
  [{ kp: -1 }, 'kp is -1'],
  [{ ki: NaN }, 'ki is NaN'],
  [{ kd: Infinity }, 'kd is Infinity'],
  [{ maxOffset: -1 }, 'maxOffset is -1'],
  [{ offset: [0, NaN, 0] }, 'offset is [0, NaN, 0]'],
])('refuses %j by name', (options, message) => {
  expect(() => mount(options)).toThrow(`<ElasticRig> ${message}`);
});
