import type { Meta, StoryObj } from '@storybook/react-vite';
import { SplitScreen } from './split-screen/app';

export default { title: 'Showcase/Split screen', component: SplitScreen } satisfies Meta<
  typeof SplitScreen
>;

/**
 * Two views on one canvas, each with its own chase, mirror and finish shots, and its own shake.
 */
export const Play: StoryObj<typeof SplitScreen> = { name: 'Split screen', args: { laps: 2 } };
