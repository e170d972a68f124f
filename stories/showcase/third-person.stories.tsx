import type { Meta, StoryObj } from '@storybook/react-vite';
import { ThirdPerson } from './third-person/app';

export default { title: 'Showcase/Third person', component: ThirdPerson } satisfies Meta<
  typeof ThirdPerson
>;

/**
 * A Rapier game. The hero runs along the handle's `yaw`, aiming blends to a shoulder shot, Rapier
 * answers the camera's sweeps, and blasts shake it.
 */
export const Play: StoryObj<typeof ThirdPerson> = { name: 'Third person' };
