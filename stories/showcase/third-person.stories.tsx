import type { Meta, StoryObj } from '@storybook/react-vite';
import { ThirdPerson } from './third-person/app';

export default { title: 'Showcase/Third person', component: ThirdPerson } satisfies Meta<
  typeof ThirdPerson
>;

/**
 * A shooter on ecctrl and Rapier, with `preset="thirdPerson"`. Jumps leave the view level, a sprint
 * widens the lens, and slow motion leaves the mouse at full speed. Walls move the camera, and barrels fade.
 */
export const Play: StoryObj<typeof ThirdPerson> = { name: 'Third person' };
