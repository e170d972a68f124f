import type { Meta, StoryObj } from '@storybook/react-vite';
import { Planet } from './planet/app';

export default { title: 'Showcase/Planet', component: Planet } satisfies Meta<typeof Planet>;

/**
 * `upFrom` carries the camera round a planet and over its poles, `getMoveDirection` walks the way
 * that it looks, and `warpCamera` takes it through a portal.
 */
export const Play: StoryObj<typeof Planet> = { name: 'Planet' };
