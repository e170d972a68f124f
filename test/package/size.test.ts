import { afterAll, beforeAll, expect, it } from 'vitest';
import * as everything from 'koota-camera';
import { buildPackage, makeScratch } from '../../scripts/lib/build.mjs';
import { BUDGETS, measureBundle } from '../../scripts/lib/bundle-size.mjs';

const scratch = makeScratch('size');
let dist: string;
beforeAll(async () => void (dist = await buildPackage(scratch.path)));
afterAll(scratch.remove);

async function modulesOf(names: string[] | null, entry?: string) {
  const { modules } = await measureBundle(dist, { names, entry });
  return modules.map((module) => module.name).join('\n');
}

const LIMITED = BUDGETS.filter(({ limit }) => limit);

it.each(LIMITED)('$label is within $limit bytes', async ({ limit, ...imports }) => {
  expect((await measureBundle(dist, imports)).gzipped).toBeLessThanOrEqual(limit!);
});

it('ships the triangle trees only with the exports that query meshes', async () => {
  const others = Object.keys(everything).filter(
    (name) => !/Collision|Occluder|AutoDirector|SurfaceNavigation/.test(name)
  );
  expect(await modulesOf(others)).not.toMatch('triangle-tree');
  expect(await modulesOf(['CameraCollision'])).toMatch('triangle-tree');
});

it('keeps debug code out of the main entry', async () => {
  expect(await modulesOf(null)).not.toMatch(/^debug\//m);
  expect(await modulesOf(null, 'koota-camera/debug')).toMatch(/^debug\//m);
});

it('keeps React out of the core entry', async () => {
  const modules = await modulesOf(null, 'koota-camera/core');
  expect(modules).toMatch(/^core\//m);
  expect(modules).not.toMatch(/^react\/|zustand\/esm\/(react|index)/m);
});

it('ships no camera with a pure function', async () => {
  expect(await modulesOf(['halfLifeFromLerp'])).not.toMatch(
    /^(contract|orbit|core|parts|dom|react)\//m
  );
});
