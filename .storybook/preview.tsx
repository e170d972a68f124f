import { Controls, Description, Primary, Title } from '@storybook/addon-docs/blocks';
import type { Preview } from '@storybook/react-vite';
import type { StrictArgTypes } from 'storybook/internal/types';

/** Only the first story: a browser allows a page few WebGL contexts. */
function DocsPage() {
  return (
    <>
      <Title />
      <Description />
      <Primary />
      <Controls />
    </>
  );
}

/** A default that takes words is written in a prop's description. This moves it to its column. */
function withDefaultColumn({ argTypes }: { argTypes: StrictArgTypes }): StrictArgTypes {
  const rows = Object.entries(argTypes).map(([name, row]) => {
    const [, description, summary] = row.description?.match(/^(.*)\sDefault:? (.*)\.$/s) ?? [];
    if (!summary || row.table?.defaultValue) return [name, row];
    const defaultValue = { summary: summary.replaceAll('`', '') };
    return [name, { ...row, description, table: { ...row.table, defaultValue } }];
  });
  return Object.fromEntries(rows);
}

const preview: Preview = {
  argTypesEnhancers: [withDefaultColumn],
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true },
    docs: { page: DocsPage, canvas: { sourceState: 'none' } },
    options: {
      // Storybook opens on the first entry, so the island goes before its docs page.
      storySort: {
        includeNames: true,
        order: ['Orbit', ['Camera', ['Island', '*', 'Docs'], '*'], 'Showcase', '*'],
      },
    },
  },
};

export default preview;
