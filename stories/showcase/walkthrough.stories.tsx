import type { Meta, StoryObj } from '@storybook/react-vite';
import { Walkthrough } from './walkthrough/app';

export default { title: 'Showcase/Walkthrough', component: Walkthrough } satisfies Meta<
  typeof Walkthrough
>;

/**
 * `FirstPersonRig` with `FpsControls` and pointer lock, a fitted shot for each painting, and a tour
 * on a rail.
 */
export const Play: StoryObj<typeof Walkthrough> = { name: 'Walkthrough' };
