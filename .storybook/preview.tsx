import type { Preview } from '@storybook/react-vite';
import type { StrictArgTypes } from 'storybook/internal/types';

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
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true },
    options: {
      // Storybook opens on the first entry, which is the front page.
      storySort: {
        includeNames: true,
        order: ['Welcome', 'Manual', 'Components', 'Showcase', 'Orbit', ['Camera', '*'], '*'],
      },
    },
  },
};

export default preview;
