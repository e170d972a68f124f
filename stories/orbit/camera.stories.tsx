import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer } from 'koota-camera';
import { defaults, argTypes } from './controls';
import { OwnWorldScene } from './own-world';
import {
  EmbeddedScene,
  FollowScene,
  GESTURES,
  MovesScene,
  OrthographicScene,
  StillScene,
} from './scenes';

export default {
  title: 'Orbit/Camera',
  component: CameraRenderer,
  args: defaults,
  argTypes,
} satisfies Meta<typeof CameraRenderer>;

type Story = StoryObj<typeof CameraRenderer>;

/** `<CameraRenderer target={player} />` follows the player and answers mouse, touch and keys. */
export const Island: Story = {
  args: { theta: 0.6, phi: 1.17, radius: 24, offset: [0, 1.2, 0] },
  render: (args) => <FollowScene {...args} />,
};

/** With no target, the camera orbits `center`. */
export const NoPlayer: Story = {
  args: { center: [0, 2, 0], phi: 1.1, radius: 55 },
  render: (args) => <StillScene {...args} hint={`${GESTURES}, and let go to snap back`} />,
};

/** `snapBack={false}` leaves a pan where it is dropped. */
export const Editor: Story = {
  args: { center: [0, 1.5, 0], radius: 45, snapBack: false, halfLife: 0.04 },
  render: (args) => <StillScene {...args} hint={`${GESTURES}. The pan stays where you leave it`} />,
};

/** With an orthographic camera, gestures change `camera.zoom`. */
export const Orthographic: Story = {
  args: { phi: 0.96, phiMax: 1.25, radius: 200, zoom: 20, zoomMin: 8, zoomMax: 90 },
  render: (args) => <OrthographicScene {...args} />,
};

/** `embedded` leaves scrolling to the page. */
export const Embedded: Story = {
  args: { embedded: true, center: [0, 1, 0], phi: 1.1, radius: 50 },
  render: (args) => <EmbeddedScene {...args} />,
};

/** The handle's moves and the status hook, from outside the canvas. */
export const Moves: Story = {
  args: { center: [0, 2, 0], phi: 1.1, radius: 50 },
  render: (args) => <MovesScene {...args} />,
};

/** The app owns the Koota world, and calls the camera's systems from its own frame loop. */
export const OwnWorld: Story = {
  args: { theta: 0.3, phi: 1.05, radius: 16, offset: [0, 1.2, 0] },
  argTypes: { world: { control: false }, autoUpdate: { control: false } },
  render: (args) => <OwnWorldScene {...args} />,
};
