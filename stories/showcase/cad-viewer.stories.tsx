import type { Meta, StoryObj } from '@storybook/react-vite';
import { CadViewer } from './cad-viewer/app';

export default { title: 'Showcase/CAD viewer', component: CadViewer } satisfies Meta<
  typeof CadViewer
>;

/**
 * A Z-up assembly in millimetres. `<SurfaceNavigation>` turns about the point pressed, `tumble` goes overn * the poles, each standard view is a `rotateTo` and a `fit`, and `orthographic` switches the projection.
 */
export const Play: StoryObj<typeof CadViewer> = { name: 'CAD viewer' };
