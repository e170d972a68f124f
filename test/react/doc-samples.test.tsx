import * as fiber from '@react-three/fiber';
import * as koota from 'koota';
import * as kootaReact from 'koota/react';
import * as kit from 'koota-camera';
import * as core from 'koota-camera/core';
import * as debug from 'koota-camera/debug';
import { readdirSync, readFileSync } from 'node:fs';
import * as React from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import * as THREE from 'three';
import { transformWithOxc } from 'vite';
import { expect, it, onTestFinished, vi } from 'vitest';
import { renderCanvas } from '../support/canvas';

const MODULES = {
  '@react-three/fiber': { ...fiber, Canvas: ({ children }) => children },
  koota,
  'koota/react': kootaReact,
  'koota-camera': kit,
  'koota-camera/core': core,
  'koota-camera/debug': debug,
  react: React,
  'react/jsx-runtime': jsxRuntime,
  three: THREE,
};

const box = () => new THREE.Mesh(new THREE.BoxGeometry());
/** A value for each type that a sample's props may have. */
const VALUES = {
  'Target[]': () => [box(), box()],
  Target: box,
  Object3D: box,
  number: () => 1,
  boolean: () => true,
  string: () => 'aim',
  '1 | -1': () => 1,
  '() => void': () => () => {},
  '(position: Vector3, dt: number) => void': () => () => {},
};
const TYPES = Object.keys(VALUES).map((type) => type.replace(/[[\]()|]/g, '\\$&'));
const PROP = new RegExp(`(\\w+)\\??: (${TYPES.join('|')})`, 'g');
const IMPORT = /^import (\{[^}]*\}) from ["']([^"']*)["'];/gm;

/** A sample that shows a scene, with no page round it and no other library. */
function isScene(code: string) {
  const imports = [...code.matchAll(/from '([^']*)'/g)].map(([, name]) => name);
  const isSelfContained = imports.every((name) => name in MODULES) && !/^declare /m.test(code);
  return isSelfContained && /<[A-Z]\w+[ \n/]/.test(code) && !/<\/(div|button)>/.test(code);
}

const samples = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/^```tsx\n([^]*?)^```/gm)].map(([, code], i) => ({
      label: `${page}, sample ${i + 1}`,
      code,
    }))
  )
  .filter(({ code }) => isScene(code));

/** Runs a sample as a module, and mounts the components that it exports. Returns the kit's warnings. */
async function warningsOf(sample: string) {
  const { code } = await transformWithOxc(sample, 'sample.tsx', { jsx: { development: false } });
  const names = [...code.matchAll(/^export (?:const|function) (\w+)/gm)].map(([, name]) => name);
  const body = code
    .replace(IMPORT, (_, list, from) => `const ${list.replaceAll(' as ', ': ')} = from['${from}'];`)
    .replace(/^export /gm, '');
  const exported = new Function('from', `'use strict';${body};return { ${names} };`)(MODULES);
  const props = Object.fromEntries(
    [...sample.matchAll(PROP)].map(([, name, type]) => [name, VALUES[type]()])
  );

  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  for (const [name, Sample] of Object.entries<React.FC>(exported)) {
    if (!React.isValidElement(Sample) && !/^[A-Z][a-z]/.test(name)) continue;
    if (typeof Sample === 'function' && 'schema' in Sample) continue;
    const scene = React.isValidElement(Sample) ? Sample : <Sample {...props} />;
    // A sample of a shot or a part counts on a view with something to follow.
    const app = await renderCanvas(
      sample.includes('<CameraRenderer') ? (
        scene
      ) : (
        <kit.CameraRenderer target={box()}>{scene}</kit.CameraRenderer>
      )
    );
    app.step(10, 0.1);
    await app.render(null);
  }
  return warn.mock.calls.map(([text]) => text).filter((text) => text.startsWith('koota-camera'));
}

it.each(samples)('$label draws no warning', async ({ code }) => {
  expect(await warningsOf(code)).toEqual([]);
});

it('runs the manual’s scenes, and would hear a warning', async () => {
  expect(samples.length).toBeGreaterThan(15);
  const sample = `import { CameraConfiner } from 'koota-camera';
export const Wrong = () => <CameraConfiner />;`;
  expect(await warningsOf(sample)).toEqual([expect.stringContaining('<CameraConfiner>')]);
});
