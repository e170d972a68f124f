import type { Preview } from '@storybook/react-vite';
import { withDefaultArgs, withDefaultColumn, withWorkingControls } from '../stories/tune/controls';
import { withTuning } from '../stories/tune/with-tuning';

const preview: Preview = {
  argTypesEnhancers: [withDefaultColumn, withWorkingControls],
  argsEnhancers: [withDefaultArgs],
  decorators: [withTuning],
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true, disableSaveFromUI: true },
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
