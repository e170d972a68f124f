import { Controls, Description, Primary, Title } from '@storybook/addon-docs/blocks';
import type { Preview } from '@storybook/react-vite';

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

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true },
    docs: { page: DocsPage, canvas: { sourceState: 'none' } },
    options: { storySort: { order: ['Orbit', ['Camera', '*'], '*'] } },
  },
};

export default preview;
