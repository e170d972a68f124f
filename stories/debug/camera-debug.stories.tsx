import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraDebug } from 'koota-camera/debug';
import { without } from '../tune/controls';
import { DebugScene } from './scene';

export default {
  title: 'Debug/CameraDebug',
  component: CameraDebug,
  // The debug panel needs the room that the code would take.
  parameters: { ...without('view', 'layer'), foldsCode: true },
} satisfies Meta<typeof CameraDebug>;

type Story = StoryObj<typeof CameraDebug>;

/** `<CameraDebug />` draws what the cameras are doing. Its panel tunes them and copies the JSX. */
export const Tuning: Story = { render: (args) => <DebugScene {...args} /> };

/** `<DebugOrbit />` looks on from outside, while the shots run as before. */
export const FromOutside: Story = { render: (args) => <DebugScene {...args} outside /> };

/** Both at once: the lines are on a `layer` that only a second view draws. */
export const BothPictures: Story = { render: (args) => <DebugScene {...args} inset /> };
