import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

const BRAND =
  '<span style="display: flex; align-items: center; gap: 9px; font-size: 16px; white-space: nowrap">' +
  '<img src="favicon.svg" alt="" width="28" height="28" />koota-camera</span>';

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
  // Its tools are for stories.
  layoutCustomisations: { showToolbar: ({ viewMode }, isShown) => isShown && viewMode !== 'docs' },
  // Folded, so that the stories are in sight below them.
  sidebar: { collapsedRoots: ['manual', 'components'] },
});
