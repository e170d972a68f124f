import type { Options } from '../../contract/options';
import { StrategyControlsState, type StrategyControlsOptions } from '../../parts/strategy';
import { useShotPart } from '../use-shot-part';

/** The props of `<StrategyControls>`. */
export type StrategyControlsProps = Options<StrategyControlsOptions>;

/** Pans the orbit by keys and by the view's edges, turns it in steps, and keeps it on the ground. */
export function StrategyControls(props: StrategyControlsProps): null {
  useShotPart(StrategyControlsState, props);
  return null;
}
