import { OrthographicCamera } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, DEG } from '../../support/scene';

function push(orbit, values) {
  const scene = createScene({ orbit: { halfLife: 0, ...orbit } });
  scene.step();
  scene.input({ isDragging: true, ...values });
  scene.step();
  return scene;
}

describe('limits', () => {
  it('holds the defaults against any amount of input, and does not wind up', () => {
    const { orbit, input, step } = push({}, { deltaY: 1e6, scrollDelta: 1e9 });
    expect([orbit().phi, orbit().radius]).toEqual([0.1, 200]);
    input({ deltaY: -20, scrollDelta: -1e9 });
    step();
    expect(orbit().phi).toBeCloseTo(0.2, 9);
    expect(orbit().radius).toBe(5);
  });

  it('runs θ from min upward to max, through ±π', () => {
    const limits = { theta: 180 * DEG, thetaMin: 150 * DEG, thetaMax: -150 * DEG };
    expect(Math.sin(push(limits, { deltaX: 1000 }).orbit().theta)).toBeCloseTo(0.5, 9);
    expect(Math.sin(push(limits, { deltaX: -1000 }).orbit().theta)).toBeCloseTo(-0.5, 9);
  });

  it.each([
    [{ radius: 2 }, 'radius', 2],
    [{ radius: 900 }, 'radius', 900],
    [{ radiusMax: 3 }, 'radius', 3],
    [{ radiusMin: 300 }, 'radius', 300],
    [{ phi: 2.5 }, 'phi', 2.5],
    [{ phi: 0 }, 'phi', 0],
    [{ phiMin: 2 }, 'phi', 2],
    [{ radius: 2, radiusMin: 4 }, 'radius', 4],
  ])('a default limit yields to %j', (given, name, wanted) => {
    expect(push(given, {}).orbit()[name]).toBe(wanted);
  });

  it('goes back to a default limit when the given one is taken away', () => {
    const { setOrbit, input, step, orbit } = push({ radiusMax: 30 }, { scrollDelta: 1e5 });
    expect(orbit().radius).toBe(30);
    setOrbit({ radiusMax: undefined });
    input({ scrollDelta: 1e5 });
    step();
    expect(orbit().radius).toBe(200);
  });
});

describe('zoom', () => {
  it('adds pixels times zoomSpeed in linear mode', () => {
    expect(push({ zoomMode: 'linear' }, { scrollDelta: 50 }).orbit().radius).toBeCloseTo(25, 9);
  });

  it('changes an orthographic camera’s zoom, from its own, and leaves the radius', () => {
    const camera = Object.assign(new OrthographicCamera(-4, 4, 3, -3), { zoom: 10 });
    const { step, input } = createScene({ camera, orbit: { halfLife: 0, zoomMax: 30 } });
    input({ scrollDelta: -1000 * Math.LN2 });
    step();
    expect(camera.zoom).toBeCloseTo(20, 9);
    expect(camera.projectionMatrix.elements[0]).toBeCloseTo(20 / 4, 9);
    input({ scrollDelta: -1e4 });
    step();
    expect(camera.zoom).toBe(30);
    expect(camera.position.length()).toBeCloseTo(20, 9);
  });
});

describe('bad options', () => {
  it.each([
    [{ halfLife: -0.2 }, /halfLife is -0\.2\. Pass 0 or more seconds/],
    [{ radius: NaN }, /radius is NaN\. Pass 0 or more/],
    [{ radiusMin: 9, radiusMax: 3 }, /radiusMin is 9\. Pass no more than radiusMax \(3\)/],
    [{ center: [0, 0] }, /center is \[0, 0\]\. Pass \[x, y, z\]/],
    [{ zoomMode: 'fast' }, /zoomMode is "fast"\. Pass one of 'proportional', 'linear'/],
    [{ mouseButtons: { left: 'rotate' } }, /mouseButtons left is "rotate"/],
    [{ phiMax: 90 }, /phiMax is 90\. Pass radians/],
  ])('%j throws at once and changes nothing', (changes, message) => {
    const { setOrbit, step, camera } = createScene();
    step();
    const before = camera.position.clone();
    expect(() => setOrbit({ theta: 2, ...changes })).toThrow(message);
    step(5);
    expect(camera.position).toEqual(before);
  });
});
