import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer, FirstPersonRig, VirtualCamera } from 'koota-camera';
import { slider, without } from '../tune/controls';
import { Crosshair, GemHunt } from './gem-hunt';

export default {
  title: 'Rigs/First person',
  component: FirstPersonRig,
  argTypes: {
    eyeHeight: slider(0.2, 8, 0.1),
    yaw: slider(-3.14, 3.14, 0.01),
    pitch: slider(-1.5, 1.5, 0.01),
    pitchMin: slider(-1.57, 0, 0.01),
    pitchMax: slider(0, 1.57, 0.01),
    lookSensitivity: slider(0.001, 0.01, 0.001),
  },
  parameters: without('inheritHeading'),
} satisfies Meta<typeof FirstPersonRig>;

/** The rig looks, and the app moves the target along the handle's `yaw`. */
export const Walk: StoryObj<typeof FirstPersonRig> = {
  args: { eyeHeight: 1.6, yaw: -0.9, pitch: -0.05, invertY: false, pointerLock: false },
  render: (args) => (
    <GemHunt
      hint="Drag to look. WASD walks: find the gems"
      showsPlayer={false}
      overlay={<Crosshair />}
    >
      {(player) => (
        <CameraRenderer target={player}>
          <VirtualCamera fov={65} positionHalfLife={0.04}>
            <FirstPersonRig {...args} />
          </VirtualCamera>
        </CameraRenderer>
      )}
    </GemHunt>
  ),
};
