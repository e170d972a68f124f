import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readComponents } from '../scripts/lib/component-docs.mjs';
import { root } from '../scripts/lib/paths.mjs';
import { manualOf } from '../stories/docs/readme.ts';

const FOLDER = join(root, 'stories/docs/generated');

const read = (path: string) => readFileSync(join(root, path), 'utf8');
const mdx = (title: string, imports: string, body: string) =>
  `import { Meta } from '@storybook/addon-docs/blocks';\n${imports}\n\n` +
  `<Meta title=${JSON.stringify(title)} />\n\n${body}\n`;

/** The manual's pages on a component, by its row in the reference. */
function pagesAbout(component: string) {
  const rows = read('docs/reference.md').split('\n');
  const row = rows.find((line) => line.startsWith('|') && line.includes(`\`${component}\``));
  return [...(row ?? '').matchAll(/\]\(([\w-]+)\.md/g)].map(([, file]) => file);
}

/**
 * Storybook lists a Docs page only if it has a file. This writes one for each page that the README
 * lists and for each exported component.
 */
export function writePages() {
  const manual = manualOf(read('README.md'));
  const pages = new Map<string, string>();
  manual.forEach(({ file, title }, index) => {
    const imports =
      `import { ManualPage } from '../manual-page.tsx';\n` +
      `import text from '../../../docs/${file}.md?raw';`;
    // The sidebar goes by the order of the files.
    const name = `manual-${String(index).padStart(2, '0')}.mdx`;
    pages.set(name, mdx(title, imports, `<ManualPage file="${file}" text={text} />`));
  });
  for (const component of readComponents()) {
    const props = JSON.stringify({ ...component, pages: pagesAbout(component.name) });
    const imports = `import { ComponentPage } from '../component-page.tsx';`;
    const page = mdx(`Components/${component.name}`, imports, `<ComponentPage {...${props}} />`);
    pages.set(`component-${component.name}.mdx`, page);
  }

  mkdirSync(FOLDER, { recursive: true });
  for (const name of readdirSync(FOLDER)) if (!pages.has(name)) rmSync(join(FOLDER, name));
  for (const [name, text] of pages) {
    // A Storybook that is already running would reload for each file written.
    const path = join(FOLDER, name);
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
}
