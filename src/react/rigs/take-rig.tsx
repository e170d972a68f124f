import type { Options } from '../../contract/options';
import { TakeRigState, type TakeRigOptions } from '../../parts/takes/take-rig';
import { useShotPart } from '../use-shot-part';

/** The props of `<TakeRig>`. */
export type TakeRigProps = Options<TakeRigOptions> & Required<Pick<TakeRigOptions, 'take'>>;

/** Plays or scrubs a take that `recordTake` made. */
export function TakeRig(props: TakeRigProps): null {
  useShotPart(TakeRigState, props);
  return null;
}
