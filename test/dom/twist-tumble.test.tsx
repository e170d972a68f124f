import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { panBy } from 'koota-camera/core';
import { PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { forLenses } from '../core/lens/support';
import { createDomScene } from '../support/dom';
import { EXACT, expectNear } from '../support/scene';
import { groundAt, pixelOf } from '../support/seen';

/** Two fingers in ten frames. `at` gives their middle, half their distance and their angle. */
function fingers({ touch, step }, at: (share: number) => number[]) {
  for (let frame = 0; frame <= 10; frame++) {
    const [x, y, reach, angle] = at(frame / 10);
    [-1, 1].forEach((side, id) => {
      const place = [x + side * reach * Math.cos(angle), y + side * reach * Math.sin(angle)];
      touch[frame ? 'move' : 'down'](id, ...place);
    });
    step();
  }
  touch.up(0);
  touch.up(1);
  step();
}

describe('twist', () => {
  const orbit = { ...EXACT, twist: true, snapBack: false, zoomToCursor: true, theta: 0, phi: 0.3 };

  it('turns the heading as far as the fingers, about the ground between them, in any lens', () => {
    const check = (scene) => {
      const point = groundAt(550, 380, scene.camera);
      fingers(scene, (s) => [550 - 60 * s, 380, 80 + 30 * s, 0.8 * s]);
      expect(Math.abs(scene.orbit().theta)).toBeCloseTo(0.8, 9);
      // The first pixels of the pinch come before the slide, which waits to be told from a tilt.
      expectNear(pixelOf(point, scene.camera), [490, 380, 0], 0.5);
    };
    forLenses(1, { orbit }, check, createDomScene);
  });

  it('keeps the ground under each finger, from straight above', () => {
    const scene = createDomScene({ orbit: { ...orbit, phi: 0 } });
    const point = groundAt(600, 200, scene.camera);
    fingers(scene, (s) => [500, 200, 100, (Math.PI / 2) * s]);
    expectNear(pixelOf(point, scene.camera), [500, 300, 0], 0.01);
  });

  it('tilts, and does nothing else, when they slide up side by side', () => {
    const scene = createDomScene({ orbit });
    fingers(scene, (s) => [400, 400 - 50 * s, s > 0.5 ? 90 : 60, 0]);
    expect(scene.orbit()).toMatchObject({ theta: 0, phi: expect.closeTo(0.55, 9), radius: 20 });
    expectNear(scene.handle.focus, [0, 0, 0], 1e-9);
  });

  it.each([
    ['a pinch that wobbles', orbit, 0.1],
    ['no twist', { ...orbit, twist: false }, 1],
    ['no enableOrbit', { ...orbit, enableOrbit: false }, 1],
  ])('does not turn with %s', (_, options, angle) => {
    const scene = createDomScene({ orbit: options });
    fingers(scene, (s) => [400, 300, 50 + 50 * s, angle * s]);
    expect(scene.orbit()).toMatchObject({ theta: 0, radius: expect.closeTo(10, 9) });
  });
});

describe('tumble', () => {
  const orbit = { tumble: true, halfLife: 0, snapBack: false };
  function tumbled(options = {}) {
    const scene = createDomScene({ orbit: { ...orbit, ...options } });
    scene.mouse.drag(400, 300, 130, 290);
    scene.run(2);
    return scene;
  }

  it("turns about the camera's own axes wherever it is, with any up", () => {
    const pixels = fc.integer({ min: -400, max: 400 });
    const drags = fc.array(fc.tuple(pixels, pixels), { minLength: 1, maxLength: 8 });
    const holds = fc.property(drags, fc.boolean(), fc.constantFrom(0, 1), (list, isZUp, phi) => {
      const camera = new PerspectiveCamera();
      const view = { up: isZUp ? [0, 0, 1] : [0, 1, 0] };
      const scene = createDomScene({ orbit: { ...orbit, phi }, camera, view });
      const expected = camera.clone();
      for (const [dx, dy] of list) {
        scene.mouse.drag(400, 300, dx, dy);
        scene.step();
        expected.rotateOnAxis(new Vector3(-dy, -dx, 0).normalize(), Math.hypot(dx, dy) * 0.005);
      }
      scene.stop();
      scene.destroy();
      expect(camera.quaternion.angleTo(expected.quaternion)).toBeLessThan(1e-6);
      expectNear(camera.position, new Vector3(0, 0, 20).applyQuaternion(expected.quaternion), 1e-6);
    });
    fc.assert(holds, { seed: 16, numRuns: 30 });
  });

  it('eases over a pole with no jump', () => {
    const { camera, mouse, step } = createDomScene({ orbit: { ...orbit, halfLife: 0.1 } });
    const start = camera.quaternion.clone();
    const last = start.clone();
    mouse.drag(400, 100, 0, 400);
    step(120, 1 / 60, () => {
      expect(camera.quaternion.angleTo(last)).toBeLessThan(0.22);
      last.copy(camera.quaternion);
    });
    expect(camera.quaternion.angleTo(start)).toBeCloseTo(2, 6);
  });

  it('keeps to limits that were given', () => {
    const { mouse, step, camera } = createDomScene({ orbit: { ...orbit, phiMax: 1 } });
    mouse.drag(400, 400, 0, -200);
    step();
    expect(camera.position.y).toBeCloseTo(20 * Math.cos(1), 9);
  });

  it('pans and zooms under the pointer once it has rolled', () => {
    const { camera, mouse, wheel, step, handle } = tumbled({ zoomToCursor: true });
    mouse.drag(400, 300, 90, -40, { buttons: 2, button: 2 });
    step();
    wheel(-300, { clientX: 490, clientY: 260 });
    step();
    expectNear(pixelOf(new Vector3(), camera), [490, 260, 0], 1e-6);
    const expected = camera.clone().translateX(2).translateY(1);
    void panBy(handle, 2, 1, { immediate: true });
    step();
    expectNear(camera.position, expected.position, 1e-9);
  });

  it.each([
    ['rotateTo', (scene) => scene.handle.rotateTo(0, 1)],
    ['reset', (scene) => scene.handle.reset()],
    ['turning it off', (scene) => scene.setOrbit({ tumble: false })],
  ])('is levelled by %s', (_, level) => {
    const scene = tumbled();
    const right = () => new Vector3(1, 0, 0).applyQuaternion(scene.camera.quaternion);
    expect(Math.abs(right().y)).toBeGreaterThan(0.1);
    level(scene);
    scene.run(1);
    expect(right().y).toBeCloseTo(0, 9);
  });

  it('is saved with a roll, which a level view lacks', () => {
    const scene = tumbled();
    const text = JSON.stringify(scene.handle.save());
    const other = createDomScene({ orbit });
    expect(other.handle.save()).not.toHaveProperty('roll');
    void other.handle.restore(text);
    other.step(2);
    expect(other.camera.quaternion.angleTo(scene.camera.quaternion)).toBeLessThan(1e-6);
    expect(() => other.handle.restore({ ...JSON.parse(text), roll: 'x' })).toThrow(/roll/);
  });

  it('opens stored views of version 1, with and without a roll', () => {
    const { handle, camera, step } = createDomScene({ orbit });
    void handle.restore(readFileSync('test/fixtures/saved-view-v1-rolled.json', 'utf8'));
    step(2);
    // On +Z, a quarter turn anticlockwise.
    expectNear(camera.position, [0, 0, 12], 1e-9);
    const quarter = new Quaternion(0, 0, Math.SQRT1_2, Math.SQRT1_2);
    expect(camera.quaternion.angleTo(quarter)).toBeLessThan(1e-6);
    void handle.restore(readFileSync('test/fixtures/saved-view-v1.json', 'utf8'));
    step(2);
    expect(new Vector3(1, 0, 0).applyQuaternion(camera.quaternion).y).toBeCloseTo(0, 9);
  });
});
