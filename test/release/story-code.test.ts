import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Page } from 'playwright-core';
import type { Object3D } from 'three';
import ts from 'typescript';
import { afterAll, expect, inject, it, onTestFinished } from 'vitest';
import { makeScratch } from '../../scripts/lib/build.mjs';
import { openPage } from '../../scripts/lib/page-driver.mjs';
import { root } from '../../scripts/lib/paths.mjs';
import { getBrowser } from '../browser/harness';
import { openStopped, storyIds } from './controls/site';
import type { Args } from './controls/story';

const scratch = makeScratch('copied');
afterAll(scratch.remove);

function save(name: string, code: string) {
  const file = join(scratch.path, `${name}.tsx`);
  writeFileSync(file, code);
  return file;
}

/** Presses the story's copy button, and reads the clipboard. Null if it has no code panel. */
const copy = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await window.clock.tick();
    const button = document.querySelector<HTMLElement>('.tune-copy');
    await navigator.clipboard.writeText('');
    button?.click();
    return button && navigator.clipboard.readText();
  });

function typeErrors(files: string[]) {
  const { options } = ts.getParsedCommandLineOfConfigFile(
    join(root, 'stories/tsconfig.json'),
    { noUnusedLocals: true },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => expect.unreachable() }
  )!;
  const program = ts.createProgram(files, options);
  return files.flatMap((file) => {
    const source = program.getSourceFile(file);
    return [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ].map(({ messageText }) => `${file}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
  });
}

it('every story with controls has code to copy, which compiles with only the package', async () => {
  const { page, errors } = await openStopped(storyIds[0]);
  const files: string[] = [];
  for (const id of storyIds) {
    await page.evaluate((storyId) => window.story.show(storyId), id);
    const controls = await page.evaluate(() => window.story.controls());
    const code = await copy(page);
    if (code === null && controls.length === 0) continue;
    expect(code, id).toContain('<CameraRenderer');
    expect(code, id).not.toMatch(/\.\d{8}/);
    const imported = [...code!.matchAll(/from '(.*)';/g)].map(([, from]) => from);
    const others = imported.filter((from) => !/^(koota-camera(\/\w+)?|react|three)$/.test(from));
    // That story is about a rig that the reader writes.
    expect(others, id).toEqual(id === 'rigs-your-own--drone' ? ['./drone-rig'] : []);
    files.push(save(id, code!.replace('./drone-rig', join(root, 'stories/rigs/drone-rig'))));
  }
  expect(typeErrors(files)).toEqual([]);
  expect(errors).toEqual([]);
});

const LABEL = 'The "big" <b>isle</b> & {its} \\ \'hill\'';

const TUNED: { id: string; subject?: string; args: Args }[] = [
  {
    id: 'orbit-camera--island',
    subject: 'player',
    args: { radius: 12, theta: -2, phi: 1 / 3, fov: 35, shoulder: [1, 0, 0], label: LABEL },
  },
  { id: 'orbit-camera--island', subject: 'player', args: { preset: 'thirdPerson', radius: 3 } },
  { id: 'orbit-camera--no-player', args: { radius: 20, center: [3, 1, -2], theta: 2 } },
  { id: 'rigs-chase--banking', subject: 'plane', args: { offset: [1, 3, 9], bank: false } },
  { id: 'rigs-elastic--gains', subject: 'ship', args: { kp: 40, kd: 9, ki: 0, maxOffset: 2 } },
];

/** Ten seconds of a story: its subject's pose in each frame, and its camera at the end. */
const record = (page: Page, subject = '') =>
  page.evaluate(async (name) => {
    const path: number[][] = [];
    const [{ scene }] = window.watcher.states();
    const object = (name && scene.getObjectByName(name)) || scene;
    for (let frame = 0; frame < 100; frame++) {
      await window.clock.tick();
      path.push([...object.position, ...object.quaternion]);
    }
    return { path, camera: window.watcher.lastCamera() };
  }, subject);

/** A new app that has only the pasted code, in the canvas that its comment names. */
const appFor = (name: string, code: string) => `
  import { Canvas } from '@react-three/fiber';
  import { Object3D } from 'three';
  import { Camera } from './${name}';
  export const target = new Object3D();
  export default function App() {
    return ${code.match(/^\/\/ In (<Canvas.*>)$/m)![1]}<Camera target={target} /></Canvas>;
  }`;

it.each(TUNED)('the code copied from $id gives the tuned camera', async ({ id, subject, args }) => {
  const { page } = await openStopped(id);
  await page.evaluate(() => window.story.controls());
  expect(await page.evaluate((changes) => window.story.set(changes), args)).toBeUndefined();
  const code = (await copy(page))!;
  const tuned = await record(page, subject);
  expect(await page.locator('.tune-panel b').count()).toBe(0);

  const name = `tuned-${TUNED.findIndex((one) => one.args === args)}`;
  save(name, code);
  const file = relative(root, save(`${name}-app`, appFor(name, code)));
  const options = { file, width: 640, height: 400 };
  const app = await openPage(await getBrowser(), inject('pageServer'), options);
  onTestFinished(app.close);
  const pasted = await app.page.evaluate((path) => {
    const { harness } = window;
    const { target } = harness.module as unknown as { target: Object3D };
    const { gl } = harness.state();
    for (const pose of path) {
      target.position.fromArray(pose);
      target.quaternion.fromArray(pose, 3);
      harness.step(1, 0.1);
    }
    const draw = gl.render;
    let camera: number[] = [];
    gl.render = (scene, lens) => {
      draw(scene, lens);
      camera = [...lens.matrixWorld.elements, lens.projectionMatrix.elements[5]];
    };
    harness.step(1, 0);
    return { camera, label: gl.domElement.ariaLabel };
  }, tuned.path);

  expect(pasted.camera).toEqual(tuned.camera.map((n) => expect.closeTo(n, 3)));
  expect(pasted.label).toBe(args.label ?? null);
  expect(app.errors).toEqual([]);
});

it('the code holds only what differs from a default', async () => {
  const { page } = await openStopped('orbit-camera--no-player');
  await page.evaluate(() => window.story.controls());
  const args = { radius: 20, phi: Math.PI / 4, center: [0, 0, 0], halfLife: 0.1 + 0.2 };
  await page.evaluate((changes) => window.story.set(changes), args);
  expect(await copy(page)).toBe(`import { CameraRenderer } from 'koota-camera';

// In <Canvas camera={{ fov: 50 }}>
export const Camera = () => (
  <CameraRenderer halfLife={0.3} />
);`);
});
