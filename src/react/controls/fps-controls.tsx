import type { Options } from '../../contract/options';
import { FpsControlsState, type FpsControlsOptions } from '../../parts/controls/fps-controls';
import { useControls } from './use-controls';

/** The props of `<FpsControls>`. */
export type FpsControlsProps = Options<FpsControlsOptions>;

/** Walks a subject, or the enclosing shot, over level ground along its heading. */
export function FpsControls(props: FpsControlsProps): null {
  useControls(FpsControlsState, props);
  return null;
}
