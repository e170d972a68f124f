import type { Meta, StoryObj } from '@storybook/react-vite';
import { SplitScreen } from './split-screen/app';

export default { title: 'Showcase/Split screen', component: SplitScreen } satisfies Meta<
  typeof SplitScreen
>;

/**
 * Two views on one canvas. Each chase camera trails by no more than `maxLag`, drops back and widens
 * with speed, kicks on a knock, and cuts to a look back that is kept warm.
 */
export const Play: StoryObj<typeof SplitScreen> = { name: 'Split screen', args: { laps: 2 } };
