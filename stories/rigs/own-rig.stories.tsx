import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer, VirtualCamera } from 'koota-camera';
import { slider } from '../tune/controls';
import { documentedFields } from '../tune/documented';
import { DroneRig } from './drone-rig';
import source from './drone-rig.tsx?raw';
import { GemHunt } from './gem-hunt';

const fields = documentedFields(source);

export default {
  title: 'Rigs/Your own',
  component: DroneRig,
  argTypes: {
    radius: { ...fields.radius, ...slider(2, 30, 0.5) },
    height: { ...fields.height, ...slider(2, 30, 0.5) },
    speed: { ...fields.speed, ...slider(-2, 2, 0.1) },
  },
  parameters: { importAs: { name: 'DroneRig', from: './drone-rig' } },
} satisfies Meta<typeof DroneRig>;

/** `stories/rigs/drone-rig.tsx` is a whole rig in 29 lines, on `defineRig` and `useShotPart`. */
export const Drone: StoryObj<typeof DroneRig> = {
  args: { radius: 8, height: 9, speed: 0.4 },
  render: (args) => (
    <GemHunt hint="WASD walks, while a rig of 29 lines circles. Change its props in the controls">
      {(player) => (
        <CameraRenderer target={player}>
          <VirtualCamera positionHalfLife={0.3}>
            <DroneRig {...args} />
          </VirtualCamera>
        </CameraRenderer>
      )}
    </GemHunt>
  ),
};
