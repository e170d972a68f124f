import type { Options } from '../../contract/options';
import type { ControlsOptions } from '../../parts/controls/controls-options';
import { FreeControlsState } from '../../parts/controls/free-controls';
import { useControls } from './use-controls';

/** The props of `<FreeControls>`. */
export type FreeControlsProps = Options<ControlsOptions>;

/** Flies a subject, or the enclosing shot, along and about its own three axes. */
export function FreeControls(props: FreeControlsProps): null {
  useControls(FreeControlsState, props);
  return null;
}
