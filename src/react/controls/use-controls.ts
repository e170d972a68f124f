import type { Options } from '../../contract/options';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ControlsOptions } from '../../parts/controls/controls-options';
import { useShotPart } from '../use-shot-part';

/** A subject that is null has yet to mount, which is not the same as having none. */
const MISSING = { current: null };

export function useControls<State extends ControlsOptions>(
  trait: OptionsTrait<State>,
  props: Options<State>
): void {
  useShotPart(trait, props.subject === null ? { ...props, subject: MISSING } : props);
}
