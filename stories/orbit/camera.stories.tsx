import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer } from 'koota-camera';
import { only } from '../tune/controls';
import { argTypes, fewControls } from './controls';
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
  argTypes: fewControls,
} satisfies Meta<typeof CameraRenderer>;

type Story = StoryObj<typeof CameraRenderer>;

/** `<CameraRenderer target={player} />` follows the player and answers mouse, touch and keys. */
export const Island: Story = {
  args: { radius: 24, theta: 0.6, phi: 1.17, fov: 50, offset: [0, 1.2, 0] },
  argTypes,
  parameters: only(...Object.keys(argTypes)),
  render: (args) => <FollowScene {...args} />,
};

/** With no target, the camera orbits `center`. */
export const NoPlayer: Story = {
  args: { radius: 55, phi: 1.1, center: [0, 2, 0] },
  parameters: only('radius', 'phi', 'center', 'theta', 'halfLife', 'autoRotate', 'radiusMax'),
  render: (args) => <StillScene {...args} hint={`${GESTURES}, and let go to snap back`} />,
};

/** `snapBack={false}` leaves a pan where it is dropped. */
export const Editor: Story = {
  args: { snapBack: false, halfLife: 0.04, radius: 45, center: [0, 1.5, 0] },
  parameters: only('snapBack', 'halfLife', 'radius', 'center', 'panMode', 'zoomToCursor'),
  render: (args) => <StillScene {...args} hint={`${GESTURES}. The pan stays where you leave it`} />,
};

/** With an orthographic camera, gestures change `camera.zoom`. */
export const Orthographic: Story = {
  args: { zoom: 20, zoomMin: 8, zoomMax: 90, phi: 0.96, phiMax: 1.25, radius: 200 },
  parameters: only('zoom', 'zoomMin', 'zoomMax', 'phi', 'phiMax', 'theta'),
  render: (args) => <OrthographicScene {...args} />,
};

/** `embedded` leaves scrolling to the page. */
export const Embedded: Story = {
  args: { embedded: true, center: [0, 1, 0], phi: 1.1, radius: 50 },
  parameters: only('embedded', 'phi', 'radius', 'autoRotate', 'enableZoom'),
  render: (args) => <EmbeddedScene {...args} />,
};

/** The handle's moves and the status hook, from outside the canvas. */
export const Moves: Story = {
  args: { center: [0, 2, 0], phi: 1.1, radius: 50 },
  parameters: only('phi', 'radius', 'halfLife'),
  render: (args) => <MovesScene {...args} />,
};

/** The app owns the Koota world, and calls the camera's systems from its own frame loop. */
export const OwnWorld: Story = {
  args: { theta: 0.3, phi: 1.05, radius: 16, offset: [0, 1.2, 0] },
  parameters: only('theta', 'phi', 'radius', 'offset', 'halfLife'),
  render: (args) => <OwnWorldScene {...args} />,
};
