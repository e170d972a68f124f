import type { ControlsOptions } from '../../core/controls/controls-options';
import { FreeControlsState } from '../../core/controls/free-controls';
import type { Options } from '../../core/runtime/options';
import { useControls } from './use-controls';

/** The props of `<FreeControls>`. */
export type FreeControlsProps = Options<ControlsOptions>;

/** Flies a subject, or the enclosing shot, along and about its own three axes. */
export function FreeControls(props: FreeControlsProps): null {
  useControls(FreeControlsState, props);
  return null;
}
