import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Mesh } from 'three';
import { describe, expect, it } from 'vitest';
import { root } from '../../scripts/lib/paths.mjs';
import { installJudge, type Subject } from '../browser/showcase-judge';
import { openShowcase } from '../browser/showcase-support';
import { playAtRandom } from './random-player';

interface Showcase {
  /** What each camera must keep in sight, in the order of drawing. */
  subjects: Subject[];
  /** Seconds for which a subject may be out of sight, as behind a passing post. By default 0.5. */
  patience?: number;
  /** Only keys move its cameras, so under fingers they may stand still. */
  needsKeys?: boolean;
  props?: Record<string, unknown>;
  /** Runs in the page first. */
  prepare?: () => void;
}

/** The map's land is its mesh with the most vertices. */
function nameTheLand() {
  const meshes = window.harness.state().scene.getObjectsByProperty('isMesh', true) as Mesh[];
  const sizeOf = (mesh: Mesh) => mesh.geometry.attributes.position.count;
  meshes.sort((a, b) => sizeOf(b) - sizeOf(a))[0].name = 'land';
}

const SHOWCASES: Record<string, Showcase> = {
  'cad-viewer': { subjects: ['assembly'] },
  // A peek looks away on purpose, and springs back.
  'idle-game': { subjects: ['farmer'], patience: 1, props: { startCoins: 150, startBuildings: 1 } },
  planet: { subjects: ['walker'] },
  'product-viewer': { subjects: ['product'], props: { depthOfField: false } },
  'scroll-story': { subjects: ['skerry'] },
  'split-screen': { subjects: ['Red', 'Blue'], needsKeys: true },
  'strategy-map': { subjects: ['land'], prepare: nameTheLand },
  'third-person': { subjects: ['hero'] },
  walkthrough: { subjects: ['gallery'] },
};

const SCREENS = {
  mouse: { width: 1000, height: 600 },
  touch: { width: 390, height: 700, touch: true },
};

/** `PLAY_SEEDS=2,3,4` plays other games. */
const SEEDS = (process.env.PLAY_SEEDS ?? '1').split(',').map(Number);

it('every showcase has an entry', () => {
  const names = readdirSync(join(root, 'stories/showcase')).flatMap(
    (file) => file.match(/^(.*)\.stories\.tsx$/)?.[1] ?? []
  );
  expect(Object.keys(SHOWCASES).sort()).toEqual(names.sort());
});

it('the judge tells a clear view from a hidden subject, a cut wall and the inside of one', async () => {
  const app = await openShowcase('walkthrough');
  await app.page.evaluate(installJudge, []);
  const lookNorthFrom = (x: number, z: number) =>
    app.page.evaluate(
      (at) => {
        const camera = new window.harness.THREE.PerspectiveCamera(90, 1, 0.1, 100);
        camera.position.fromArray(at);
        camera.updateMatrixWorld();
        return window.judge.look(camera, 'Deep water');
      },
      [x, 1.9, z]
    );
  // The painting hangs at z = −18, beyond a wall from z = −4.8 to −5.2 with a door from x = −1.6 to 1.6.
  expect(await lookNorthFrom(0, 0)).toEqual({ isInside: false, isSeen: true });
  expect(await lookNorthFrom(4, -3)).toEqual({ isInside: false, isSeen: false });
  expect(await lookNorthFrom(0, -20)).toEqual({ isInside: false, isSeen: false });
  expect(await lookNorthFrom(1.55, -4.9)).toMatchObject({ isInside: true });
  expect(await lookNorthFrom(4, -4.9)).toMatchObject({ isInside: true });
});

describe.each(Object.keys(SHOWCASES))('%s', (name) => {
  const { subjects, patience = 0.5, needsKeys, props, prepare } = SHOWCASES[name];
  const games = SEEDS.flatMap((seed) => [['mouse', seed] as const, ['touch', seed] as const]);

  it.each(games)('by %s, seed %i: stays clear and keeps its subject', async (device, seed) => {
    // Under StrictMode, drei's `Html` makes React log an error.
    const app = await openShowcase(name, { ...SCREENS[device], props, strict: false });
    if (prepare) await app.page.evaluate(prepare);
    await app.page.evaluate(installJudge, subjects);
    await playAtRandom(app, device, seed, 60);
    const report = await app.page.evaluate(() => window.judge.report);
    expect.soft(report.inside.slice(0, 3), `${report.inside.length} frames inside`).toEqual([]);
    expect.soft(report.longestLoss, report.lostAt).toBeLessThanOrEqual(patience);
    const fewest = needsKeys && device === 'touch' ? 1 : 10;
    expect(report.places, 'places that the camera has been').toBeGreaterThanOrEqual(fewest);
  });
});
