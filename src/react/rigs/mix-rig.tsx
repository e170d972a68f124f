import type { Options } from '../../contract/options';
import { MixRigState, type MixRigOptions } from '../../parts/rigs/mix';
import { useShotPart } from '../use-shot-part';

/** The props of `<MixRig>`. */
export type MixRigProps = Options<MixRigOptions> & Required<Pick<MixRigOptions, 'weights'>>;

/** The weighted mix of named shots, live or not. */
export function MixRig(props: MixRigProps): null {
  useShotPart(MixRigState, props);
  return null;
}
