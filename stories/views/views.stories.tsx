import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer } from 'koota-camera';
import { fewControls } from '../orbit/controls';
import { only, slider } from '../tune/controls';
import { MinimapScene, SplitScene } from './island-scenes';
import { CanvasesScene, DreiViewScene, EditorScene } from './studio-scenes';

export default {
  title: 'Views/Many views',
  component: CameraRenderer,
  argTypes: fewControls,
  parameters: only('halfLife', 'autoRotate', 'enableZoom'),
} satisfies Meta<typeof CameraRenderer>;

type Story = StoryObj<typeof CameraRenderer>;

/** Each `<CameraRenderer viewport>` has its own camera, aspect and input. */
export const SplitScreen: Story = {
  args: { offset: [0, 1.2, 0], phi: 1.2, radius: 10 },
  parameters: only('offset', 'phi', 'radius', 'halfLife'),
  render: (args) => <SplitScene {...args} />,
};

/** An `orthographic` inset over a whole view. The map's markers are on a layer of their own. */
export const Minimap: Story = {
  args: {
    name: 'map',
    orthographic: true,
    theta: 0,
    phi: 0,
    radius: 60,
    zoom: 5,
    zoomMin: 2,
    zoomMax: 20,
    enableOrbit: false,
    enableKeys: false,
  },
  argTypes: { zoom: slider(1, 20, 0.5), zoomMin: slider(1, 20, 0.5), zoomMax: slider(1, 40, 0.5) },
  parameters: only('zoom', 'zoomMin', 'zoomMax', 'theta', 'enableOrbit'),
  render: (args) => <MinimapScene {...args} />,
};

/** An editor's four views, drawn on demand. */
export const FourUp: Story = {
  args: { snapBack: false, halfLife: 0.04, zoomToCursor: true },
  parameters: only('snapBack', 'halfLife', 'zoomToCursor'),
  render: (args) => <EditorScene {...args} />,
};

/** In drei's `View`, a `<CameraRenderer>` drives that view's camera and listens on its element. */
export const DreiView: Story = {
  args: { embedded: true },
  parameters: only('embedded', 'halfLife', 'autoRotate'),
  render: (args) => <DreiViewScene {...args} />,
};

/** Canvases on one page need no set-up. */
export const SeveralCanvases: Story = { render: (args) => <CanvasesScene {...args} /> };
