import { addons, type State } from 'storybook/manager-api';
import { create } from 'storybook/theming';

const BRAND =
  '<span style="display: flex; align-items: center; gap: 9px; font-size: 16px; white-space: nowrap">' +
  '<img src="favicon.svg" alt="" width="28" height="28" />koota-camera</span>';

/** True once the story has loaded, if it has no control and logs no action. */
function isPanelEmpty({ index, storyId }: State): boolean {
  const story = index?.[storyId];
  if (story?.type !== 'story' || !story.prepared) return false;
  return !Object.values(story.argTypes ?? {}).some((row) => row.control || 'action' in row);
}

addons.setConfig({
  theme: create({
    base: 'light',
    brandTitle: BRAND,
    brandUrl: './',
    brandTarget: '_self',
    colorPrimary: '#ffcf5c',
    colorSecondary: '#1763a6',
    barSelectedColor: '#1763a6',
    appBg: '#f3f6f9',
    textColor: '#1d2733',
    fontBase: 'system-ui, sans-serif',
  }),
  layoutCustomisations: {
    // Its tools are for stories.
    showToolbar: ({ viewMode }, isShown) => isShown && viewMode !== 'docs',
    showPanel: (state, isShown) => isShown && !isPanelEmpty(state),
  },
  // Folded, so that the stories are in sight below them.
  sidebar: { collapsedRoots: ['manual', 'components'] },
});
