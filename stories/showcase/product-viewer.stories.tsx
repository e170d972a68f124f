import type { Meta, StoryObj } from '@storybook/react-vite';
import { ProductPage } from './product-viewer/app';

export default { title: 'Showcase/Product viewer', component: ProductPage } satisfies Meta<
  typeof ProductPage
>;

/**
 * An `embedded` view in a scrolling page, drawn on demand. `<AutoFit>` frames the product. Each
 * hotspot is a `rotateTo` and a `fit` beside a panel, which `insets` makes room for. The depth of field
 * follows the handle's `focusDistance`.
 */
export const Play: StoryObj<typeof ProductPage> = {
  name: 'Product viewer',
  args: { turntable: true, depthOfField: true },
};
