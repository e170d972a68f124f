import fc from 'fast-check';
import * as kit from 'koota-camera';
import { CameraDebug } from 'koota-camera/debug';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as React from 'react';
import { Box3, CatmullRomCurve3, Object3D, Vector3 } from 'three';
import ts from 'typescript';
import { expect, it, onTestFinished } from 'vitest';
import { makeScratch } from '../../scripts/lib/build.mjs';
import { root } from '../../scripts/lib/paths.mjs';
import { renderCanvas } from '../support/canvas';
import { usingPanel } from './support';

const { CameraRenderer, VirtualCamera } = kit;
const COMPONENTS = Object.keys(kit).filter((name) => /^[A-Z]/.test(name));

/** What the code makes, with the kit's exports and `scope` in reach. */
function evaluate(jsx: string, scope = {}) {
  const { outputText } = ts.transpileModule(`result = (${jsx});`, {
    compilerOptions: { jsx: ts.JsxEmit.React, target: ts.ScriptTarget.ES2022 },
  });
  const names = { React, ...kit, ...scope };
  const run = new Function(...Object.keys(names), `let result; ${outputText}; return result;`);
  return run(...Object.values(names)) as React.ReactElement<kit.CameraRendererProps>;
}

function typeErrors(source: string) {
  const scratch = makeScratch('jsx');
  onTestFinished(scratch.remove);
  const file = join(scratch.path, 'copied.tsx');
  writeFileSync(file, `import { ${COMPONENTS} } from 'koota-camera';\n${source}`);
  const { options } = ts.getParsedCommandLineOfConfigFile(
    join(root, 'stories/tsconfig.json'),
    { noUnusedLocals: false },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => expect.unreachable() }
  )!;
  const program = ts.createProgram([file], options);
  const copied = program.getSourceFile(file);
  return [
    ...program.getSyntacticDiagnostics(copied),
    ...program.getSemanticDiagnostics(copied),
  ].map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
}

const debugged = (view: React.ReactNode) => (
  <>
    {view}
    <CameraDebug />
  </>
);

it('writes only what differs from the defaults', async () => {
  const panel = usingPanel();
  const canvas = await renderCanvas(
    debugged(<CameraRenderer offset={[0, 0, 0]} halfLife={0.11} />)
  );
  canvas.step();
  expect(await panel.copy()).toBe('<CameraRenderer />');
  panel.type('OrbitRig radius', 12);
  panel.find('OrbitRig snapBack').click();
  expect(await panel.copy()).toBe('<CameraRenderer radius={12} snapBack={false} />');
});

it('writes a rail’s progress as it was set, and numbers rounded', async () => {
  const panel = usingPanel();
  const curve = [new Vector3(0, 0, 1 / 3), new Vector3(6378137.25, 0, 0.1 + 0.2)];
  const canvas = await renderCanvas(
    debugged(
      <CameraRenderer phiMax={Math.PI} halfLife={2 / 3}>
        <VirtualCamera>
          <kit.RailRig curve={curve} progress={0.25} speed={1000} />
        </VirtualCamera>
      </CameraRenderer>
    )
  );
  canvas.step(30);
  const jsx = (await panel.copy()).replace(/\s+/g, ' ');
  expect(jsx).toContain('phiMax={Math.PI} halfLife={0.666667}');
  expect(jsx).toContain('curve={[[0, 0, 0.333333], [6378137.25, 0, 0.3]]} progress={0.25} speed');
});

it('gives a new mount the tuned values, and the same pictures', async () => {
  const panel = usingPanel();
  const tuned = await renderCanvas(
    debugged(
      <CameraRenderer theta={0} mouseButtons={{ right: 'zoom' }}>
        <VirtualCamera name="aim" active={false} target={[1, 2, 3]}>
          <kit.ChaseRig />
          <kit.ScreenComposer />
        </VirtualCamera>
      </CameraRenderer>
    )
  );
  tuned.step();
  tuned.mouse.drag(400, 300, -60, 0);
  tuned.wheel(100);
  tuned.step();
  panel.type('OrbitRig shoulder 0', 0.75);
  panel.type('OrbitRig panMode', 'screen');
  panel.type('CameraRenderer blend duration', 0);
  panel.pick(1);
  panel.type('VirtualCamera fov', 33.3);
  panel.type('ChaseRig offset 2', 4.5);
  panel.type('ScreenComposer screen 0', 0.3);
  panel.type('ScreenComposer offset 1', 1);
  panel.type('ScreenComposer mode', 'move');

  for (const isAiming of [false, true]) {
    if (isAiming) panel.find('VirtualCamera active').click();
    tuned.step(200);
    const element = evaluate(await panel.copy());
    const copy = await renderCanvas(element);
    copy.step(200);
    expect(element.props).toMatchObject({ theta: 0.3, shoulder: [0.75, 0, 0], panMode: 'screen' });
    expect(element.props.radius).toBeCloseTo(20 * Math.exp(0.1), 3);
    expect(element.props.mouseButtons).toEqual({ right: 'zoom' });
    expect(copy.camera).toMatchObject({ fov: isAiming ? 33.3 : 75 });
    expect(copy.camera.position.distanceTo(tuned.camera.position)).toBeLessThan(1e-3);
    expect(copy.camera.quaternion.angleTo(tuned.camera.quaternion)).toBeLessThan(1e-5);
  }
});

