import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer, CameraResponse, StrategyControls } from 'koota-camera';
import { Box3, Vector3 } from 'three';
import { Island, islandHeight, Stage } from '../shared';

const BOUNDS = new Box3(new Vector3(-20, 0, -20), new Vector3(20, 0, 20));
const landOrSea = (x: number, z: number) => Math.max(islandHeight(x, z), 0);

export default {
  title: 'Controls/StrategyControls',
  component: StrategyControls,
} satisfies Meta<typeof StrategyControls>;

/** The focus rides over the hill and the camera stays above it. It looks down more as it zooms out. */
export const Hills: StoryObj<typeof StrategyControls> = {
  args: { speed: 1, edgeScroll: 24, turnStep: Math.PI / 4, enabled: true },
  render: (args) => (
    <Stage
      shadows="percentage"
      hint="WASD, the arrows or the edges pan. Q and E turn. The wheel zooms."
    >
      <Island trees={false} />
      <CameraRenderer
        preset="map"
        label=""
        phi={1.25}
        radius={30}
        radiusMin={6}
        radiusMax={60}
        panBounds={BOUNDS}
      >
        <StrategyControls {...args} ground={landOrSea} />
        <CameraResponse by="radius" range={[6, 60]} tilt={[0, 0.9]} halfLife={0} />
      </CameraRenderer>
    </Stage>
  ),
};
