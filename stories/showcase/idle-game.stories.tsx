import type { Meta, StoryObj } from '@storybook/react-vite';
import { IdleGame } from './idle-game/app';

export default { title: 'Showcase/Idle game', component: IdleGame } satisfies Meta<typeof IdleGame>;

/**
 * For a phone. The camera follows the Koota entity that has `IsPlayer`, `onTap` tells a tap from a
 * drag, `<OccluderFade>` clears what hides the farmer, and a shot shows each new building.
 */
export const Play: StoryObj<typeof IdleGame> = {
  name: 'Idle game',
  args: { startCoins: 5, startBuildings: 0 },
  argTypes: {
    startCoins: { control: { type: 'range', min: 0, max: 200, step: 5 } },
    startBuildings: { control: { type: 'range', min: 0, max: 3, step: 1 } },
  },
};
