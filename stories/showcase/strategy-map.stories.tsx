import type { Meta, StoryObj } from '@storybook/react-vite';
import { StrategyMap } from './strategy-map/app';

export default { title: 'Showcase/Strategy map', component: StrategyMap } satisfies Meta<
  typeof StrategyMap
>;

/**
 * An orthographic view with `preset="map"`, `panBounds` and `<StrategyControls>`. A `<CameraResponse>`
 * tilts it by its zoom, and a second view is its minimap.
 */
export const Play: StoryObj<typeof StrategyMap> = { name: 'Strategy map' };
