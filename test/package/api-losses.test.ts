import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { findLostLines } from '../../scripts/lib/api-losses.mjs';
import { RELEASED_REPORT_FILE } from '../../scripts/lib/api-report.mjs';

const released = readFileSync(RELEASED_REPORT_FILE, 'utf8').replaceAll('\r\n', '\n');

/** What is lost by these edits to the released report. */
function lostBy(...edits: [from: string, to: string][]) {
  const edited = edits.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, to);
  }, released);
  return findLostLines(released, edited);
}

it('the copy of the released report is as it was released', () => {
  expect(createHash('sha256').update(released).digest('hex')).toBe(
    '567b1922f2000e25c568bda0d2f6d168b65d82dbefae0bf0a96cd4b9e04d96f8'
  );
});

it('allows new exports, members and declarations', () => {
  expect(
    lostBy(
      ['    AttachedTo,\n', '    AttachedTo,\n    Extra,\n'],
      ['interface BlendEvent {\n', 'const Extra: 1;\n\ninterface BlendEvent {\n    at: number;\n']
    )
  ).toEqual([]);
});

it('allows a type that had no name to be exported', () => {
  const type = 'type FitSubject = Object3D | Box3 | Sphere;\n\n';
  expect(lostBy([type, ''], ['interface FlyToGoal', `${type}interface FlyToGoal`])).toEqual([]);
});

it('finds the loss of any one member of any declaration', () => {
  expect(released.match(/^ /gm)!.length).toBeGreaterThan(800);
  const unnoticed = released.split('\n\n').flatMap((block) => {
    const own = block.split('\n');
    return own.filter(
      (line, index) =>
        line.startsWith(' ') &&
        findLostLines(block, own.filter((_, other) => other !== index).join('\n')).length === 0
    );
  });
  expect(unnoticed).toEqual([]);
});

it('finds an export that one entry has lost and another still has', () => {
  expect(lostBy(['    AttachedTo,\n', ''])).toEqual(["'koota-camera': AttachedTo,"]);
});

it('finds a member that has moved to another declaration', () => {
  expect(
    lostBy(
      ['interface BlendEvent {\n    from: string;\n', 'interface BlendEvent {\n'],
      ['interface Cue {\n', 'interface Cue {\n    from: string;\n']
    )
  ).toEqual(['BlendEvent: from: string;']);
});

it('finds a line that has moved to another member of its declaration', () => {
  expect(
    lostBy(
      ['        left?: OrbitAction;\n', ''],
      ['        one?: OrbitAction;\n', '        one?: OrbitAction;\n        left?: OrbitAction;\n']
    )
  ).toEqual([expect.stringMatching(/^OrbitOptions: mouse.* left\?: OrbitAction;$/)]);
});

it('finds a narrower member, another default and a lost base type', () => {
  expect(
    lostBy(
      ['interface BlendState extends BlendEvent {', 'interface BlendState {'],
      ['grace: number; // default 0', 'grace: number; // default 1'],
      ['autoUpdate?:', 'autoUpdate:']
    )
  ).toEqual([
    'BlendState: interface BlendState extends BlendEvent {',
    'CameraCollisionOptions: grace: number; // default 0',
    'CameraRendererProps: autoUpdate?: boolean; // default true',
  ]);
});

it('finds a lost export, though a type of its name and text is still used', () => {
  const type = "type ElasticPreset = 'natural' | 'wobbly' | 'stiff';";
  expect(lostBy([`${type}\n\n`, ''], ['const EASES', `${type}\n\nconst EASES`])).toEqual([
    `ElasticPreset: ${type}`,
  ]);
});
