import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { Sphere, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createScene, expectNear } from '../../support/scene';

const NOW = { immediate: true };
/** Never edit it: it stands for what users have stored. */
const VERSION_1 = readFileSync(
  new URL('../../fixtures/saved-view-v1.json', import.meta.url),
  'utf8'
);
const saved = JSON.parse(VERSION_1);

function restored(input) {
  const scene = createScene();
  void scene.handle.restore(input, NOW);
  scene.step();
  const again = scene.handle.save();
  const camera = scene.camera.clone();
  scene.destroy();
  return { camera, again };
}

/** The ways that editors, Windows and other programs rewrite JSON. */
const rewritten = (view) =>
  fc
    .record({
      keys: fc.shuffledSubarray(Object.keys(view), { minLength: Object.keys(view).length }),
      indent: fc.constantFrom(undefined, 2, '\t'),
      newline: fc.constantFrom('\n', '\r\n'),
      before: fc.constantFrom('', '\uFEFF', '\n  '),
      extra: fc.constantFrom({}, { note: 'café ✓', camera: { fov: null } }),
    })
    .map(({ keys, indent, newline, before, extra }) => {
      const shuffled = { ...extra, ...Object.fromEntries(keys.map((key) => [key, view[key]])) };
      return `${before}${JSON.stringify(shuffled, null, indent)}\n`.replaceAll('\n', newline);
    });

describe('a saved view', () => {
  it('of version 1 opens whole', () => {
    const { camera, again } = restored(VERSION_1);
    expectNear(camera.position, [3001.5, 2, 2], 1e-9);
    expect(camera.zoom).toBe(2);
    expect(camera.far).toBeGreaterThanOrEqual(4000);
    expect(again).toEqual(saved);
  });

  it('gives the same pose and lens in a new world, after a JSON round trip', () => {
    const real = (min, max) => fc.double({ min, max, noNaN: true });
    const place = fc.tuple(real(-1e3, 1e3), real(-1e3, 1e3), real(-1e3, 1e3));
    fc.assert(
      fc.property(real(-9, 9), real(0.1, 1.5), real(-3, 5), place, (theta, phi, size, center) => {
        const { handle, camera, step, input, destroy } = createScene();
        void handle.rotateTo(theta, phi, NOW);
        void handle.fit(new Sphere(new Vector3(...center), 10 ** size), NOW);
        step();
        input({ pointers: new Map([1, 2].map((id) => [id, { x: 0, y: 0 }])), deltaX: 30 });
        step(5);
        const text = JSON.stringify(handle.save());
        const projection = camera.projectionMatrix.clone();
        destroy();
        const other = restored(text).camera;
        expect(text.length).toBeLessThan(400);
        expectNear(other.position, camera.position, 1e-9 * (1e3 + 10 ** size));
        expect(other.quaternion.angleTo(camera.quaternion)).toBeLessThan(1e-6);
        expect(other.projectionMatrix).toEqual(projection);
      }),
      { seed: 3, numRuns: 60 }
    );
  });

  it('restores the same however its text was rewritten', () => {
    fc.assert(
      fc.property(rewritten(saved), (text) => void expect(restored(text).again).toEqual(saved)),
      { seed: 4, numRuns: 60 }
    );
  });
});

describe('a bad saved view', () => {
  function expectRefusal(input, message) {
    const { handle, camera, step, destroy } = createScene();
    step();
    const before = [camera.matrixWorld.clone(), camera.far, handle.save(), handle.maxDistance];
    expect(() => handle.restore(input)).toThrow(message);
    step(3);
    expect([camera.matrixWorld, camera.far, handle.save(), handle.maxDistance]).toEqual(before);
    destroy();
  }

  it.each([
    ['a newer version', { ...saved, version: 2 }, /version is 2\. It is from a newer release/],
    ['no version', { ...saved, version: undefined }, /version is undefined/],
    ['an oversized text', VERSION_1 + ' '.repeat(65536), /over 64 KB/],
    ['a text oversized in bytes', JSON.stringify({ ...saved, a: '✓'.repeat(3e4) }), /over 64 KB/],
    ['an oversized object', { ...saved, note: 'x'.repeat(65536) }, /over 64 KB/],
    ['NaN in the text', VERSION_1.replace('3000', 'NaN'), /not valid JSON/],
    ['an empty text', '', /not valid JSON/],
    ['null, as from an empty localStorage', null, /saved view is null/],
    ['a list', '[1]', /saved view is \[1\]/],
    ['a bad model', { ...saved, model: { size: 1 } }, /model\.distance is undefined/],
  ])('is refused for %s', (_, input, message) => expectRefusal(input, message));

  it('is refused wherever its text is cut short', () => {
    const cut = fc.nat(VERSION_1.trim().length - 1);
    fc.assert(
      fc.property(cut, (length) => expectRefusal(VERSION_1.slice(0, length), /truncated/)),
      { seed: 5, numRuns: 40 }
    );
  });

  it('is refused by the name of any field of a wrong type', () => {
    const field = fc.constantFrom('theta', 'phi', 'radius', 'zoom', 'shift', 'pan');
    const wrong = fc.constantFrom(
      NaN,
      Infinity,
      null,
      undefined,
      '1',
      true,
      {},
      [1, 2],
      [0, 0, NaN]
    );
    fc.assert(
      fc.property(field, wrong, (name, value) =>
        expectRefusal({ ...saved, [name]: value }, `restore() ${name} is`)
      ),
      { seed: 6, numRuns: 80 }
    );
  });
});
