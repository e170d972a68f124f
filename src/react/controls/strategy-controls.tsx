import type { Options } from '../../contract/options';
import { StrategyControlsState, type StrategyControlsOptions } from '../../parts/strategy';
import { useShotPart } from '../use-shot-part';

/** The props of `<StrategyControls>`. */
export type StrategyControlsProps = Options<StrategyControlsOptions>;

/**
 * Pans an orbit by keys and by the view's edges, turns it in steps, and keeps it on the ground: the
 * camera of a strategy game.
 *
 * @remarks Goes in a `<CameraRenderer>`, or in a `<VirtualCamera>` beside an `<OrbitRig>`.
 *
 * @example
 * ```tsx
 * import { CameraRenderer, StrategyControls } from 'koota-camera';
 *
 * export const MapCamera = () => (
 *   <CameraRenderer preset="map">
 *     <StrategyControls edgeScroll={20} />
 *   </CameraRenderer>
 * );
 * ```
 */
export function StrategyControls(props: StrategyControlsProps): null {
  useShotPart(StrategyControlsState, props);
  return null;
}
