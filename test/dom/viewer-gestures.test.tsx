import fc from 'fast-check';
import { IsSnapBack } from 'koota-camera/core';
import { Box3, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createDomScene } from '../support/dom';
import { DEG, EXACT, expectNear } from '../support/scene';
import { groundAt, pixelOf } from '../support/seen';

const FRONT = { theta: 0, phi: Math.PI / 2, radius: 10 };
const HALVE = -1000 * Math.LN2;

describe('zoomToCursor', () => {
  const orbit = { ...EXACT, ...FRONT, zoomToCursor: true };

  it('moves the focus 2.5 sideways from 10 to 5, for good', () => {
    const camera = new PerspectiveCamera(90, 1);
    const { wheel, step } = createDomScene({ camera, orbit, traits: [IsSnapBack] });
    wheel(HALVE, { clientX: 600 });
    step(120);
    expectNear(camera.position, [2.5, 0, 5]);
  });

  it('moves an orthographic focus 1, and no more past the limit', () => {
    const camera = new OrthographicCamera(-4, 4, 3, -3);
    const { wheel, step } = createDomScene({ camera, orbit: { ...orbit, zoomMax: 2 } });
    step(3, 1 / 60, () => wheel(HALVE, { clientX: 600 }));
    expect(camera.zoom).toBe(2);
    expectNear(camera.position, [1, 0, 10]);
  });

  it('keeps the point under the cursor within 0.5 px in every frame, also at the limits', () => {
    const runs = fc.record({
      isFlat: fc.boolean(),
      clientX: fc.integer({ min: 0, max: 799 }),
      clientY: fc.integer({ min: 0, max: 599 }),
      phi: fc.double({ min: 0.1, max: 0.85, noNaN: true }),
      notches: fc.array(fc.constantFrom(0, 0, -100, 100, -2000, 2000), { minLength: 30 }),
    });
    const stays = fc.property(runs, ({ isFlat, phi, notches, ...cursor }) => {
      const camera = isFlat
        ? new OrthographicCamera(-8, 8, 6, -6, 0.1, 100)
        : new PerspectiveCamera(60, 4 / 3);
      const limits = { radiusMax: 60, zoomMin: 0.5, zoomMax: 5 };
      const scene = createDomScene({ camera, orbit: { zoomToCursor: true, phi, ...limits } });
      const point = groundAt(cursor.clientX, cursor.clientY, camera);
      let worst = 0;
      for (const [frame, notch] of [...notches, ...Array(60).fill(0)].entries()) {
        if (notch) scene.wheel(notch, cursor);
        scene.step(1, frame % 2 ? 1 / 30 : 1 / 144);
        const { x, y } = pixelOf(point, camera);
        worst = Math.max(worst, Math.hypot(x - cursor.clientX, y - cursor.clientY));
      }
      scene.stop();
      scene.destroy();
      expect(worst).toBeLessThan(0.5);
    });
    fc.assert(stays, { seed: 8, numRuns: 60 });
  });
});

describe('panBounds', () => {
  const PAN = { shiftKey: true };
  function start() {
    const panBounds = new Box3(new Vector3(-2, 0, -2), new Vector3(2, 0, 2));
    const scene = createDomScene({
      orbit: { ...EXACT, theta: 0, panBounds, panSensitivity: 0.05 },
    });
    scene.mouse.down(700, 300, PAN);
    const dragTo = (x) => {
      scene.mouse.move(x, 300, PAN);
      scene.step();
      return scene.camera.position.x;
    };
    return { ...scene, dragTo, panBounds };
  }

  it('gives a little, with growing resistance', () => {
    const { dragTo } = start();
    expect(dragTo(660)).toBeCloseTo(2, 9);
    const give = [640, 620, 600, -5000].map((x) => dragTo(x) - 2);
    expect(give[0]).toBeGreaterThan(0.2);
    expect(give[0]).toBeLessThan(1);
    expect(give[1] - give[0]).toBeLessThan(give[0]);
    expect(give[2] - give[1]).toBeLessThan(give[1] - give[0]);
    expect(give[3]).toBeGreaterThan(give[2]);
    expect(give[3]).toBeLessThan(2.5);
    expect(dragTo(680)).toBeCloseTo(1, 6);
  });

  it.each(['up', 'cancel'])('returns exactly to the bound after %s, with no jump', (end) => {
    const { dragTo, mouse, step, camera } = start();
    let last = dragTo(100);
    mouse[end](100, 300);
    for (let frame = 0; frame < 180; frame++) {
      step();
      expect(last - camera.position.x).toBeGreaterThanOrEqual(0);
      expect(last - camera.position.x).toBeLessThan(0.3);
      last = camera.position.x;
    }
    expect(last).toBe(2);
  });

  it('can be grabbed on the way back', () => {
    const { dragTo, mouse, step, camera } = start();
    dragTo(100);
    mouse.up(100, 300);
    step(4);
    const caught = camera.position.x;
    mouse.down(400, 300, PAN);
    step(10);
    expect(camera.position.x).toBe(caught);
    expect(Math.abs(dragTo(399) - caught)).toBeLessThan(0.05);
  });

  it('holds a move, and follows a box that is changed in place', () => {
    const { mouse, handle, step, panBounds } = start();
    mouse.up(700, 300);
    void handle.moveTo([9, 0, 1]);
    step(10);
    expectNear(handle.target, [2, 0, 1], 1e-9);
    panBounds.max.x = 1;
    step();
    expectNear(handle.target, [1, 0, 1], 1e-9);
  });
});

describe('autoRotate', () => {
  const orbit = { theta: 0, halfLife: 0, autoRotate: true, autoRotateSpeed: 30 * DEG };

  it.each([30, 60, 144])('turns 30° in a second at %i Hz', (hz) => {
    const scene = createDomScene({ orbit });
    const before = scene.orbit().theta;
    scene.run(1, hz);
    expect((scene.orbit().theta - before) / DEG).toBeCloseTo(30, 9);
  });

  it('waits while a pointer is down, and for 2 s after', () => {
    const scene = createDomScene({ orbit });
    scene.mouse.down(10, 10);
    const before = scene.orbit().theta;
    scene.run(3);
    scene.mouse.up(10, 10);
    scene.run(1.95);
    expect(scene.orbit().theta).toBe(before);
    scene.run(1.05);
    expect(Math.abs((scene.orbit().theta - before) / DEG - 30)).toBeLessThan(0.51);
  });
});
