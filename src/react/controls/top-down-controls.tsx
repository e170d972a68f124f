import type { Options } from '../../contract/options';
import {
  TopDownControlsState,
  type TopDownControlsOptions,
} from '../../parts/controls/top-down-controls';
import { useControls } from './use-controls';

/** The props of `<TopDownControls>`. */
export type TopDownControlsProps = Options<TopDownControlsOptions>;

/** Slides a subject, or the enclosing shot, in a plane, and turns it only within that plane. */
export function TopDownControls(props: TopDownControlsProps): null {
  useControls(TopDownControlsState, props);
  return null;
}