it('compiles, with every number and switch of every component changed', async () => {
  const panel = usingPanel();
  const box = new Box3(new Vector3(), new Vector3(1, 1, 1));
  const points = [new Vector3(), new Vector3(1, 0, 0)];
  const curve = new CatmullRomCurve3(points);
  const Wobble = kit.defineModifier({ id: 'wobble\n*/', defaults: () => ({ size: 1 }) });
  const OwnPart = () => void kit.useShotPart(Wobble, { size: 2 });
  const shots = [
    <kit.OrbitRig />,
    <kit.FirstPersonRig />,
    <kit.ChaseRig />,
    <kit.FollowRig />,
    <kit.ElasticRig />,
    <kit.GuideRig />,
    <kit.LockOnRig enemy={new Object3D()} />,
    <kit.RailRig curve={curve} />,
    <kit.RailRig curve={points} />,
    <kit.ScreenComposer />,
    <kit.GroupFraming />,
    <kit.CameraZone box={box} />,
    <kit.CameraNoise />,
    <kit.CameraConfiner box={box} />,
    <kit.CameraCollision colliders={new Object3D()} />,
    <kit.OccluderFade objects={new Object3D()} />,
    <kit.FreeControls bindings={{ up: ['KeyR'] }} />,
    <kit.FpsControls />,
    <kit.TopDownControls />,
    <OwnPart />,
  ];
  const canvas = await renderCanvas(
    debugged(
      <CameraRenderer
        target={{ current: new Object3D() }}
        onTap={() => {}}
        viewport={[0, 0, 1, 1]}
        orthographic
        layers={[0, 2]}
      >
        {shots.map((part, i) => (
          <VirtualCamera key={i} name={`${i}`} position={[0, 0, i]}>
            {part}
          </VirtualCamera>
        ))}
        <kit.ShotSequence steps={[{ shot: '0', hold: 1 }]} />
      </CameraRenderer>
    )
  );
  canvas.step();
  for (let shot = 0; shot <= shots.length; shot++) {
    panel.pick(shot);
    for (const input of document.querySelectorAll('input')) {
      if (input.type === 'checkbox') input.click();
      else Object.assign(input, { value: '0.25' }).dispatchEvent(new Event('change'));
    }
  }
  const jsx = await panel.copy();
  expect(jsx).toContain('/* and your own target, onTap */');
  expect(jsx).toContain('curve={[[0, 0, 0], [1, 0, 0]]}');
  expect(jsx).toContain('// */ size={0.25} />');
  expect(evaluate(jsx, { box, curve }).props).toMatchObject({ orthographic: true, layers: [0, 2] });

  const scope = `declare const box: import('three').Box3, curve: import('three').CatmullRomCurve3;`;
  // The last line shows that a wrong prop would have been caught.
  expect(typeErrors(`${scope}\n(${jsx});\n<ChaseRig bank={1} />;`)).toEqual([
    expect.stringMatching(/'number' is not assignable to type 'boolean/),
  ]);

  await canvas.render(null);
  await canvas.render(debugged(evaluate(jsx, { box, curve })));
  const settings = (code: string) =>
    code.match(/\w+=(\{.*?\}|".*?")(?=\s|>)/g)!.filter((prop) => !prop.startsWith('size'));
  expect(settings(await panel.copy())).toEqual(settings(jsx));
});

it('keeps any name as it is', async () => {
  const panel = usingPanel();
  const canvas = await renderCanvas(null);
  const pieces = fc.constantFrom(
    '"',
    "'",
    '\\',
    '&amp;',
    '\n',
    '*/',
    '{',
    '}',
    '<',
    ' ',
    'a',
    '\u2028'
  );
  const names = fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: 'binary' }));
  await fc.assert(
    fc.asyncProperty(names, async (name) => {
      await canvas.render(debugged(<CameraRenderer name={name} />));
      expect(evaluate(await panel.copy()).props.name).toBe(name);
    }),
    { seed: 7, numRuns: 60 }
  );
});
