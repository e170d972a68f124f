import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { REPORT_FILE } from '../../scripts/lib/api-report.mjs';
import { root } from '../../scripts/lib/paths.mjs';
import { manualOf } from '../../stories/docs/readme';

const read = (path: string) => readFileSync(path, 'utf8');
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((hit) => hit[1]);

const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

/** The anchors that GitHub makes of a page's headings. */
const anchorsOf = (path: string) =>
  found(read(path), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-')
  );

it.each(pages)('every link in %s leads somewhere', (page) => {
  const from = join(root, page);
  const broken = found(read(from), /\]\((?!https:)([^)]+)\)/g).filter((link) => {
    const [file, anchor] = link.split('#');
    const to = file ? join(dirname(from), file) : from;
    return !existsSync(to) || (anchor !== undefined && !anchorsOf(to).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it('the README lists every page', () => {
  const listed = manualOf(read(join(root, 'README.md'))).map(({ file }) => `docs/${file}.md`);
  expect(listed.sort()).toEqual(pages.slice(1).sort());
});

it('the reference names every export', () => {
  const lists = found(read(REPORT_FILE), /exports {([^}]*)}/g).join('');
  const exported = found(lists, /(\w+),/g);
  const named = found(read(join(root, 'docs/reference.md')), /`(\w+)[`<]/g);
  expect(exported).toContain('CameraRenderer');
  expect(exported.filter((name) => !named.includes(name))).toEqual([]);
});

it('each scene has its picture, and the README shows no other', () => {
  const scenes = Object.keys(JSON.parse(read(join(root, 'stories/docs/scenes.json'))));
  const pictures = readdirSync(join(root, 'docs/images')).filter((name) => name.endsWith('.jpg'));
  expect(pictures.sort()).toEqual(scenes.map((name) => `${name}.jpg`).sort());
  const shown = found(read(join(root, 'README.md')), /docs\/images\/([\w-]+)\.jpg/g);
  expect(shown.filter((name) => !scenes.includes(name))).toEqual([]);
});
